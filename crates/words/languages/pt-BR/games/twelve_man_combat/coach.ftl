twelve-man-combat-faults =
    .kill = Chances de matar perdidas
    .twin = Cair na gêmea
    .line = Calcular pouco à frente
    .ace = Ases desperdiçados
    .hand = Guardar as cartas erradas

twelve-twin =
    { $surety ->
        [sure] Pelas cartas já vistas, { $rival-name } terá a gêmea de { $card } e poderá matar um soldado com ela.
        [never] { $rival-name } não tem como estar com a gêmea de { $card } no próximo turno.
       *[about] Em cerca de { $chance } das vezes, { $rival-name } terá a gêmea de { $card } e poderá matar um soldado com ela.
    }
twelve-unanswered =
    { $surety ->
        [sure] Pelas cartas já vistas,
       *[about] Em cerca de { $chance } das vezes,
    } { $rival-name } não terá resposta para { $card } e perderá um soldado.

twelve-explain-twin =
    { $card } é a gêmea da carta a responder e mata { $left ->
        [0] o último soldado { name-you.of-rival }.
       *[other] um soldado { name-you.of-rival }, que fica com { $left }.
    }
twelve-explain-only = { $card } é sua única resposta.
twelve-explain-ace =
    { $card } permite comprar de novo e jogar qualquer carta, mas { $aces ->
        [0] é o único ás da sua mão.
        [1] deixa um ás na sua mão.
       *[other] deixa { $aces } ases na sua mão.
    }
twelve-explain-keep =
    Você fica com { $suits ->
        [1] { $suits } naipe
       *[other] { $suits } naipes
    }{ $ace ->
        [yes] {" "}e um ás
       *[no] {""}
    } para a próxima resposta.

twelve-fault-kill = { $better } é a gêmea da carta a responder e mata na hora um soldado { name-you.of-rival }. { $played } deixa isso passar.
twelve-fault-safer =
    { $surety ->
        [never] A gêmea de { $better } não pode estar lá.
       *[about] Com { $better }, o risco é de cerca de { $chance }.
    }
twelve-fault-escape = Já { $better } permite comprar de novo e jogar qualquer carta.
twelve-fault-answered =
    { $surety ->
        [never] { $played } com certeza terá resposta.
       *[about] Com { $played }, a chance é de cerca de { $chance }.
    }
twelve-within =
    { $turns ->
        [1] em um turno de cada
       *[other] em até { $turns } turnos de cada
    }
twelve-fault-forced =
    O lugar de cada carta é conhecido e, com as melhores jogadas, { $played } custa { $men ->
        [1] um soldado
       *[other] { $men } soldados
    } de saldo em relação a { $better }, { twelve-within }.
twelve-fault-likely =
    { $played } deixa um saldo de soldados pior que { $better }, { twelve-within }, em { $count } de { $all } distribuições compatíveis com as cartas vistas.{ $other ->
        [0] {""}
       *[other] {" "}Só se sai melhor em { $other }.
    }
twelve-fault-lead = { $better } libera você para jogar { $card }.
twelve-line =
    { $cut ->
        [yes] Uma dessas linhas começa com { $cards-commas }, e no fim { $end }.
       *[no] Uma dessas linhas é { $cards-commas }: { $end }.
    }
twelve-line-end =
    .killed = { $rival-name } mata com a gêmea do seu { $card }
    .stuck = você não tem resposta para { $card }
    .kills = você mata com seu { $card }
    .sticks = { $rival-name } não tem resposta para { $card }
twelve-fault-ace =
    Você pode jogar { $better } e guardar { $played }{ $left ->
        [0] , seu único ás. Ele
       *[other] {"."} Cada ás
    } salva um soldado quando não há outra resposta.
twelve-fault-last = { $played } é a última { suit } da sua mão, sem contar ases.
twelve-fault-cover = Depois de { $played }, sua mão responde, sem usar ás, a { $count } das 36 cartas comuns; depois de { $better }, a { $more }.
twelve-fault-ambush = { $rival-name } terá a gêmea de { $played } em até { $count } compras. Guarde a sua, e você poderá matar quando a outra for jogada.
