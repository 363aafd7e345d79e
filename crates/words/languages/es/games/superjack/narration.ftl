## Before the first turn

superjack-dealt =
    { $seat-is ->
        [you]
            { $count ->
                [one] Robas { $count } carta.
               *[other] Robas { $count } cartas.
            }
       *[other]
            { $count ->
                [one] { $seat } roba { $count } carta.
               *[other] { $seat } roba { $count } cartas.
            }
    }
superjack-picked =
    { $seat-is ->
        [you] Eliges { superjack-sign }.
       *[other] { $seat } elige { superjack-sign }.
    }
superjack-picked-in-secret =
    { $seat-is ->
        [you] Eliges en secreto.
       *[other] { $seat } elige en secreto.
    }
superjack-showed =
    { $seat-is ->
        [you] Sacas { superjack-sign }.
       *[other] { $seat } saca { superjack-sign }.
    }
superjack-contest-tied = Empate: hay que repetir.
superjack-contest-won =
    { $seat-is ->
        [you] Ganas la ronda por el primer turno.
       *[other] { $seat } gana la ronda por el primer turno.
    }
superjack-contest-won-by-seat =
    { $seat-is ->
        [you] Tras cinco empates, ganas por tener el asiento más bajo.
       *[other] Tras cinco empates, { $seat } gana por tener el asiento más bajo.
    }
superjack-kept =
    { $seat-is ->
        [you] Te quedas la mano inicial.
       *[other] { $seat } se queda la mano inicial.
    }
superjack-mulliganed =
    { $seat-is ->
        [you] Devuelves la mano inicial al mazo y barajas.
       *[other] { $seat } devuelve la mano inicial al mazo y baraja.
    }
superjack-compensated =
    { $seat-is ->
        [you] Recibes { $gifts } por no empezar.
       *[other] { $seat } recibe { $gifts } por no empezar.
    }
superjack-extra-cards =
    { $count ->
        [one] { $count } carta más
       *[other] { $count } cartas más
    }
superjack-extra-health =
    { $count ->
        [one] { $count } punto más de vida
       *[other] { $count } puntos más de vida
    }

## A turn

superjack-turn-began =
    { $seat-is ->
        [you] Tu turno.
       *[other] Turno de { $seat }.
    }
superjack-drew =
    { $seat-is ->
        [you] Robas { $card }.
       *[other] { $seat } roba { $card }.
    }
superjack-drew-unseen =
    { $seat-is ->
        [you] Robas una carta.
       *[other] { $seat } roba una carta.
    }
superjack-discarded =
    { $seat-is ->
        [you] Descartas { $card }.
       *[other] { $seat } descarta { $card }.
    }
superjack-passed =
    { $seat-is ->
        [you] Pasas.
       *[other] { $seat } pasa.
    }
superjack-ended =
    { $seat-is ->
        [you] Terminas el turno.
       *[other] { $seat } termina el turno.
    }

## Actions

superjack-played-gem =
    { $seat-is ->
        [you] Juegas la gema { $gem }.
       *[other] { $seat } juega la gema { $gem }.
    }
superjack-summoned =
    { $seat-is ->
        [you] Invocas { $card }.
       *[other] { $seat } invoca { $card }.
    }
superjack-summoned-charged =
    { $seat-is ->
        [you] Invocas { $card } con Carga real.
       *[other] { $seat } invoca { $card } con Carga real.
    }
superjack-cast-creature =
    { $seat-is ->
        [you] Lanzas { $card } como criatura.
       *[other] { $seat } lanza { $card } como criatura.
    }
superjack-cast-destroy =
    { $seat-is ->
        [you] Lanzas { $ace } para destruir el { $gem } de { $owner }.
       *[other]
            { $owner-is ->
                [you] { $seat } lanza { $ace } para destruir tu { $gem }.
               *[other] { $seat } lanza { $ace } para destruir el { $gem } de { $owner }.
            }
    }
superjack-cast-counter =
    { $seat-is ->
        [you] Lanzas { $ace } para contrarrestar.
       *[other] { $seat } lanza { $ace } para contrarrestar.
    }
