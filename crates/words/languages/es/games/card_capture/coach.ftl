card-capture-faults =
    .discard = Descartes
    .given = Desprenderse de la carta equivocada
    .front = Cartas altas que llegan al frente
    .missed = Capturas desaprovechadas
    .capture = Elección de la captura

capture-keeping =
    { $kept-count ->
        [0] Si robas una mano nueva
       *[other] Si te quedas con { $kept }
    }

## What a move does and risks

capture-why-lost = Ninguna jugada puede ganar este reparto.
capture-why-wins = { $enemy } es el último enemigo: si lo eliminas, ganas.
capture-why-high =
    Con { $spent } te llevas la carta alta { $target }, { $count ->
        [0] la última.
        [one] y queda { $count } más por capturar.
       *[other] y quedan { $count } más por capturar.
    }
capture-why-low =
    { $stronger ->
        [yes] Con { $spent } te llevas { $target }, que supera a { $best } como tu mejor carta de { $target-suited-many }.
       *[no] Con { $spent } te llevas { $target }, aunque { $best } sigue siendo tu mejor carta de { $target-suited-many }.
    }
capture-why-yield =
    Tu { $card } y el enemigo { $enemy } salen del juego para siempre, y { $count ->
        [one] queda un enemigo.
       *[other] quedan { $count } enemigos.
    }
capture-why-bury =
    { $given } salen del juego para siempre, y { $enemy } { $count ->
        [0] vuelve enseguida al final de la fila.
        [one] vuelve después de un enemigo más.
       *[other] vuelve después de { $count } enemigos más.
    }
capture-why-thin = En { suits } te quedas solo con { $cards }, y aún tienes que capturar { $high }.
capture-why-front = { $enemy } queda en la posición 1, donde te impide ceder; si guardas su palo, tienes un { $chance } de probabilidades de lograr esa captura en la próxima ronda.
capture-why-nothing = { capture-keeping }, no podrás capturar nada en esta ronda.
capture-why-sure = { capture-keeping }, seguro que puedes capturar { $target } en esta ronda.
capture-why-chance = { capture-keeping }, tienes un { $chance } de probabilidades de capturar { $target } en esta ronda.
capture-why-chances = { capture-keeping }, tienes un { $chance } de probabilidades de capturar { $target } en esta ronda, y un { $any } de capturar algo.
capture-why-dead = En el { $risk } de los robos, cualquier jugada pierde la partida.

## Why one move is worse than another

capture-fault-dead = Tras tu descarte, el { $risk } de los robos te deja sin captura y sin nada que entregar, y pierdes la partida. { capture-keeping }, el riesgo baja al { $other }.
capture-fault-odds =
    { $target-is ->
        [none] { capture-keeping }, tienes un { $chance } de probabilidades de capturar algo en esta ronda. Con tu descarte, un { $other }.
       *[other] { capture-keeping }, tienes un { $chance } de probabilidades de capturar { $target } en esta ronda. Con tu descarte, un { $other }.
    }
capture-fault-fodder = Tras tu descarte, el { $risk } de los robos no captura nada y te obliga a entregar una carta. Guarda { $card }, que cuesta poco perder.
capture-fault-shelved = Si descartas { $card }, no vuelve hasta que barajes, y tu mazo tiene { card-count }. En la mano te sirve contra { $high }.
capture-fault-shelved-joker =
    Un comodín descartado no vuelve hasta que barajes, y tu mazo tiene { card-count }. En la mano te sirve contra { $high ->
        [one] la última carta alta.
       *[other] cualquiera de las { $high } cartas altas que quedan.
    }
capture-fault-idle =
    { $cards-count ->
        [one] Ningún enemigo de la fila es del palo de { $cards }, así que guardar esa carta te cuesta un robo.
       *[other] Ningún enemigo de la fila es del palo de { $cards-or }, así que guardar esas cartas te cuesta { $cards-count } robos.
    }
