capture-the-commander = Captura al Comandante
    .pitch = Asalta, duelo a duelo, una pirámide de cartas boca abajo. Nadie conoce las suyas, así que recuerda lo que veas.
    .goal = Captura al Comandante de cada rival: la carta del fondo de su pirámide.
    .unit =
        { $count ->
            [one] carta
           *[other] cartas
        }

## House rules

capture-the-commander-rule-aces = Ases
    .about = Si el as gana a todas las demás cartas o pierde contra todas.
    .high = Altos
    .low = Bajos
capture-the-commander-rule-own-cards = Tus propias cartas
    .about = Si tus cartas están ocultas también para ti o las ves todas durante la partida.
    .hidden = Ocultas
    .seen = Las ves
capture-the-commander-rule-tie-pick = En un empate, eliges
    .about = Si en un empate vale cualquier carta vecina o solo una que esté libre o medio cubierta.
    .adjacent = Cualquier vecina
    .exposed = Una vecina expuesta

## Cards inside a sentence. `.opening` starts one, `.to` has "a" or "al" before it, and `.object` follows "atacar".

commander-slots =
    { $slots-count ->
        [one] la casilla { $slots }
       *[other] las casillas { $slots }
    }
commander-the-slot = la casilla { $slot }
commander-the-commander = el Comandante
    .object = al Comandante
commander-whose-slot =
    { $seat-is ->
        [you] tu casilla { $slot }
       *[other] la casilla { $slot } de { $seat }
    }
    .opening =
        { $seat-is ->
            [you] Tu casilla { $slot }
           *[other] La casilla { $slot } de { $seat }
        }
    .to = a { commander-whose-slot }
commander-whose-commander =
    { $seat-is ->
        [you] tu Comandante
       *[other] el Comandante de { $seat }
    }
    .opening =
        { $seat-is ->
            [you] Tu Comandante
           *[other] El Comandante de { $seat }
        }
    .to =
        { $seat-is ->
            [you] a tu Comandante
           *[other] al Comandante de { $seat }
        }
    .object = { commander-whose-commander.to }
commander-shown-slot =
    { $seat-is ->
        [you] tu { $card } (casilla { $slot })
       *[other] { $card-the } { $card } de { $seat } (casilla { $slot })
    }
    .opening =
        { $seat-is ->
            [you] Tu { $card } (casilla { $slot })
           *[other]
                { $card-gender ->
                    [feminine] La { $card } de { $seat } (casilla { $slot })
                   *[masculine] El { $card } de { $seat } (casilla { $slot })
                }
        }
    .to =
        { $seat-is ->
            [you] a tu { $card } (casilla { $slot })
           *[other]
                { $card-gender ->
                    [feminine] a la { $card } de { $seat } (casilla { $slot })
                   *[masculine] al { $card } de { $seat } (casilla { $slot })
                }
        }
commander-shown-commander = { commander-whose-commander } ({ $card })
    .opening = { commander-whose-commander.opening } ({ $card })
    .to = { commander-whose-commander.to } ({ $card })

## The table

capture-the-commander-marks =
    .commander = comandante
    .covered = cubierta
    .half-covered = medio cubierta
    .attacking = ataca
    .defending = defiende
    .shown = mostrada
    .private = solo la ves tú
    .picked = elegida
capture-the-commander-badges =
    .slot = casilla { $text }
    .tie = empate: { $text }
    .pick = carta { $text }
capture-the-commander-links =
    .attacks = { $from } ataca a { $to }
commander-round = ronda { $number }
commander-pick-made = elegida
commander-phase =
    .deal = Reparto
    .attack = Ataque
    .battle = Batalla
    .tie = Empate
    .over = Fin de la partida
commander-pyramid =
    { $seat-is ->
        [you] Tu pirámide
       *[other] Pirámide de { $seat }
    }
commander-piece = casilla { $slot }
commander-piece-commander = Comandante, casilla { $slot }
commander-about =
    .commander = El Comandante: quien lo pierde queda fuera.
    .uncovered = Carta libre: puede atacar y ser atacada.
    .half-covered = Carta medio cubierta por { commander-slots }: puede ser atacada, pero no atacar.
    .covered = Carta cubierta por { commander-slots }: no puede atacar ni ser atacada.
    .low-ace = Los ases son bajos: pierde contra cualquier otro valor.
    .private = Para los demás está boca abajo.
commander-aid =
    { $count ->
        [one] Queda { $count } carta por ver: { $high }.
       *[other] Entre las { $count } cartas por ver hay { $high }.
    }
commander-aid-rank =
    { $count ->
        [one]
            { $rank ->
                [ten] { $count } diez
               *[other] { $count } { rank }
            }
       *[other]
            { $rank ->
                [ace] { $count } ases
                [king] { $count } reyes
                [queen] { $count } reinas
                [jack] { $count } jotas
               *[ten] { $count } dieces
            }
    }

## Events

commander-dealt = Se reparten las pirámides boca abajo. Nadie ha visto ninguna carta.
commander-dealt-seen = Se reparten las pirámides boca abajo. Cada cual ve solo sus cartas.
commander-attacked =
    { $seat-is ->
        [you] Atacas { $target-object } con { $own }.
       *[other] { $seat } ataca { $target-object } con { $own }.
    }
