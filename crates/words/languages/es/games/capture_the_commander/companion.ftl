commander-companion-attack = Toca una carta dorada tuya y una roja para atacarla.
commander-companion-compare =
    { $low ->
        [yes] Se voltean las dos. El as es bajo.
       *[no] Se voltean las dos. El as es alto.
    }
commander-companion-pick = ¡Empate! Elige en secreto una dorada y tócala a la vez que tu rival.
commander-companion-higher = Gana la mía
commander-companion-tie = Empate
commander-companion-slot =
    { $commander ->
        [yes] Comandante
       *[no] Casilla { $slot }
    }: { $state ->
        [lit] puede atacar
        [target] se puede atacar
        [pick] se puede elegir
        [picked] en la batalla
        [gone] capturada
       *[dim] no se puede elegir
    }
