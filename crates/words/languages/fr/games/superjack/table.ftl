superjack-step-main = Phase 1
superjack-step-blocks = Blocage
superjack-step-damage = Dégâts
superjack-step-second-main = Phase 2
superjack-step-end = Fin

superjack-label-gem = Gemme
superjack-label-superjack = Superjack
superjack-label-doomed = Meurt
superjack-label-tapped = Engagée
superjack-label-untrained = Novice
superjack-label-charged = Charge
superjack-label-stolen = Volée
superjack-label-next = 1er

superjack-feat-your-turn = À vous
superjack-feat-countered = Contré !
superjack-feat-stolen = Volée !
superjack-feat-knocked-out = K.-O. !

superjack-empty-creatures = Aucune créature
superjack-empty-gems = Aucune gemme
superjack-empty-hand = Main vide

superjack-folded-creatures = { $zone } : { $count }
superjack-folded-gems = { $zone } : { $facts-semicolons }
superjack-folded-colour =
    { $colour ->
        [red] rouges
       *[black] noires
    } dégagées : { $ready } sur { $mined ->
        [0] { $all }
       *[other] { $all }, et { $mined } d’énergie minée
    }
superjack-folded-hand = { $count } en main
