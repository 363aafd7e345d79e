twelve-man-combat-faults =
    .kill = Ocasiones perdidas de derribar un soldado
    .twin = Exponerse a una gemela
    .line = No mirar lo bastante lejos
    .ace = Ases malgastados
    .hand = Guardar las cartas equivocadas

## What the rival can do about $card

twelve-twin =
    { $surety ->
        [sure] Por las cartas que han salido, { $rival-name } tendrá la gemela de { $card } y podrá matarte un soldado.
        [never] { $rival-name } no puede tener la gemela de { $card } en el próximo turno.
       *[about] Cerca del { $chance } de las veces, { $rival-name } tendrá la gemela de { $card } y podrá matarte un soldado.
    }
twelve-unanswered =
    { $surety ->
        [sure] Por las cartas que han salido, { $rival-name } no puede tener respuesta a { $card } y pierde un soldado.
       *[about] Cerca del { $chance } de las veces, { $rival-name } no tendrá respuesta a { $card } y perderá un soldado.
    }

## What a card does and risks

twelve-explain-twin =
    { $left ->
        [0] { $card } es la gemela de la carta por responder, así que mata al último soldado de { $rival-name }.
       *[other] { $card } es la gemela de la carta por responder, así que mata a un soldado de { $rival-name }, que se queda con { $left }.
    }
twelve-explain-only = { $card } es tu única respuesta.
twelve-explain-ace =
    Con { $card } vuelves a robar y juegas cualquier carta, pero { $aces ->
        [0] es el único as de tu mano.
        [one] te quedas con un as en la mano.
       *[other] te quedas con { $aces } ases en la mano.
    }
twelve-explain-keep =
    Conservas { $suits ->
        [one] { $suits } palo
       *[other] { $suits } palos
    }{ $ace ->
        [yes] {" "}y un as
       *[no] {""}
    } para tu próxima respuesta.

## Why one card is worse than another

twelve-fault-kill = { $better } es la gemela de la carta por responder, así que mata en el acto a un soldado de { $rival-name }. Con { $played } dejas pasar la ocasión.
twelve-fault-safer =
    { $surety ->
        [never] La gemela de { $better } no puede estar en su mano.
       *[about] Con { $better }, el riesgo ronda el { $chance }.
    }
twelve-fault-escape = En cambio, con { $better } vuelves a robar y juegas cualquier carta.
twelve-fault-answered =
    { $surety ->
        [never] Para { $played } seguro que tiene respuesta.
       *[about] Con { $played }, la probabilidad ronda el { $chance }.
    }
twelve-within =
    { $turns ->
        [one] en un turno por bando
       *[other] en { $turns } turnos por bando
    }
twelve-fault-forced =
    Se sabe dónde está cada carta y, con el mejor juego, { $played } te cuesta { $men ->
        [one] un soldado
       *[other] { $men } soldados
    } de diferencia frente a { $better } { twelve-within }.
twelve-fault-likely =
    { $other ->
        [0] { $played } te deja peor en soldados que { $better } { twelve-within }, en { $count } de { $all } repartos que encajan con lo visto.
       *[other] { $played } te deja peor en soldados que { $better } { twelve-within }, en { $count } de { $all } repartos que encajan con lo visto. Solo sale mejor en { $other }.
    }
twelve-fault-lead = { $better } te permite jugar después { $card }.
twelve-line =
    { $cut ->
        [yes] Una de esas líneas empieza con { $cards-commas }, y al final { $end }.
       *[no] Una de esas líneas es { $cards-commas }: { $end }.
    }
twelve-line-end =
    .killed = { $rival-name } mata con la gemela de tu { $card }
    .stuck = no tienes respuesta a { $card }
    .kills = matas con tu { $card }
    .sticks = { $rival-name } no tiene respuesta a { $card }
twelve-fault-ace =
    { $left ->
        [0] Puedes jugar { $better } y guardar { $played }, tu único as. Te salva un soldado cuando no tienes otra respuesta.
       *[other] Puedes jugar { $better } y guardar { $played }. Cada as te salva un soldado cuando no tienes otra respuesta.
    }
twelve-fault-last = Sin contar los ases, { $played } es tu última carta de { suits }.
twelve-fault-cover = Tras { $played }, tu mano responde sin ases a { $count } de las 36 cartas normales; tras { $better }, a { $more }.
twelve-fault-ambush = { $rival-name } tendrá la gemela de { $played } en { $count } robos como mucho. Si guardas la tuya, podrás matar cuando la juegue.
