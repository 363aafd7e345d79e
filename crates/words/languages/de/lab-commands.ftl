## A simulation

simulate-heading =
    { $games } { $games ->
        [one] Partie
       *[other] Partien
    } { $game }, gespielt von { $bots }{ $rules-count ->
        [0] {""}
       *[other] , mit { $rules }
    }, Seed { $seed }
simulate-stopped = Vorzeitig gestoppt. Den Rest spielst du mit --from { $index }.
simulate-wins = Siege
simulate-wins-by-seat = Siege nach Platz
simulate-seat = Platz { $number }
simulate-drawn = remis
simulate-starter = Der Startspieler holt { $share } der Siege.
simulate-ladder = Leiter
simulate-compared = Nach „{ $rule }“: { $figure }
simulate-grid =
    Das Raster: { $solitaire ->
        [yes] gewonnene Partien
       *[no] Sieganteil des Startspielers
    } und Züge pro Partie
simulate-length = Züge pro Partie: { $moves }.
simulate-intervals = In Klammern stehen 95-%-Intervalle.
simulate-time =
    { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    } in { $seconds } s gespielt.
simulate-no-ctrl-c = auf Strg+C kann nicht gewartet werden

## A search for a fair game

balance-stage =
    { $stage }, { $deals } { $deals ->
        [one] Verteilung
       *[other] Verteilungen
    }
balance-heading =
    { $candidates } Kandidaten für { $game }, in { $games } { $games ->
        [one] Partie
       *[other] Partien
    }
balance-start =
    Ausgehend von { $rules-count ->
        [0] den Standardregeln
       *[other] { $rules }
    }, für { $players }, gespielt von { $bot }.
balance-stopped = Vorzeitig gestoppt.
balance-in-search = In der Suche
balance-fresh = Auf neuen Verteilungen
balance-no-better = Kein Nutzen belegt
balance-column-changes = Änderungen
balance-column-bot = Bot
balance-column-games = Partien
balance-column-wins =
    { $players ->
        [1] gewonnen
        [2] Startspieler siegt
       *[other] Siege, ab Startspieler
    }
balance-changes =
    { $changes-count ->
        [0] keine
       *[other] { $changes-commas }
    }
balance-shares = { $shares-commas }
balance-report = Für einen Bericht über den ersten:
