## Stepping through it

replay-title = Repetición · { $game }
replay-menu = Jugadas y análisis
replay-not-opened = No se puede ver la repetición de esta partida
replay-dealt = Las cartas están repartidas.
replay-controls = Repetición
    .first = Primera jugada
    .previous = Jugada anterior
    .next = Jugada siguiente
    .last = Última jugada
    .play = Reproducir
    .pause = Pausa
    .slider = Jugada
replay-place = Jugada { $number } de { $count }
    .short = { $number } / { $count }
replay-seen-as = Ver como
    .all = Todo a la vista
replay-moves = Jugadas
    .deal = El reparto
    .move = { $number }. { $move }
replay-copy-link = Copiar enlace
    .done = Se ha copiado un enlace a la jugada { $number }.
replay-download = Descargar

## Playing on

replay-play-on = Seguir desde aquí
    .title = Seguir desde la jugada { $number }
    .seat = Ocupar el asiento de
    .against = Contra
    .start = Seguir jugando
    .over = Aquí la partida ya ha terminado. Retrocede al menos una jugada para seguir.
replay-played-as = Jugaste como
replay-so-far = Hasta ahora
    .link = Repasar las jugadas

## The review

replay-review = Análisis
    .start = Analizar mi partida
    .busy = Evaluando tus jugadas…
    .caption = La probabilidad de ganar que tendría un bot fuerte en tu asiento, según lo que podías saber.
    .faultless = Ninguna de tus jugadas destaca como error.
    .again =
        { $count ->
            [one] Reintentar: un error
           *[other] Reintentar: { $count } errores
        }
replay-accuracy = Precisión
    .counts =
        { $mistakes ->
            [0] Ningún error
            [one] Un error
           *[other] { $mistakes } errores
        } en { $choices ->
            [one] una decisión
           *[other] { $choices } decisiones
        }
replay-luck =
    { $cause ->
        [own] Lo que más pesó en esta partida fueron tus decisiones.
        [rival] Lo que más pesó en esta partida fueron los errores de tu rival.
        [luck]
            { $helped ->
                [yes] Lo que más pesó en esta partida fue la suerte, que estuvo de tu lado.
               *[no] Lo que más pesó en esta partida fue la suerte, que no te acompañó.
            }
       *[rest]
            { $helped ->
                [yes] Lo que más pesó fue la suerte y el juego ajeno, que te favorecieron.
               *[no] Lo que más pesó fue la suerte y el juego ajeno, que te perjudicaron.
            }
    }
    .little = Ni la suerte ni los errores cambiaron mucho esta partida.
    .start = Tu probabilidad al empezar
    .end = Al terminar
    .cause =
        { $cause ->
            [own] Tus decisiones
            [rival] Las de tu rival
            [luck] Suerte
           *[rest] Suerte y juego ajeno
        }
    .change =
        { $way ->
            [gain] +{ $size }
            [loss] −{ $size }
           *[none] { $size }
        } { $size ->
            [one] punto
           *[other] puntos
        }
    .splitting = Evaluando también a tu rival, para separar su juego de la suerte…
    .unsplit = No se ha podido evaluar el juego de tu rival.
replay-mistake = Elegiste «{ $played }». Era mejor «{ $better }».
    .move = Jugada { $number }
    .cost =
        { $points ->
            [one] −{ $points } punto
           *[other] −{ $points } puntos
        }
    .played = Elegiste: { $played }
    .better = Mejor: { $better }
replay-turning-point = El momento decisivo llegó con la jugada { $number }: tu probabilidad pasó del { $from } al { $to }.
replay-graph = La probabilidad de ganar empezó en el { $first }, osciló entre el { $least } y el { $most } y terminó en el { $last }.

## The solver

replay-solver = ¿Se podía ganar?
    .start = Buscar una solución
    .busy = Explorando el reparto…
    .no = No. Este reparto se pierde se juegue como se juegue, aun conociendo todas las cartas.
    .gave-up = La búsqueda se ha detenido: no encontró ninguna forma de ganar, pero tampoco pudo descartarla.
    .yes = Sí, sabiendo cómo quedaban las cartas cada vez que se barajaba.
    .show = Ver cómo se gana
replay-winning-line = Una forma de ganar
    .back = Volver a mi partida
replay-solution = Solución { $number }
    .try = Intentarlo