superjack-threw-at-creature =
    { $seat-is ->
        [you] Lanzas { $gem } como Bola de fuego contra { $card }.
       *[other] { $seat } lanza { $gem } como Bola de fuego contra { $card }.
    }
superjack-threw-at-player =
    { $seat-is ->
        [you] Lanzas { $gem } como Bola de fuego contra { $target }.
       *[other]
            { $target-is ->
                [you] { $seat } te lanza { $gem } como Bola de fuego.
               *[other] { $seat } lanza { $gem } como Bola de fuego contra { $target }.
            }
    }
superjack-mined =
    { $seat-is ->
        [you] Sacrificas { $gem } para extraer { $energy } de energía { superjack-colour }.
       *[other] { $seat } sacrifica { $gem } para extraer { $energy } de energía { superjack-colour }.
    }
superjack-sacrificed =
    { $seat-is ->
        [you] Sacrificas { $gem } para robar.
       *[other] { $seat } sacrifica { $gem } para robar.
    }
superjack-healed =
    { $seat-is ->
        [you] Giras { $gems } para ganar { $health } de vida.
       *[other] { $seat } gira { $gems } para ganar { $health } de vida.
    }
superjack-researched =
    { $seat-is ->
        [you] Giras { $gems } para investigar.
       *[other] { $seat } gira { $gems } para investigar.
    }
superjack-revived =
    { $seat-is ->
        [you] Revives a { $card } con una escalera de cinco y pierdes { $losing }.
       *[other] { $seat } revive a { $card } con una escalera de cinco y pierde { $losing }.
    }
superjack-stole =
    { $seat-is ->
        [you] Arrebatas { $card } con una escalera de seis y pierdes { $losing }.
       *[other] { $seat } arrebata { $card } con una escalera de seis y pierde { $losing }.
    }
superjack-equipped =
    { $seat-is ->
        [you] Equipas a { $card } con { $gems }.
       *[other] { $seat } equipa a { $card } con { $gems }.
    }
superjack-stacked =
    { $seat-is ->
        [you] Apilas { $top } sobre { $bottom }.
       *[other] { $seat } apila { $top } sobre { $bottom }.
    }
superjack-made =
    { $seat-is ->
        [you] Tienes un Superjack: un 8/8 que arrolla.
       *[other] { $seat } tiene un Superjack: un 8/8 que arrolla.
    }
superjack-made-royal =
    { $seat-is ->
        [you] Haces un Sacrificio real con { $court } contra { $card }.
       *[other] { $seat } hace un Sacrificio real con { $court } contra { $card }.
    }

## Spells

superjack-ace-entered =
    { $seat-is ->
        [you] Tu { $ace } entra en juego.
       *[other] El { $ace } de { $seat } entra en juego.
    }
superjack-ace-charged =
    { $seat-is ->
        [you] Tu { $ace } entra con Carga real.
       *[other] El { $ace } de { $seat } entra con Carga real.
    }
superjack-gem-destroyed =
    { $seat-is ->
        [you] Tu gema { $gem } queda destruida.
       *[other] La gema { $gem } de { $seat } queda destruida.
    }
superjack-countered =
    { $seat-is ->
        [you] Contrarrestas el { $ace } de { $caster }, y los dos ases van al cementerio.
       *[other]
            { $caster-is ->
                [you] { $seat } contrarresta tu { $ace }, y los dos ases van al cementerio.
               *[other] { $seat } contrarresta el { $ace } de { $caster }, y los dos ases van al cementerio.
            }
    }
superjack-fizzled =
    { $seat-is ->
        [you] Tu { $card } se ha quedado sin objetivo y no hace nada.
       *[other] El { $card } de { $seat } se ha quedado sin objetivo y no hace nada.
    }

## Combat

superjack-attacked =
    { $seat-is ->
        [you] Atacas a { $defender } con { $attackers }.
       *[other]
            { $defender-is ->
                [you] { $seat } te ataca con { $attackers }.
               *[other] { $seat } ataca a { $defender } con { $attackers }.
            }
    }
superjack-blocked =
    { $seat-is ->
        [you] Bloqueas a { $attacker } con { $blockers }.
       *[other] { $seat } bloquea a { $attacker } con { $blockers }.
    }
