card-capture-faults =
    .discard = Descartes
    .given = Abrir mão das cartas erradas
    .front = Deixar cartas altas chegarem à frente
    .missed = Capturas perdidas
    .capture = Escolha da captura

capture-keeping =
    { $kept-count ->
        [0] Trocar a mão inteira
       *[other] Guardar { $kept }
    }

capture-why-lost = Nenhuma jogada vence esta distribuição.
capture-why-wins = { $enemy } é o último inimigo: basta eliminá-lo para vencer.
capture-why-high =
    Gastando { $spent }, você ganha a carta alta { $target }, { $count ->
        [0] a última.
        [1] e falta capturar mais uma.
       *[other] e falta capturar mais { $count }.
    }
capture-why-low =
    Gastando { $spent }, você ganha { $target }, { $stronger ->
        [yes] que substitui { $best } como sua melhor { $target-suited }.
       *[no] mas { $best } ainda é sua melhor { $target-suited }.
    }
capture-why-yield =
    Sua carta { $card } e o inimigo { $enemy } saem do jogo de vez, e { $count ->
        [1] resta um inimigo.
       *[other] restam { $count } inimigos.
    }
capture-why-bury =
    { $given } saem do jogo de vez, e { $enemy } volta { $count ->
        [0] logo em seguida, no fim da fileira.
        [1] depois de mais um inimigo.
       *[other] depois de mais { $count } inimigos.
    }
capture-why-thin = Em { suits }, você fica só com { $cards }, e ainda falta capturar { $high }.
capture-why-front = { $enemy } fica na posição 1 e impede você de ceder; guardando esse naipe, a captura sai em { $chance } das compras.
capture-why-nothing = { capture-keeping } não dá nenhuma chance de captura nesta rodada.
capture-why-sure = { capture-keeping } garante que você possa capturar { $target } nesta rodada.
capture-why-chance = { capture-keeping } permite capturar { $target } nesta rodada em { $chance } das compras.
capture-why-chances = { capture-keeping } permite capturar { $target } nesta rodada em { $chance } das compras, e algum inimigo em { $any }.
capture-why-dead = Em { $risk } das compras, qualquer jogada seguinte perde a partida.

capture-fault-dead = Depois do seu descarte, { $risk } das compras deixam você sem captura e sem nada seguro para entregar, o que perde a partida. { capture-keeping } reduz isso a { $other }.
capture-fault-odds =
    { capture-keeping } permite capturar { $target-is ->
        [none] algum inimigo
       *[other] { $target }
    } nesta rodada em { $chance } das compras. Seu descarte permite em { $other }.
capture-fault-fodder = Depois do seu descarte, { $risk } das compras não capturam nada, e aí você terá de entregar uma carta. Guarde { $card }, que não fará falta.
capture-fault-shelved = No descarte, { $card } só volta depois da próxima embaralhada, e seu monte tem { card-count }. Na mão, fica à espera de { $high }.
capture-fault-shelved-joker =
    Um curinga descartado só volta depois da próxima embaralhada, e seu monte tem { card-count }. Na mão, fica à espera { $high ->
        [1] da última carta alta.
       *[other] de qualquer uma das { $high } cartas altas restantes.
    }
capture-fault-idle =
    { $cards-count ->
        [1] Nenhum inimigo da fileira é do naipe de { $cards }, então guardar essa carta custa uma compra.
       *[other] Nenhum inimigo da fileira é do naipe de { $cards-or }, então guardar essas cartas custa { $cards-count } compras.
    }
capture-fault-stale = Guardar { $cards } não melhora suas chances contra esta fileira. Comprando, suas outras cartas chegam mais cedo.
capture-fault-hasty = Descartar { $cards } não melhora suas chances contra esta fileira. Só gasta seu monte, que tem { $wanted } para as próximas rodadas.
capture-fault-thin = Ao entregar { $given }, você fica só com { $cards } em { suits }, e ainda falta capturar { $high }.
capture-fault-joker =
    Sua jogada entrega um curinga de vez. Ele dobra sua melhor carta de qualquer naipe, e ainda falta capturar { $count ->
        [1] uma carta alta.
       *[other] { $count } cartas altas.
    }
capture-fault-dear = Sua jogada entrega { $card } de vez, quando bastaria { $cheap }, que vale menos.
capture-fault-needed = { $card } ainda pode ajudar a capturar { $high }. Prefira entregar { $spare }: restam menos cartas altas de { $spare-suited-many }.
capture-fault-two-for-one = O sacrifício custa duas cartas, { $given }, e { $buried } volta. Ceder custa só { $card } e elimina { $enemy } de vez.
capture-fault-wasted = Ceder joga fora { $enemy }, que você poderia capturar depois. Sua melhor { $enemy-suited } é só { $best }, e ainda falta capturar { $high }.
capture-fault-front = Sua jogada deixa { $enemy } na posição 1, o que impede você de ceder. Guardando esse naipe, a captura sai em { $chance } das compras; sem captura, você terá de sacrificar duas cartas.
capture-fault-fronts =
    { $same ->
        [yes] { $enemy } estará na posição 1 na próxima rodada. Guardando esse naipe, a captura sai em { $chance } das compras depois da sua jogada, e em { $other } depois da melhor.
       *[no] Sua jogada deixa { $enemy } na posição 1 e, guardando esse naipe, a captura sai em { $chance } das compras. A melhor jogada deixa ali { $easier }, cuja captura sai em { $other }.
    }
capture-fault-looming = Capture { $enemy } enquanto pode. Sua jogada deixa essa carta na posição { $position }: é a carta alta mais perto da frente, onde impede você de ceder.
capture-fault-unburied = Sua jogada deixa a carta alta { $enemy } na fileira, e sua melhor { $enemy-suited } é { $best }. Enterrá-la dá tempo de montar uma mão para ela.
capture-fault-missed =
    Você pode capturar { $target } com { $spent }, { $high ->
        [yes] e toda carta alta precisa ser capturada em algum momento.
       *[no] ganhando uma carta sem perder nenhuma.
    } Em vez disso, sua jogada entrega { $given } de vez.
capture-fault-high-first = Pegue { $target } enquanto sua mão consegue pagar: toda carta alta precisa ser capturada cedo ou tarde. Já { $taken }, dá para ceder.
capture-fault-lesser =
    { $high ->
        [yes] É preciso capturar as duas, mas { $target } exige { $worth }, e { $taken }, só { $less }. Pegue a mais difícil enquanto sua mão consegue pagar.
       *[no] { $target } valeria { $worth } no seu monte, e { $taken }, só { $less }.
    }
capture-fault-hurried = { $taken } pode esperar: a carta difícil é { $hard }, do naipe mais fraco de que você ainda precisa. Sacrificar { $given } enxuga seu monte e dá mais uma rodada de compra para ela.
capture-fault-builds = Sua melhor { $target-suited } é só { $best }, e ainda falta capturar { $high }. { $target } daria o reforço que falta.
capture-fault-follow-up = A melhor jogada deixa { $kept } na sua mão, o bastante para capturar { $next } na próxima rodada.
capture-fault-overpaid = Você pode capturar { $target } com { $spent } e ficar com { $card } na mão para a próxima rodada.
capture-fault-clutter = { $taken } acrescenta pouco, pois você já tem { $best }. Entregar { $given } enxuga seu monte, e suas cartas fortes voltam mais cedo.
