run-place =
    { $stage ->
        [0] Feldzug beendet
       *[other] Etappe { $stage } von { $stages }
    }
run-stars-held = ★ { $stars } von { $most }
run-title = Etappe { $stage }
run-next = Nächste Etappe
run-try-again = Noch mal
run-play = Etappe { $stage } spielen
run-path = Der Feldzug
    .about = { $stars } von { $most } Sternen. Wiederhole Etappen für mehr.
    .open = Alle Etappen
run-stage = Etappe { $stage }: { $stars } von 3 Sternen
    .locked = Etappe { $stage }: Gewinne erst die vorige

run-par = Par und Sterne
run-stars = { $stars } von 3 Sternen
run-terms = Par sind { $par } Runden, die Bestleistung des Bots mit diesen Karten. Dafür gibt es drei Sterne, für einen Sieg in { $near } zwei.
    .behind =
        Par ist außer Reichweite, denn jeder Feind kostet eine Runde. Du kannst noch { $stars ->
            [one] einen Stern
           *[other] { $stars } Sterne
        } holen.
    .helped = Ein Sieg mit Hilfe bringt einen Stern.
    .no-par = Der Bot fand hier keinen Sieg, also gibt es kein Par. Jeder Sieg bringt drei Sterne.
run-rounds =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
    .against-par = { run-rounds } · Par { $par }
run-next-star = Ein Sieg in { run-rounds } bringt noch einen Stern.
run-cleared = { $done } von { $all } Feinden abgeräumt
