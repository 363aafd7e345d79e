## Names

# A name, which never inflects.
lab-bot =
    { $level ->
        [random] Zufall
        [easy] Leicht
        [medium] Mittel
        [level] Stufe
       *[hard] Schwer
    }{ $suffix }
lab-against = { $bot } gegen { $rival }
lab-players = Spieler
lab-quoted = „{ $name }“
lab-games =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
lab-ending-won = gewonnen
lab-ending-lost = verloren
lab-ending-drawn = remis
lab-ending-resignation = Aufgabe
lab-sample-typical = Eine typische Partie
lab-sample-shortest = Die kürzeste
lab-sample-longest = Die längste
lab-sample-liveliest = Die meisten Führungswechsel

## Figures

lab-estimate = { $value } ({ $low } bis { $high })
lab-signed =
    { $negative ->
        [yes] -{ $size }
       *[no] +{ $size }
    }
lab-difference-points = { $value } Punkte ({ $low } bis { $high })
lab-no-difference = kein klarer Unterschied ({ $low } bis { $high })

## What a comparison counts. Each is alike in the nominative and the accusative.

lab-figure-games-won = gewonnene Partien
lab-figure-first-seat = Siege von Platz 1
lab-figure-bot = Siege von { $bot }
lab-figure-draws = Remis
lab-figure-starter = Siege des Startspielers
lab-figure-starter-index = Siege des Startspielers (ausgeglichen = 100)
lab-figure-bot-index = Siege von { $bot } (ausgeglichen = 100)
lab-figure-comebacks = Aufholjagden
lab-figure-ending = das Ende „{ $ending }“
lab-figure-turns = ganze Züge pro Partie
lab-figure-moves = Züge pro Partie

## The search for a fair game

lab-stage-round =
    Runde { $round } von { $rounds }: { $candidates } { $candidates ->
        [one] Kandidat
       *[other] Kandidaten
    }
lab-stage-fresh = Die besten, auf neuen Verteilungen
lab-stage-strong = Die besten, mit stärkerem Bot
lab-result =
    { $changes-count ->
        [0] mit unveränderten Regeln
       *[other] mit { $changes }
    } gewinnt { $solitaire ->
        [yes] der Spieler
       *[no] der Startspieler
    } { $share }, wenn Bot { $bot } spielt
lab-verdict-no-games = Es wurde noch keine Partie gespielt.
lab-verdict-unconfirmed = Bisher am fairsten, noch unbestätigt: { $result-capital }.
lab-verdict-outside-limits = Innerhalb der Längengrenzen wurde kein Spiel gefunden. Am nächsten dran: { $result-capital }.
lab-verdict-no-help =
    Keine der Änderungen hilft, soweit diese Partien zeigen. { $result-capital }. { $outcome ->
        [fair] Das ist bis auf einen Punkt ausgeglichen.
        [unfair] Das ist nicht ausgeglichen.
       *[unsure] Das kann durchaus ausgeglichen sein.
    }
lab-verdict-fair = Ein faires Spiel: { $result-capital }.
lab-verdict-unsure = Es kann fair sein, aber das zeigen erst mehr Partien: { $result-capital }.
lab-verdict-unfair = Es wurde kein faires Spiel gefunden. Am fairsten: { $result-capital }.
lab-verdict-strong =
    Mit dem stärkeren Bot { $bot } sind es { $share }. { $uneven ->
        [yes] Das ist nicht ausgeglichen.
       *[no] Das kann durchaus ausgeglichen sein.
    }

## Refusals

lab-one-bot-a-seat = { $game } ist für { $players }, also nenne einen Bot je Platz, nicht { $given }
lab-too-many-values = { $key } hat zu viele Werte: erlaubt sind höchstens { $most }
lab-varied-twice = { $key } wird doppelt variiert: gib die Werte zusammen an, etwa { $key }=A,B
lab-range-backward = ein Bereich läuft aufwärts: schreibe { $setting }
lab-needs-two-values = ein Vergleich braucht mindestens zwei Werte, etwa { $key }=A,B
lab-grid-too-large = dieses Raster hat { $size } Kombinationen, erlaubt sind höchstens { $most }: gib weniger Werte an oder versuche cardfray balance
lab-too-many-candidates = das sind mehr als { $most } Spiele zur Auswahl: erlaube weniger Regeln, Werte oder Änderungen
lab-nothing-to-search = keine Hausregel darf sich ändern, also gibt es nichts zu suchen
lab-players-fixed = eine Suche behält ihre Spielerzahl: variiere nur Hausregeln
lab-limits-crossed = die Mindestzahl an Zügen liegt über der Höchstzahl
lab-too-many-games = eine Suche spielt höchstens eine Milliarde Partien
lab-bot-not-offered = die Laborseite spielt mit easy, medium oder hard:100
lab-unfit-state = dieser Zustand stammt nicht aus einer Antwort auf dieselbe Anfrage: beginne ohne ihn neu
lab-not-totals = das ist keine Datei von --totals: { $cause }
lab-unfit-totals = das ist keine Datei von --totals: ihre Summen passen nicht zu ihren Partien
lab-other-release = diese Summen stammen von Version „{ $theirs }“, nicht von { $ours }
lab-nothing-to-merge = es gibt nichts zusammenzuführen
lab-different-runs = das sind verschiedene Simulationen: „{ $first }“ und „{ $second }“
lab-ranges-overlap = die Bereiche überschneiden sich: Partie { $index } liegt in zweien
lab-games-missing = es fehlen Partien: spiele { $options }
lab-cannot-write = { $path } kann nicht geschrieben werden
lab-cannot-write-csv = die CSV-Datei kann nicht geschrieben werden
lab-no-thread = es lässt sich kein Thread starten
