## Throwing

target-table-throw = Tirar
target-table-rotate = Girar
target-table-suggest = Sugerir tiro
target-table-hand = Lanzar la carta
target-table-grip = Zona de tiro
target-table-collect = Recoger
target-table-keys = Apunta con las flechas y gira la carta con Q y E; S sugiere un tiro e Intro lanza.
target-table-gestures = Desliza la carta hacia arriba: más rápido, más lejos. O toca un punto y suelta.
target-table-stop-first = Detente en un punto antes de soltar
target-table-flick-up = Desliza hacia los blancos y suelta sin frenar

## How a flick's length was

target-table-good-length = Fuerza justa
target-table-little-hard = Un poco fuerte
target-table-little-soft = Un poco flojo
target-table-too-hard = Demasiado fuerte
target-table-too-soft = Demasiado flojo

## For a screen reader

target-table-floor = { $label }, { $count } en pie
target-table-captured = { $name }, capturado
target-table-suggestion = { $label }. { $preview }
target-table-aim-close = Apuntas a { $x }, { $y }, con un giro de { $angle } grados. Blancos cercanos: { $count }.
target-table-aim-wide =
    Apuntas a { $x }, { $y }, con un giro de { $angle } grados. El blanco más próximo está { $side ->
        [left] { $across } a la izquierda
       *[right] { $across } a la derecha
    } y { $depth ->
        [nearer] { $along } más cerca
       *[further] { $along } más lejos
    }.

## The scoreboard and the speed variant

target-table-cards = cartas
target-table-get-ready =
    { $away-count ->
        [0] Prepárate
       *[other] Prepárate: esperando a { $away }
    }
target-table-paused =
    { $away-count ->
        [0] En pausa
       *[other] En pausa: esperando a { $away }
    }
target-table-go = ¡Ya!
target-table-collecting = Recogiendo…

## Over the floor

target-table-hit =
    { $count ->
        [1] ¡Diana!
        [2] ¡Doble diana!
       *[other] ¡{ $count } de una vez!
    }
target-table-cleared = ¡No queda ningún blanco!

## Practice

target-table-practice = Práctica
target-table-practice-mat = la alfombra de práctica
target-table-nothing-counts = Aquí nada cuenta.
target-table-hits = Aciertos: { $hits } de { $throws }