superjack-unblocked =
    { $seat-is ->
        [you] No bloqueas.
       *[other] { $seat } no bloquea.
    }
superjack-ordered =
    { $seat-is ->
        [you] Tu { $card } golpea primero a { $first }.
       *[other]
            { $card-gender ->
                [feminine] La { $card } de { $seat } golpea primero a { $first }.
               *[masculine] El { $card } de { $seat } golpea primero a { $first }.
            }
    }
superjack-wounded =
    { $seat-is ->
        [you] Tu { $card } recibe { $damage } de daño.
       *[other]
            { $card-gender ->
                [feminine] La { $card } de { $seat } recibe { $damage } de daño.
               *[masculine] El { $card } de { $seat } recibe { $damage } de daño.
            }
    }
superjack-died =
    { $seat-is ->
        [you] Muere tu { $card }.
       *[other] Muere { $card-the } { $card } de { $seat }.
    }
superjack-hurt =
    { $seat-is ->
        [you] Recibes { $damage } de daño y te quedas con { $health } de vida.
       *[other] { $seat } recibe { $damage } de daño y se queda con { $health } de vida.
    }

## The end

superjack-resigned =
    { $seat-is ->
        [you] Te rindes.
       *[other] { $seat } se rinde.
    }
superjack-out =
    { $seat-is ->
        [you] Quedas fuera.
       *[other] { $seat } queda fuera.
    }
superjack-stalemate = Nada ha cambiado en { $turns } turnos, así que la partida acaba en empate.
superjack-verdict-draw = Empate: han pasado { $turns } turnos sin robar ni perder cartas y sin un nuevo mínimo de vida.
superjack-verdict-win =
    { $seat-is ->
        [you] Ganas con { $health } de vida: { $fates }.
       *[other] { $seat } gana con { $health } de vida: { $fates }.
    }
superjack-fate-resigned =
    { $seat-is ->
        [you] te rendiste
       *[other] { $seat } se rindió
    }
superjack-fate-beaten =
    { $seat-is ->
        [you] te quedaste sin vida
       *[other] { $seat } se quedó sin vida
    }

## A move in a list, with no capital or full stop. Mined energy may pay for a card with no gems.

superjack-move-keep = quedarse la mano
superjack-move-mulligan = hacer mulligan
superjack-move-pass = pasar
superjack-move-end = terminar el turno
superjack-move-discard = descartar { $card }
superjack-move-attack =
    { $defender-is ->
        [you] atacarte con { $attackers }
       *[other] atacar a { $defender } con { $attackers }
    }
superjack-move-no-blocks = no bloquear
superjack-move-block = bloquear { $groups-semicolons }
superjack-move-block-group = a { $attacker } con { $blockers }
superjack-move-order = orden de daño de { $attacker }: { $blockers-commas }
superjack-move-gem = jugar la gema { $gem }
superjack-move-summon =
    { $gems-count ->
        [0] invocar { $card }
       *[other] invocar { $card } con { $gems }
    }
superjack-move-destroy =
    { $gems-count ->
        [0] destruir { $target } con { $ace }
       *[other] destruir { $target } con { $ace }, girando { $gems }
    }
superjack-move-counter =
    { $gems-count ->
        [0] contrarrestar con { $ace }
       *[other] contrarrestar con { $ace }, girando { $gems }
    }
superjack-move-fireball-creature = lanzar { $gem } contra { $target }
superjack-move-fireball-player =
    { $target-is ->
        [you] lanzar { $gem } contra ti
       *[other] lanzar { $gem } contra { $target }
    }
superjack-move-mine = extraer energía de { $gem }
superjack-move-draw = sacrificar { $gem } para robar
superjack-move-heal = curarse con { $gems }
superjack-move-research = investigar con { $gems }
superjack-move-revive = revivir a { $creature } con { $gems }, perdiendo { $losing }
superjack-move-steal = arrebatar { $creature } con { $gems }, perdiendo { $losing }
superjack-move-equip = equipar a { $creature } con { $gems }
superjack-move-stack = apilar { $top } sobre { $bottom }
superjack-move-royal = Sacrificio real de { $court } contra { $target }
