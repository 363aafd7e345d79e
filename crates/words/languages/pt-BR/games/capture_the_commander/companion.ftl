commander-companion-attack = Toque em uma dourada sua e na vermelha a atacar.
commander-companion-compare =
    Virem as duas. O ás é { $low ->
        [yes] baixo.
       *[no] alto.
    }
commander-companion-pick = Empate! Escolham uma dourada em segredo e toquem.
commander-companion-higher = A minha é maior
commander-companion-tie = Empate
commander-companion-slot =
    { $commander ->
        [yes] Comandante
       *[no] Posto { $slot }
    }: { $state ->
        [lit] pode atacar
        [target] pode ser atacado
        [pick] pode ser escolhido
        [picked] na batalha
        [gone] capturado
       *[dim] não pode ser escolhido
    }