capture-fault-stale = Guardar { $cards } no mejora tus opciones contra esta fila. Si robas en su lugar, tus demás cartas llegan antes.
capture-fault-hasty = Descartar { $cards } no mejora tus opciones contra esta fila. Solo gasta tu mazo, donde tienes { $wanted } para las próximas rondas.
capture-fault-thin = Sin { $given }, en { suits } te quedas solo con { $cards }, y aún tienes que capturar { $high }.
capture-fault-joker =
    Tu jugada entrega un comodín para siempre. Duplica tu mejor carta de cualquier palo, y aún tienes que capturar { $count ->
        [one] una carta alta.
       *[other] { $count } cartas altas.
    }
capture-fault-dear = Tu jugada entrega { $card } para siempre, cuando bastaba con { $cheap }, que vale menos.
capture-fault-needed = { $card } aún puede ayudarte a capturar { $high }. Es mejor entregar { $spare }: quedan menos cartas altas de { $spare-suited-many }.
capture-fault-two-for-one = El sacrificio cuesta dos cartas, { $given }, y { $buried } volverá. Ceder solo cuesta { $card } y elimina { $enemy } para siempre.
capture-fault-wasted = Al ceder se pierde { $enemy }, que podrías capturar más tarde. Tu mejor carta de { $enemy-suited-many } es solo { $best }, y aún tienes que capturar { $high }.
capture-fault-front = Tu jugada deja { $enemy } en la posición 1, donde te impide ceder. Si guardas su palo, tienes un { $chance } de probabilidades de lograr esa captura en la próxima ronda; si no capturas nada, tendrás que sacrificar dos cartas.
capture-fault-fronts =
    { $same ->
        [yes] { $enemy } estará en la posición 1 en la próxima ronda. Si guardas su palo, logras esa captura el { $chance } de las veces tras tu jugada, y el { $other } tras la mejor.
       *[no] Tu jugada deja { $enemy } en la posición 1 y, si guardas su palo, logras esa captura el { $chance } de las veces. La mejor jugada deja ahí { $easier }, con un { $other }.
    }
capture-fault-looming = Captura { $enemy } ahora que puedes. Tu jugada deja esa carta alta en la posición { $position }, la más cercana al frente, donde impide ceder.
capture-fault-unburied = Tu jugada deja la carta alta { $enemy } en la fila, y tu mejor carta de { $enemy-suited-many } es { $best }. Si la entierras, ganas tiempo para reunir una mano que la capture.
capture-fault-missed =
    { $high ->
        [yes] Puedes capturar { $target } con { $spent }, y las cartas altas hay que capturarlas tarde o temprano. En cambio, tu jugada entrega { $given } para siempre.
       *[no] Puedes capturar { $target } con { $spent }: ganas una carta sin perder ninguna. En cambio, tu jugada entrega { $given } para siempre.
    }
capture-fault-high-first = Captura { $target } ahora que te alcanza: las cartas altas hay que capturarlas tarde o temprano, mientras que { $taken } se puede ceder.
capture-fault-lesser =
    { $high ->
        [yes] Hay que capturar las dos, pero { $target } cuesta { $worth } y { $taken } solo { $less }. Captura la más difícil ahora que te alcanza.
       *[no] { $target } valdría { $worth } en tu mazo, y { $taken } solo { $less }.
    }
capture-fault-hurried = { $taken } puede esperar: lo difícil es { $hard }, del palo más flojo de los que aún necesitas. Si sacrificas { $given }, reduces tu mazo y ganas una ronda para robar lo que necesitas.
capture-fault-builds = Tu mejor carta de { $target-suited-many } es solo { $best }, y aún tienes que capturar { $high }. { $target } reforzaría el palo que lo necesita.
capture-fault-follow-up = La mejor jugada te deja { $kept } en la mano, y con eso capturas { $next } en la próxima ronda.
capture-fault-overpaid = Puedes capturar { $target } con { $spent }, y así conservas { $card } en la mano para la próxima ronda.
capture-fault-clutter = { $taken } aporta poco, porque ya tienes { $best }. Si entregas { $given }, tu mazo se reduce y tus cartas fuertes vuelven antes.
