## The wrong moment. $aces is yes when only an Ace may be played now.

superjack-not-now = esa jugada no cabe ahora: { $awaited }
superjack-awaited-pick = elige piedra («rock»), papel («paper») o tijera («scissors»)
superjack-awaited-mulligan = quédate la mano («keep») o cámbiala («mulligan»)
superjack-awaited-discard = antes descarta una carta por tu investigación
superjack-awaited-order = antes ordena las bloqueadoras
superjack-awaited-main = estás en tu fase principal, que se cierra atacando («attack») o terminando el turno («end»)
superjack-awaited-block =
    { $aces ->
        [yes] te están atacando, así que lanza los ases que quieras y luego bloquea
       *[no] te están atacando, así que haz las acciones rápidas que quieras y luego bloquea
    }
superjack-awaited-answer =
    { $aces ->
        [yes] hay un hechizo en espera, así que lanza los ases que quieras y luego pasa
       *[no] hay un hechizo en espera, así que haz las acciones rápidas que quieras y luego pasa
    }
superjack-awaited-go = los bloqueos ya están hechos, así que haz las acciones rápidas que quieras y luego pasa
superjack-awaited-end-step =
    { $aces ->
        [yes] es el paso final de un turno ajeno, así que lanza los ases que quieras y luego pasa
       *[no] es el paso final de un turno ajeno, así que haz las acciones rápidas que quieras y luego pasa
    }
superjack-awaited-nothing = no se espera ninguna jugada
superjack-too-slow = ahora solo se puede invocar un as: las gemas y las demás criaturas se juegan en tu fase principal, sin hechizos en espera
superjack-attack-gone = solo puedes atacar una vez por turno, desde tu primera fase principal
superjack-gems-played =
    { $count ->
        [1] ya has jugado una gema en este turno
       *[other] ya has jugado { $count } gemas en este turno
    }
superjack-only-aces = ahora solo se puede lanzar un as: con el reglamento original, las demás acciones rápidas esperan a tu fase principal o a tu intervención en el combate

## The wrong card

superjack-not-own-deck = { $name } no es de tu baraja
superjack-too-many-creatures = son más criaturas de las que puede controlar un jugador
superjack-not-in-hand = { $card } no está en tu mano
superjack-not-a-gem = { $card } no es una gema: las gemas van del 2 al 7
superjack-not-a-creature = { $card } no es una criatura: lo son las jotas, las reinas, los reyes y los ases
superjack-not-an-ace = { $card } no es un as
superjack-not-a-fireball = { $card } no es un 2 ni un 3, así que no sirve de Bola de fuego
superjack-not-a-mine = { $card } no es un 4 ni un 5, así que no sirve para extraer energía
superjack-not-a-draw = { $card } no es un 6 ni un 7, así que no sirve para robar
superjack-not-your-gem = { $card } no es una de tus gemas en juego
superjack-still-tapped = { $name } no se endereza hasta tu próximo turno
superjack-no-such-gem = { $name } no es una gema rival en juego; indica también su asiento, con @
superjack-no-such-opponent = el asiento { $number } no es el de un rival que siga en la partida
superjack-not-in-play = { $name } no es una criatura en juego; una pila se nombra por su carta de abajo, y una carta de otra baraja, con @ y su asiento
superjack-not-yours = { $name } no es una de tus criaturas
superjack-already-yours = { $name } ya te pertenece
superjack-not-dead = { $name } no está en tu cementerio

## Paying

superjack-wrong-colour =
    { $card-colour ->
        [red] { $card } se paga con gemas rojas, y { $gem } no lo es
       *[black] { $card } se paga con gemas negras, y { $gem } no lo es
    }
superjack-overpaid = { $card } solo cuesta { $cost }, así que no indiques más gemas
superjack-underpaid =
    { $card-colour ->
        [red] { $card } cuesta { $cost } de energía roja, y esas gemas y tu energía extraída suman { $paid }
       *[black] { $card } cuesta { $cost } de energía negra, y esas gemas y tu energía extraída suman { $paid }
    }

## Combinations

superjack-nothing-to-counter = solo puedes contrarrestar un as al que estés respondiendo
superjack-no-straight = hace falta una escalera de { $length }: gemas de un color con valores consecutivos, una de cada
superjack-losing-outside = la gema que pierdes debe ser de la escalera, y { $card } no lo es
superjack-no-pair = una pareja son dos gemas del mismo valor y color
superjack-fully-equipped = { $name } ya tiene dos parejas
superjack-not-two-jacks = para apilar hacen falta dos jotas distintas
superjack-stack-too-tall = una pila tiene cuatro jotas como máximo
superjack-attacker-grows = { $name } está atacando, así que solo puede ganar una carta en este turno
superjack-no-court = un Sacrificio real requiere una jota suelta, una reina y un rey del mismo color
superjack-target-sacrificed = la jota sacrificada no puede ser también el objetivo

## Combat

superjack-still-untrained = { $name } es una criatura novata: podrá atacar desde tu próximo turno
superjack-just-stacked = { $name } ha ganado dos o más cartas en este turno, así que no puede atacar hasta tu próximo turno
superjack-not-attacking = { $name } no está atacando
superjack-cannot-block-charge =
    { $card-gender ->
        [feminine] { $attacker } tiene Carga real, así que solo otra { $card-ranked } puede bloquearla
       *[masculine] { $attacker } tiene Carga real, así que solo otro { $card-ranked } puede bloquearlo
    }
superjack-wrong-order = toca ordenar las bloqueadoras de { $attacker }, nombrando una vez cada una: { $blockers }

## Why a card in the hand cannot be chosen. These are sentences.

superjack-only-in-main = { $card } solo se puede jugar en tu fase principal.
superjack-too-dear =
    { $card-colour ->
        [red] { $card } cuesta { $cost } de energía roja, y tienes { $funds }.
       *[black] { $card } cuesta { $cost } de energía negra, y tienes { $funds }.
    }
superjack-mining-would-add = Extraer energía de un 4 o un 5 añadiría { $gain }.
