## Stepping through it

replay-title = Replay · { $game }
replay-menu = Züge und Auswertung
replay-not-opened = Diese Partie lässt sich nicht nachspielen
replay-dealt = Die Karten sind gegeben.
replay-controls = Replay
    .first = Erster Zug
    .previous = Voriger Zug
    .next = Nächster Zug
    .last = Letzter Zug
    .play = Abspielen
    .pause = Pause
    .slider = Zug
replay-place = Zug { $number } von { $count }
    .short = { $number } / { $count }
replay-seen-as = Sicht
    .all = Alles offen
replay-moves = Züge
    .deal = Das Geben
    .move = { $number }. { $move }
replay-copy-link = Link kopieren
    .done = Link zu Zug { $number } kopiert.
replay-download = Download

## Playing on

replay-play-on = Ab hier weiterspielen
    .title = Ab Zug { $number } weiterspielen
    .seat = Platz übernehmen von
    .against = Gegen
    .start = Spielen
    .over = Hier ist die Partie vorbei. Geh mindestens einen Zug zurück, um weiterzuspielen.
replay-played-as = Du warst
replay-so-far = Bisher
    .link = Züge nachspielen

## The review

replay-review = Auswertung
    .start = Partie auswerten
    .busy = Deine Züge werden geprüft…
    .caption = Die Gewinnchance eines starken Bots auf deinem Platz, beurteilt nach deinem Wissen.
    .faultless = Keiner deiner Züge fällt als Fehler auf.
    .again =
        { $count ->
            [one] Einen Fehler üben
           *[other] { $count } Fehler üben
        }
replay-accuracy = Genauigkeit
    .counts =
        { $mistakes ->
            [0] Kein Fehler
            [one] Ein Fehler
           *[other] { $mistakes } Fehler
        } bei { $choices ->
            [one] einer Entscheidung
           *[other] { $choices } Entscheidungen
        }
replay-luck =
    { $cause ->
        [own] Deine eigenen Entscheidungen zählten in dieser Partie am meisten.
        [rival] Die Fehler deines Gegners zählten in dieser Partie am meisten.
        [luck]
            Das Glück zählte in dieser Partie am meisten, und es war { $helped ->
                [yes] auf deiner Seite.
               *[no] gegen dich.
            }
       *[rest]
            Das Glück und das Spiel der anderen zählten am meisten, und zwar { $helped ->
                [yes] zu deinen Gunsten.
               *[no] gegen dich.
            }
    }
    .little = Weder Glück noch Fehler haben in dieser Partie viel geändert.
    .start = Deine Chance zu Beginn
    .end = Am Ende
    .cause =
        { $cause ->
            [own] Deine Züge
            [rival] Züge des Gegners
            [luck] Glück
           *[rest] Glück und fremde Züge
        }
    .change =
        { $way ->
            [gain] +{ $size }
            [loss] −{ $size }
           *[none] { $size }
        } { $size ->
            [one] Punkt
           *[other] Punkte
        }
    .splitting = Auch dein Gegner wird geprüft, um Können von Glück zu trennen…
    .unsplit = Das Spiel deines Gegners ließ sich nicht beurteilen.
replay-mistake = Dein Zug war „{ $played }“. Besser war „{ $better }“.
    .move = Zug { $number }
    .cost =
        { $points ->
            [one] −{ $points } Punkt
           *[other] −{ $points } Punkte
        }
    .played = Gespielt: { $played }
    .better = Besser: { $better }
replay-turning-point = Der Wendepunkt kam mit Zug { $number }: Deine Chance ging von { $from } auf { $to }.
replay-graph = Die Gewinnchance begann bei { $first }, lag zwischen { $least } und { $most } und endete bei { $last }.

## The solver

replay-solver = War ein Sieg möglich?
    .start = Löser fragen
    .busy = Verteilung wird durchsucht…
    .no = Nein. Jede Variante dieser Verteilung verliert, selbst wenn alle Karten bekannt sind.
    .gave-up = Der Löser hat aufgegeben: Er fand keinen Sieg, konnte aber keinen ausschließen.
    .yes = Ja, wenn man die Reihenfolge nach jedem Mischen kennt.
    .show = Den Sieg durchgehen
replay-winning-line = Ein Gewinnweg
    .back = Zu meiner Partie
replay-solution = Lösung { $number }
    .try = Probieren
