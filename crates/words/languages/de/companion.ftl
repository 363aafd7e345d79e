companion-end-turn = Zug beenden
companion-i-won = Gewonnen
companion-won =
    { $points-is ->
        [none] { $seat } gewinnt!
       *[other] { $seat } gewinnt! Punkte: { $points }
    }
companion-lost = Diesmal gewinnen die Karten.
companion-drawn = Die Partie endet remis.

companion-not-now = das lässt sich jetzt nicht eingeben
companion-too-long = eine Partie hat höchstens { $most } Eingaben, also beginne eine neue
companion-long-name = ein Name hat höchstens { $most } Zeichen
