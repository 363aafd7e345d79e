## Around the felt

board-goal = Objetivo
board-hint = Pista: { $reason }
board-to-move =
    { $names-count ->
        [one] Juega { $names }.
       *[other] Juegan { $names }.
    }
board-sure = ¿Seguro?
board-next-step = Siguiente paso
board-risky = Con riesgo:
board-continue = Continuar
board-play-hint = Jugar la pista
board-more = Más
board-less = Menos
board-choose = Elige qué hacer

## Seats

board-has-turn = tiene el turno
board-out =
    { $why ->
        [resigned] Se rindió
        [time] Sin tiempo
        [left] Se fue
        [removed] Expulsión
       *[rules] Fuera
    }

## Cards and zones

board-facts = { $facts-commas }
board-face-down = boca abajo
board-recalled = viste que es { $card-the } { $card }
board-zone = { $zone }, { card-count }
    .browse = Mirar: { $zone }, { card-count }
board-top-first = La primera es la carta de arriba.
board-zones =
    .hand = Mano
    .deck = Mazo
    .discard = Descarte
    .graveyard = Cementerio
    .creatures = Criaturas
    .gems = Gemas
    .men = Soldados
    .attack = Ataque
    .combat = Combate
