train-answer = Antwort
train-options = Optionen
train-earlier = Frühere Züge zeigen
train-right = Richtig! Kein Zug ist klar besser.
train-wrong = Leider nein: Deine Chance fiele von { $from } auf { $to }. { $reason }
train-near = Knapp, aber es gibt einen besseren Zug.
train-best = Am besten: { $move }
train-guide = Strategietipps

train-title = Fehler üben
    .failed = Diese Stellung lässt sich nicht öffnen
train-question = Hier lagst du falsch. Finde einen besseren Zug.
train-left = Noch { $count }
train-next = Weiter
    .last = Fertig
train-returns =
    Diese Stellung kommt { $days ->
        [0] heute noch einmal.
        [1] morgen wieder.
       *[other] in { $days } Tagen wieder.
    }
train-unreadable = Ein Fehler ließ sich nicht öffnen und wurde übersprungen. { $reason }
train-none = Noch nichts zu üben
    .about = Beende eine Partie und öffne ihre Auswertung. Deine Fehler warten dann hier und kehren über die Tage wieder, bis du sie im Griff hast.
    .here = Keine solchen Fehler gespeichert
train-done = Das war’s erst mal
    .next =
        Der nächste Fehler kommt { $days ->
            [0] noch heute
            [1] morgen
           *[other] in { $days } Tagen
        } wieder.
    .chosen = Diese hast du durch
    .guides = Strategietipps
train-due =
    { $count } Fehler { $count ->
        [one] ist
       *[other] sind
    } fällig
    .short = { $count } fällig
    .none = Nichts ist fällig

train-accuracy = Genauigkeit
    .game = Spiel
    .all = Alle Spiele
    .latest =
        { $count ->
            [one] { $accuracy } in deiner einzigen ausgewerteten Partie.
           *[other] { $accuracy } im Schnitt deiner letzten { $count } ausgewerteten Partien.
        }
    .chart = Deine Genauigkeit in jeder ausgewerteten Partie, von { $first } in der ersten bis { $last } in der letzten.
train-recurring = Häufige Fehler
    .none = Keine Fehlerart kam zweimal vor.
    .times = { $count }-mal
train-imported =
    Es gibt { $count } { $count ->
        [one] weiteren Fehler
       *[other] weitere Fehler
    } zum Üben.
