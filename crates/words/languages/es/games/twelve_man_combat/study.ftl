## Measures

twelve-man-combat-study-kills = bajas causadas
    .about = Soldados eliminados al jugar la gemela de la carta por responder.
twelve-man-combat-study-men-lost-unanswered = bajas por no responder
    .about = Soldados perdidos por no tener carta que jugar.
twelve-man-combat-study-falls-in-a-row = caídas seguidas
    .about = Soldados perdidos con una mano nueva, antes de jugar ninguna de sus cartas.
twelve-man-combat-study-aces = ases
    .about = Ases jugados.
twelve-man-combat-study-empty-attack-piles = mazos de ataque agotados
    .about = Veces que el montón de combate pasó a ser el mazo de ataque.

## Kinds of move that a bot can do without

twelve-man-combat-study-move-kills = golpes con la gemela
    .about = Jugar la gemela de la carta por responder.

## Endings

twelve-man-combat-study-stalled = 400 cartas sin ninguna baja
twelve-man-combat-study-last-man = cayó el último soldado
