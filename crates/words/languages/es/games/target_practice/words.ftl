target-practice = Tiro al Blanco
    .pitch = Lanza cartas por el suelo y hazlas caer sobre los blancos de tu rival. Si aciertas, vuelves a tirar.
    .goal = Acierta antes que tu rival a todos sus blancos.
    .unit =
        { $count ->
            [one] blanco
           *[other] blancos
        }

## House rules

target-practice-rule-distance = Distancia en metros
    .about = Metros entre los dos lados: cuanto más lejos, más se desvían los tiros.
target-practice-rule-deck = Baraja
    .about = Una baraja de 52 cartas por persona, o una sola dividida en dos mitades de 26.
    .full = 52 por persona
    .split = 26 por persona
target-practice-rule-targets-1 = Blancos del asiento 1
    .about = Un hándicap: con menos blancos que perder, el asiento 1 cae antes. La variante rápida tiene 5 como máximo.
target-practice-rule-targets-2 = Blancos del asiento 2
    .about = El mismo hándicap para el asiento 2.
target-practice-rule-variant = Variante
    .about = En la rápida no hay turnos: se tira a la vez, contra cinco blancos por lado.
    .classic = Clásica
    .speed = Rápida
target-practice-rule-gaps = Huecos entre blancos
    .about = Algo menos de una carta, y un tiro puede capturar cuatro, o una carta entera, y puede capturar dos. La variante rápida tiene los suyos.
    .close = Estrechos
    .printed = Una carta entera
target-too-many = en la variante rápida { $key } debe estar entre 1 y { $most }, y no puede ser { $targets }

## The floor

target-practice-marks =
    .target = blanco
    .captured = capturado
    .thrown = lanzada
target-practice-badges =
    .distance = distancia { $text }
    .scatter = dispersión { $text }
    .gaps = huecos de { $text }
    .aim = punto de mira { $text }
    .misses = fallos { $text }
    .clock = reloj { $text }
    .ready = puede jugar a los { $text }
    .captured = capturas { $text }
target-metres = { $metres } m
target-scatter = { $x } × { $y } mm
target-time = { $time } ms
target-whole-card = una carta entera
target-misses = { $count } de { $most } para el empate
target-phase-throw = Tiro
target-phase-speed = Rápida
target-phase-over = Fin de la partida
target-zone-floor =
    { $seat-is ->
        [you] Tus blancos
       *[other] Blancos de { $seat }
    }
target-zone-deck =
    { $seat-is ->
        [you] Tus cartas
       *[other] Cartas de { $seat }
    }
target-name-target = blanco en ({ $x }, { $y })
target-name-thrown = carta lanzada en ({ $x }, { $y })
target-about-target = Un blanco: lo captura cualquier carta lanzada que quede montada sobre él.
target-about-captured = Un blanco ya capturado.
target-about-thrown = Una carta lanzada. No protege nada.
target-whereabouts =
    { $side ->
        [left] { $cm } cm a la izquierda
        [right] { $cm } cm a la derecha
       *[ahead] de frente
    }, { $depth ->
        [short] por delante de los blancos
        [front] a la primera fila
        [between] detrás de la primera fila
        [back] a la fila del fondo
       *[beyond] más allá de los blancos
    }
target-count =
    { $count ->
        [one] { $count } blanco
       *[other] { $count } blancos
    }

## Choosing a move

target-prompt-throw =
    { $left ->
        [one] Lanza una carta al último blanco de { $rival-name }.
       *[other] Lanza una carta a los { $left } blancos de { $rival-name }.
    }
target-prompt-speed =
    { $left ->
        [one] No hay turnos: ¡sigue tirando! Falta { $left } blanco.
       *[other] No hay turnos: ¡sigue tirando! Faltan { $left } blancos.
    }
target-prompt-collect = No te quedan cartas. Recoge algunas del suelo.
target-offer-aim = Apuntar a ({ $x }, { $y })
target-offer-collect = Recoger cartas
target-preview-aim =
    { $mean-is ->
        [none] { $chance } de acierto.
       *[other] { $chance } de acierto, { $mean } blancos en promedio.
    }
