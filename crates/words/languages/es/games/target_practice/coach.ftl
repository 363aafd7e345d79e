target-practice-faults =
    .aim = Tiros que fallan demasiado
    .haul = Tiros que capturan poco
    .finish = Dejar un final difícil

## Parts of the sentences below

target-aim =
    { $angle ->
        [0] { $place }
       *[other] { $place }, con la carta girada { $angle }°
    }
target-prospects =
    { $mean-is ->
        [none] acierta el { $chance } de las veces
       *[other] acierta el { $chance } de las veces y captura { $mean } blancos en promedio
    }
target-which =
    { $row ->
        [front] el de delante de la que al empezar era la columna { $column } desde la izquierda
       *[back] el del fondo de la que al empezar era la columna { $column } desde la izquierda
    }

## What a throw does and risks

target-explain-throw = Un tiro { $aim }, { $prospects }.
target-explain-strands = El { $risk } de las veces deja un blanco aislado, sobre todo { $target }.
target-explain-collect = Sin cartas, la única jugada es recoger.

## Why one aim is worse than another

target-fault-hit = Tu tiro { $yours }. Un tiro { $aim }, { $other }.
target-fault-haul = Tu tiro captura { $mean } blancos en promedio. Un tiro { $aim }, captura { $other }.
target-fault-strands = El { $risk } de las veces tu tiro deja un blanco aislado y difícil de acertar, sobre todo { $target }. Con un tiro { $aim }, eso pasa el { $other } de las veces.
target-fault-finish = Tu tiro deja blancos más difíciles de rematar: despejar el suelo cuesta { $misses } fallos en promedio. Con un tiro { $aim }, cuesta { $other }.
