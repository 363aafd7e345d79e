target-table-throw = Werfen
target-table-rotate = Drehen
target-table-suggest = Zielvorschlag
target-table-hand = Karte werfen
target-table-grip = Wurfbereich
target-table-collect = Sammeln
target-table-keys = Pfeiltasten zielen, Q und E drehen, S macht einen Vorschlag, Enter wirft.
target-table-gestures = Wische nach oben: je schneller, desto weiter. Oder drücke auf eine Stelle und lass los.
target-table-stop-first = Halte vor dem Loslassen kurz an
target-table-flick-up = Wische nach oben und lass in der Bewegung los

target-table-good-length = Gute Länge
target-table-little-hard = Etwas zu fest
target-table-little-soft = Etwas zu sanft
target-table-too-hard = Zu fest
target-table-too-soft = Zu sanft

target-table-floor = { $label }, { $count } übrig
target-table-captured = erobert: { $name }
target-table-suggestion = { $label }. { $preview }
target-table-aim-close = Zielpunkt { $x }, { $y }, um { $angle } Grad gedreht. Ziele in der Nähe: { $count }.
target-table-aim-wide =
    Zielpunkt { $x }, { $y }, um { $angle } Grad gedreht. Das nächste Ziel liegt { $across } weiter { $side ->
        [left] links
       *[right] rechts
    }, { $along } weiter { $depth ->
        [nearer] vorn
       *[further] hinten
    }.

target-table-cards = Karten
target-table-get-ready =
    { $away-count ->
        [0] Achtung
       *[other] Achtung: Warten auf { $away }
    }
target-table-paused =
    { $away-count ->
        [0] Pause
       *[other] Pause: Warten auf { $away }
    }
target-table-go = Los!
target-table-collecting = Sammeln…

target-table-hit =
    { $count ->
        [1] Treffer!
        [2] Doppeltreffer!
       *[other] { $count } auf einmal!
    }
target-table-cleared = Alles getroffen!

target-table-practice = Üben
target-table-practice-mat = Übungsteppich
target-table-nothing-counts = Hier zählt nichts.
target-table-hits = Treffer: { $hits } von { $throws }