target-preview-collect = Recoger { card-count } lleva { $seconds } segundos.
target-why-not-own = Ese blanco es tuyo. Tira a los del otro lado.

## A move in a list of moves

target-move-throw = tiro { $place }
target-move-collect = recoger cartas

## Refusals

target-wanted-x = la x del tiro
target-wanted-y = la y del tiro
target-wanted-time = el tiempo
target-time-in-classic = solo la variante rápida lleva tiempos: quita «at»
target-collect-in-classic = solo se recogen cartas en la variante rápida: aquí hay que tirar
target-no-time = en la variante rápida cada jugada termina con su tiempo en milisegundos, como en «at 1250»
target-backwards = los tiempos nunca retroceden, y { $at } es anterior a la última jugada, hecha en { $now }
target-too-early = te has adelantado { $early } ms: puedes volver a jugar a partir de { $ready }
target-no-cards = no tienes cartas que lanzar: recoge antes algunas del suelo
target-cards-left = solo puedes recoger cuando te quedas sin cartas, y aún tienes { card-count }

## Events

target-threw =
    { $seat-is ->
        [you] Tiras { $place }.
       *[other] { $seat } tira { $place }.
    }
target-fell-short =
    { $seat-is ->
        [you] Tu carta se queda corta.
       *[other] La carta de { $seat } se queda corta.
    }
target-flew-far =
    { $seat-is ->
        [you] Tu carta se pasa de largo.
       *[other] La carta de { $seat } se pasa de largo.
    }
target-missed =
    { $seat-is ->
        [you] Tu carta no acierta.
       *[other] La carta de { $seat } no acierta.
    }
target-captured =
    { $seat-is ->
        [you] Tu carta captura { target-count }
       *[other] La carta de { $seat } captura { target-count }
    }: { $left ->
        [0] no queda ninguno
        [one] queda { $left }
       *[other] quedan { $left }
    }.
target-captured-last =
    { $seat-is ->
        [you] Tu carta captura el último blanco: no queda ninguno.
       *[other] La carta de { $seat } captura el último blanco: no queda ninguno.
    }
target-captured-in-speed =
    { $seat-is ->
        [you] Tu carta captura { target-count }
       *[other] La carta de { $seat } captura { target-count }
    }: { $total } en total, y { $left ->
        [0] no queda ninguno
        [one] queda { $left }
       *[other] quedan { $left }
    }.
target-captured-last-in-speed =
    { $seat-is ->
        [you] Tu carta captura el último blanco: { $total } en total, y no queda ninguno.
       *[other] La carta de { $seat } captura el último blanco: { $total } en total, y no queda ninguno.
    }
target-picked-up =
    { $seat-is ->
        [you] Recoges { card-count }.
       *[other] { $seat } recoge { card-count }.
    }
target-ran-out =
    { $seat-is ->
        [you] No te quedan cartas, así que pasa el turno.
       *[other] A { $seat } no le quedan cartas, así que pasa el turno.
    }
target-collected =
    { $seat-is ->
        [you] Recoges { card-count } del suelo.
       *[other] { $seat } recoge { card-count } del suelo.
    }
target-resigned =
    { $seat-is ->
        [you] Te rindes.
       *[other] { $seat } se rinde.
    }

## The end

target-won =
    { $winner-is ->
        [you] Ganas al capturar el último blanco
       *[other] { $winner } gana al capturar el último blanco
    }, con { $score ->
        [one] { $score } punto por el blanco que sigue en pie
       *[other] { $score } puntos por los blancos que siguen en pie
    }.
target-won-by-resignation =
    { $winner-is ->
        [you] Ganas: { $loser } se ha rendido.
       *[other]
            { $loser-is ->
                [you] { $winner } gana: te has rendido.
               *[other] { $winner } gana: { $loser } se ha rendido.
            }
    }
target-stalemate = Empate: { $count } tiros seguidos sin capturar nada.