commander-picked =
    { $seat-is ->
        [you]
            { $own-is ->
                [none] Eliges una carta en secreto.
               *[other] Eliges en secreto { $own-object }.
            }
       *[other]
            { $own-is ->
                [none] { $seat } elige una carta en secreto.
               *[other] { $seat } elige en secreto { $own-object }.
            }
    }
commander-beats = { $first-opening } gana { $second-to }.
commander-ties = { $first-opening } empata con { $second }.
commander-counted =
    { $seat-is ->
        [you] Un bando no tiene carta que elegir. Ganas el desempate por tener más cartas: { $count } contra { $fewer }.
       *[other] Un bando no tiene carta que elegir. { $seat } gana el desempate por tener más cartas: { $count } contra { $fewer }.
    }
commander-counted-level =
    { $seat-is ->
        [you] Un bando no tiene carta que elegir. Con { card-count } por bando, ganas el desempate porque defiendes.
       *[other] Un bando no tiene carta que elegir. Con { card-count } por bando, { $seat } gana el desempate porque defiende.
    }
commander-captured =
    { $seat-is ->
        [you] Pierdes { commander-slots }.
       *[other] { $seat } pierde { commander-slots }.
    }
commander-voided = Se anula la batalla, y sus cartas vuelven a quedar boca abajo.
commander-resigned =
    { $seat-is ->
        [you] Te rindes.
       *[other] { $seat } se rinde.
    }
commander-fell =
    { $seat-is ->
        [you] Han capturado a tu Comandante. Quedas fuera.
       *[other] { $seat } pierde a su Comandante y queda fuera.
    }

## The end

commander-verdict =
    { $seat-is ->
        [you] Ganas con { card-count } en pie: { $reason }.
       *[other] Gana { $seat } con { card-count } en pie: { $reason }.
    }
commander-reason-resigned =
    { $seat-is ->
        [you] te has rendido
       *[other] { $seat } se ha rendido
    }
commander-reason-captured = ha caído { commander-whose-commander }
commander-reason-last =
    { $seat-is ->
        [you] tu Comandante es el único que queda
       *[other] el Comandante de { $seat } es el único que queda
    }

## Moves

commander-move-attack = atacar { $target-object } con { $own }
commander-move-reveal = mostrar { $own-object }

## Prompts

commander-ask-target = Elige qué carta rival atacas.
commander-ask-target-in-danger = ¡Tu Comandante está expuesto! Elige qué carta rival atacas.
commander-ask-attacker = Ahora elige con qué carta atacas { $target-object }.
commander-ask-pick = ¡Empate! Elige en secreto otra carta tuya, vecina de la casilla { $slot }.
commander-ask-exposed-pick = ¡Empate! Elige en secreto otra carta tuya, vecina de la casilla { $slot } y no cubierta del todo.

## Offers

commander-offer-target = Atacar { $target-object }
commander-offer-attacker = Atacar con { $own }
commander-offer-reveal = Mostrar { $own-object }
commander-preview-win = Si ganas, { $loss }.
commander-preview-lose = Gana la carta más alta. Si pierdes, { $loss }.
commander-preview-lose-low-aces = Gana la carta más alta, y los ases son bajos. Si pierdes, { $loss }.
commander-loss =
    { $slots-count ->
        [one] cae la casilla { $slots }
       *[other] caen las casillas { $slots }
    }
commander-loss-opens =
    { $opened-count ->
        [one] { commander-loss } y queda a tiro { $opened }
       *[other] { commander-loss } y quedan a tiro { $opened }
    }
commander-loss-out =
    { $seat-is ->
        [you] quedas fuera
       *[other] { $seat } queda fuera
    }
commander-warning = Es tu Comandante. Si pierde, quedas fuera.

## Why a tap does nothing

commander-not-theirs = En un empate eliges una de tus propias cartas.
commander-not-first = Elige primero la carta rival, y luego esta para atacarla.
commander-not-another = Ya tienes un objetivo. Elige con qué carta tuya atacas, o cancela para cambiarlo.

## Refusals

commander-wanted-slot = una casilla
commander-wanted-target = el asiento y la casilla que atacas
commander-wanted-own-slot = tu casilla
commander-name-the-seat = indica el asiento además de la casilla; ¿querías decir { $meant }?
commander-not-a-place = una carta se indica con su asiento y su casilla, como en 2.6, no con «{ $word }»
commander-pick-due = la batalla está empatada: muestra una carta tuya vecina de la casilla { $slot }
commander-no-tie = solo se muestra una carta cuando hay empate: ahora toca atacar
commander-own-card = no puedes atacar tus propias cartas
commander-target-gone = el asiento { $number } ya no tiene carta en la casilla { $slot }
commander-target-covered = la casilla { $slot } está cubierta por { commander-slots }, así que aún no se puede atacar
commander-gone = ya no tienes carta en la casilla { $slot }
commander-attacker-covered = solo puede atacar una carta libre, y tu casilla { $slot } está cubierta por { commander-slots }
commander-already-shown = ya has mostrado tu casilla { $slot } en esta batalla
commander-pick-covered = en esta mesa hay que elegir una carta libre o medio cubierta, y tu casilla { $slot } está cubierta por { commander-slots }
commander-not-adjacent =
    { $slots-count ->
        [one] la casilla { $slot } no es vecina de la { $first }, donde empezó tu batalla: elige la { $slots }
       *[other] la casilla { $slot } no es vecina de la { $first }, donde empezó tu batalla: elige entre las casillas { $slots }
    }
