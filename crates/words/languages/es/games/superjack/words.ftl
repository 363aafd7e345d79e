superjack = Superjack
    .pitch = Invoca criaturas, lanza bolas de fuego y apila cuatro jotas para crear un monstruo.
    .goal = Reduce a 0 la vida de cada rival.
    .unit = de vida

## House rules

superjack-rule-first = Quién empieza
    .about = Quién empieza se decide a piedra, papel o tijera, o bien empieza el asiento 1.
    .contest = Piedra, papel o tijera
    .seat-1 = Asiento 1
superjack-rule-mulligan = Mulligan
    .about = Cada jugador puede devolver su mano inicial al mazo una vez, barajar y robar otra.
    .no = No
    .yes = Sí
superjack-rule-health = Vida inicial
    .about = La vida con la que empieza cada jugador.
superjack-rule-hand = Mano inicial
    .about = Con cuántas cartas empieza cada jugador.
superjack-rule-first-draw = Robar en el primer turno
    .about = Si quien empieza roba una carta en el primer turno.
    .yes = Sí
    .no = No
superjack-rule-timing = Acciones rápidas
    .about = Las acciones rápidas valen siempre que te toque jugar o, con el reglamento original, solo los ases: las demás esperan a tu fase principal o a tu única intervención en el combate, y no se puede responder a una Bola de fuego.
    .full = Todas en todo momento
    .printed = Solo los ases en todo momento
superjack-rule-stack-limit = Las pilas nuevas esperan para atacar
    .about = Si una pila que ha ganado dos o más jotas en este turno debe esperar un turno para atacar.
    .yes = Sí
    .no = No
superjack-rule-cost-jack = Coste de la jota
    .about = La energía necesaria para invocar una jota.
superjack-rule-cost-queen = Coste de la reina
    .about = La energía necesaria para invocar una reina.
superjack-rule-cost-king = Coste del rey
    .about = La energía necesaria para invocar un rey.
superjack-rule-cost-ace = Coste del as
    .about = La energía necesaria para lanzar un as, se use como se use.
superjack-rule-size-queen = Tamaño de la reina
    .about = La fuerza de una reina, que es también su resistencia.
superjack-rule-size-king = Tamaño del rey
    .about = La fuerza de un rey, que es también su resistencia.
superjack-rule-size-ace = Tamaño del as
    .about = La fuerza de un as, que es también su resistencia.
superjack-rule-fireball-creature = Daño de Bola de fuego a criaturas
    .about = El daño que una Bola de fuego hace a una criatura.
superjack-rule-fireball-player = Daño de Bola de fuego a jugadores
    .about = El daño que una Bola de fuego hace a un jugador.
superjack-rule-mine = Energía por extracción
    .about = La energía que da sacrificar un 4 o un 5.
superjack-rule-heal = Vida por curación
    .about = La vida que da girar una escalera de tres.
superjack-rule-gems-per-turn = Gemas por turno
    .about = Cuántas gemas puede poner en juego un jugador en un turno.
superjack-rule-later-cards = Cartas por no empezar
    .about = Las cartas adicionales que roban antes del primer turno quienes no empiezan.
superjack-rule-later-health = Vida por no empezar
    .about = La vida adicional que reciben quienes no empiezan.

## Marks, badges and links

superjack-marks =
    .tapped = girada
    .untrained = novata
    .charged = con Carga real
    .attacking = atacando
    .blocked = bloqueada
    .blocking = bloqueando
    .wounded = herida
    .doomed = va a morir
    .superjack = Superjack
    .stolen = arrebatada
    .stacked = apilada
    .paired = en pareja
    .next = se resuelve primero
    .targetless = sin objetivo
superjack-badges =
    .cost = coste { $text }
    .strength = fuerza { $text }
    .role = función { $text }
    .damage = daño { $text }
    .stack = pila de { $text }
    .spell = hechizo { $text }
    .red-energy = energía roja { $text }
    .black-energy = energía negra { $text }
    .incoming = daño { $text }
    .picked = eligió { $text }
    .showed = sacó { $text }
    .turn = turno { $text }
    .drawn-in = empate en { $text }
superjack-links =
    .attacks =
        { $to-is ->
            [you] { $from } te ataca
           *[other] { $from } ataca a { $to }
        }
    .blocks = { $from } bloquea a { $to }
    .targets =
        { $to-is ->
            [you] { $from } te apunta
           *[other] { $from } apunta a { $to }
        }

## Names and counts

superjack-colour =
    { $colour ->
        [red] roja
       *[black] negra
    }
    .plural =
        { $colour ->
            [red] rojas
           *[black] negras
        }
superjack-sign =
    { $sign ->
        [rock] piedra
        [paper] papel
       *[scissors] tijera
    }
superjack-in-secret = en secreto
superjack-strength = { $strength }/{ $strength }
superjack-sized = una criatura { $size }/{ $size }
superjack-quiet-turns =
    { $count ->
        [one] { $count } turno sin cambios
       *[other] { $count } turnos sin cambios
    }
