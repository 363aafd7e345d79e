commander-companion-attack = Touchez une de vos cartes dorées, puis une rouge.
commander-companion-compare =
    { $low ->
        [yes] Retournez-les. L’As est faible.
       *[no] Retournez-les. L’As est fort.
    }
commander-companion-pick = Égalité ! Choisissez une carte dorée en secret, puis touchez-la.
commander-companion-higher = J’ai plus fort
commander-companion-tie = Égalité
commander-companion-slot =
    { $commander ->
        [yes] Commandant
       *[no] Case { $slot }
    } : { $state ->
        [lit] peut attaquer
        [target] cible possible
        [pick] renfort possible
        [picked] en duel
        [gone] carte capturée
       *[dim] indisponible
    }
