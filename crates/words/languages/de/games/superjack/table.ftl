superjack-step-main = Haupt 1
superjack-step-blocks = Blocken
superjack-step-damage = Schaden
superjack-step-second-main = Haupt 2
superjack-step-end = Ende

superjack-label-gem = Juwel
superjack-label-superjack = Superjack
superjack-label-doomed = Stirbt
superjack-label-tapped = Getappt
superjack-label-untrained = Ungeübt
superjack-label-charged = Sturm
superjack-label-stolen = Gestohlen
superjack-label-next = Zuerst

superjack-feat-your-turn = Dein Zug
superjack-feat-countered = Gekontert!
superjack-feat-stolen = Gestohlen!
superjack-feat-knocked-out = Besiegt!

superjack-empty-creatures = Keine Kreaturen
superjack-empty-gems = Keine Juwelen
superjack-empty-hand = Keine Handkarten

superjack-folded-creatures = { $zone }: { $count }
superjack-folded-gems = { $zone }: { $facts-semicolons }
superjack-folded-colour =
    { $colour ->
        [red] Rot
       *[black] Schwarz
    } { $ready } von { $all } bereit{ $mined ->
        [0] {""}
       *[other] , dazu { $mined } geschürft
    }
superjack-folded-hand = { $count } auf der Hand