superjack-count-gems =
    { $count ->
        [one] { $count } gema { superjack-colour }
       *[other] { $count } gemas { superjack-colour.plural }
    }
superjack-count-jacks =
    { $count ->
        [one] { $count } jota
       *[other] { $count } jotas
    }
superjack-count-queens =
    { $count ->
        [one] { $count } reina
       *[other] { $count } reinas
    }
superjack-count-kings =
    { $count ->
        [one] { $count } rey
       *[other] { $count } reyes
    }
superjack-count-aces =
    { $count ->
        [one] { $count } as
       *[other] { $count } ases
    }

## Phases

superjack-phase-dealing = Reparto
superjack-phase-contest = Quién empieza
superjack-phase-mulligans = Mulligans
superjack-phase-first-main = Fase principal 1
superjack-phase-blocks = Bloqueos
superjack-phase-before-damage = Antes del daño
superjack-phase-order = Orden del daño
superjack-phase-second-main = Fase principal 2
superjack-phase-end = Paso final
superjack-phase-over = Fin de la partida

## Zones

superjack-zone-spells = Hechizos en espera
superjack-zone-creatures =
    { $seat-is ->
        [you] Tus criaturas
       *[other] Criaturas de { $seat }
    }
superjack-zone-gems =
    { $seat-is ->
        [you] Tus gemas
       *[other] Gemas de { $seat }
    }
superjack-zone-hand =
    { $seat-is ->
        [you] Tu mano
       *[other] Mano de { $seat }
    }
superjack-zone-deck =
    { $seat-is ->
        [you] Tu mazo
       *[other] Mazo de { $seat }
    }
superjack-zone-graveyard =
    { $seat-is ->
        [you] Tu cementerio
       *[other] Cementerio de { $seat }
    }

## One short word on a card, for what it can do or what kind of spell it is

superjack-role-fireball = Fuego
superjack-role-mine = Mina
superjack-role-draw = Robo
superjack-role-stacks = Apila
superjack-role-quick = Rápido
superjack-spell-summon = Invoca
superjack-spell-destroy = Destruye
superjack-spell-counter = Anula

## What a card is and does. $creature and $player are a Fireball's damage to each.

superjack-about-gem = Una gema { superjack-colour }: en juego, da 1 de energía { superjack-colour } cada turno.
superjack-about-fireball-gem =
    { $instant ->
        [yes] { superjack-about-gem } O sacrifícala para lanzar una Bola de fuego, a la que nadie puede responder: { $creature } de daño a una criatura o { $player } a un rival.
       *[no] { superjack-about-gem } O sacrifícala para lanzar una Bola de fuego: { $creature } de daño a una criatura o { $player } a un rival.
    }
superjack-about-mine-gem = { superjack-about-gem } O sacrifícala para extraer { $energy } de energía para este turno.
superjack-about-draw-gem = { superjack-about-gem } O sacrifícala para robar una carta.
superjack-about-creature = Una criatura de fuerza { $size } y resistencia { $size }, por { $cost } de energía { superjack-colour }.
superjack-about-jack = { superjack-about-creature } Las jotas se apilan: dos son 2/2; tres, 4/4, y cuatro, el Superjack 8/8.
superjack-about-ace = { superjack-about-creature } Se lanza siempre que te toque jugar, y puede atacar de inmediato, destruir una gema o contrarrestar un as.
superjack-about-stacked = Forma parte de la pila de { $card }.
superjack-about-paired = Media pareja, que refuerza a { $card } hasta el próximo turno de su jugador.

## A creature in play, and then a sentence for each of its states

superjack-about-in-play = Una criatura de fuerza { $size } y resistencia { $size }.
superjack-about-superjack = El Superjack arrolla: el daño que sobra tras sus bloqueadoras alcanza al jugador.
superjack-about-tapped = Girada: no puede atacar ni bloquear hasta el próximo turno de su jugador.
superjack-about-untrained = Novata: puede bloquear, pero aún no atacar.
superjack-about-charged = Carga real: puede atacar de inmediato, y solo la bloquean criaturas de su mismo valor.
superjack-about-wounded = Su daño se cura al acabar el turno.
superjack-about-doomed = Si nada cambia, muere en este combate.

## A waiting spell

superjack-about-targetless = Su objetivo ya no está, así que no hará nada.
superjack-about-summon = Cuando todos pasen, entrará como { $creature }.
superjack-about-destroy = Cuando todos pasen, destruirá la gema a la que apunta.
superjack-about-counter = Cuando todos pasen, anulará el as al que apunta.
superjack-about-fireball = Cuando todos pasen, hará { $creature } de daño a una criatura o { $player } a un jugador.

## The memory aid. $cards is a list of the counts above.

superjack-still-in-deck =
    { $seat-is ->
        [you] Quedan en tu mazo: { $cards }.
       *[other] Quedan en el mazo de { $seat }: { $cards }.
    }
superjack-still-unseen =
    { $seat-is ->
        [you] Quedan entre tu mano y tu mazo: { $cards }.
       *[other] Quedan entre la mano y el mazo de { $seat }: { $cards }.
    }
