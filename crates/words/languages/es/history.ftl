history-picked = ya has elegido, pero tu rival todavía no
history-not-your-move = no es tu turno
history-keeps-time = la mesa lleva el tiempo, así que omite «at»
history-other-game = esa jugada es de otro juego
history-bad-action = la acción { $step } no es válida ahí
history-lacks-chance = falta una línea de azar
history-move = { $seat-capital }: { $made }
history-resign = rendición

## Lessons

history-lesson-seat = el asiento de la lección no está en su mesa
history-lesson-step = el capítulo no tiene ese paso
history-lesson-wrong = Esa jugada es válida, pero prueba la que se indica.

## Going out other than by the rules

forfeit-fate =
    { $seat-is ->
        [you]
            { $why ->
                [time] te has quedado sin tiempo
                [left] has abandonado la partida
                [removed] la organización te ha expulsado
                [absent] no te has sentado a tiempo
                [resigned] te has rendido
               *[rules] has perdido
            }
       *[other]
            { $why ->
                [time] { $seat } se ha quedado sin tiempo
                [left] { $seat } ha abandonado la partida
                [removed] la organización ha expulsado a { $seat }
                [absent] { $seat } no se ha sentado a tiempo
                [resigned] { $seat } se ha rendido
               *[rules] { $seat } ha perdido
            }
    }
forfeit-alone =
    { $seat-is ->
        [you]
            { $why ->
                [time] Te has quedado sin tiempo.
                [left] Has abandonado la partida.
                [removed] La organización te ha expulsado.
               *[absent] No te has sentado a tiempo.
            }
       *[other]
            { $why ->
                [time] { $seat } se ha quedado sin tiempo.
                [left] { $seat } ha abandonado la partida.
                [removed] La organización ha expulsado a { $seat }.
               *[absent] { $seat } no se ha sentado a tiempo.
            }
    }
forfeit-verdict =
    { $winner-is ->
        [you] Ganas: { $fates }.
       *[other] Gana { $winner }: { $fates }.
    }
forfeit-move =
    { $why ->
        [time] tiempo agotado
        [left] abandono
        [removed] expulsión
       *[absent] incomparecencia
    }
