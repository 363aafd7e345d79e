commander-companion-attack = Toque em uma dourada sua e em um alvo vermelho.
commander-companion-compare =
    Virem as duas. O ás é { $low ->
        [yes] o menor.
       *[no] o maior.
    }
commander-companion-pick = Empate! Escolham uma dourada em segredo e toquem nela.
commander-companion-higher = Ganhei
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
