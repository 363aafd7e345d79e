companion-end-turn = Terminar turno
companion-i-won = He ganado
companion-won =
    { $points-is ->
        [none] ¡Gana { $seat }!
       *[other] ¡Gana { $seat } y se anota { $points }!
    }
companion-lost = Esta vez ganan las cartas.
companion-drawn = La partida termina en empate.

## Refusals

companion-not-now = eso no se puede anotar ahora
companion-too-long = una partida tiene { $most } anotaciones como máximo; empieza otra
companion-long-name = un nombre tiene { $most } caracteres como máximo
