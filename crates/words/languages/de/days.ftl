days-only = nur eine Fernpartie hat Zugvorgaben und Mitteilungen
days-kind-order = hier keine Zugvorgabe
days-not-a-push-service = diese Adresse gehört nicht zum Push-Dienst eines Browsers
days-bad-push-keys = ein Abonnement braucht die Schlüssel p256dh und auth, wie der Browser sie geliefert hat

days-notice-start = Deine Partie mit { $others } kann beginnen.
days-notice-move = Du bist gegen { $others } am Zug.
days-notice-reminder =
    Du hast noch { $hours } { $hours ->
        [one] Stunde
       *[other] Stunden
    } für deinen Zug gegen { $others }.
days-notice-take-back = In deiner Partie mit { $others } wartet eine Zugrücknahme auf deine Antwort.
days-notice-rematch = Eine Revanche mit { $others } wartet auf deine Antwort.
days-notice-won = Du hast deine Partie gegen { $others } gewonnen.
days-notice-over = Deine Partie mit { $others } ist vorbei.
