## A question

train-answer = Solución
train-options = Opciones
train-earlier = Ver jugadas anteriores
train-right = ¡Correcto! No hay una jugada claramente mejor.
train-wrong = Esa no: tu probabilidad bajaría del { $from } al { $to }. { $reason }
train-near = Casi, pero hay una jugada mejor.
train-best = La mejor: { $move }
train-guide = Guía de estrategia

## Mistakes

train-title = Repaso
    .failed = No se puede abrir esta posición
train-question = Aquí te equivocaste. Busca una jugada mejor.
train-left =
    { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
train-next = Siguiente
    .last = Terminar
train-returns =
    { $days ->
        [0] Este error volverá hoy, más tarde.
        [1] Este error volverá mañana.
       *[other] Este error volverá dentro de { $days } días.
    }
train-unreadable = Se ha saltado un error que no se podía abrir. { $reason }
train-none = Aún no hay nada que repasar
    .about = Termina una partida y abre su análisis. Tus errores te esperarán aquí, y volverán con los días hasta que los domines.
    .here = Esos errores no están guardados
train-done = Eso es todo por ahora
    .next =
        { $days ->
            [0] El próximo error volverá hoy, más tarde.
            [1] El próximo error volverá mañana.
           *[other] El próximo error volverá dentro de { $days } días.
        }
    .chosen = Ya has repasado esos errores
    .guides = Guías de estrategia
train-due =
    { $count ->
        [one] { $count } error pendiente
       *[other] { $count } errores pendientes
    }
    .short = Pendientes: { $count }
    .none = No hay nada pendiente

## Statistics

train-accuracy = Precisión
    .game = Juego
    .all = Todos los juegos
    .latest =
        { $count ->
            [one] { $accuracy } en la única partida que has analizado.
           *[other] { $accuracy } de media en tus últimas { $count } partidas analizadas.
        }
    .chart = Tu precisión en cada partida analizada, del { $first } en la primera al { $last } en la última.
train-recurring = Errores que se repiten
    .none = Ningún tipo de error ha salido dos veces.
    .times = { $count } veces
train-imported =
    { $count ->
        [one] Tienes { $count } error más para repasar.
       *[other] Tienes { $count } errores más para repasar.
    }
