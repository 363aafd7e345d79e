## Making one

tournament-new = Neues Turnier
tournament-create = Erstellen
tournament-title = Titel
tournament-title-example = Clubabend
tournament-format = Modus
tournament-swiss = Schweizer
tournament-round-robin = Rundenturnier
tournament-knockout = K.-o.-Runde
tournament-real = Echte Karten
tournament-real-about = Niemand braucht ein Handy. Du trägst Namen und Ergebnisse ein.
tournament-seats = Spieler pro Tisch
tournament-games = Partien pro Match
tournament-games-suggested = { $count } (fair)
tournament-games-about = Bei { $count } beginnen alle gleich oft. Das dauert etwa { $minutes } Minuten.
tournament-cut = Danach K.-o.-Runde
tournament-cut-none = Nein
tournament-cut-best = Die besten { $count }
tournament-race = Wettlauf
tournament-race-about = Alle spielen dieselben Verteilungen: Es zählen die meisten Siege, dann die wenigsten Züge.
tournament-same-deal-field = Gleiche Karten an jedem Tisch
tournament-same-deal-about = Zusehen geht erst nach dem Ende der Runde.
tournament-rounds = Runden
tournament-rounds-automatic = Automatisch
tournament-break = Pause zwischen Runden
tournament-break-none = Keine
tournament-break-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
tournament-break-open = Bis ich starte
tournament-listed = In der Lobby zeigen

## How it stands

tournament-untitled = Turnier: { $game }
tournament-same-deal = Gleiche Karten
tournament-then-cut = Danach K.-o.-Runde mit { $count }
tournament-tables-of = { $count }er-Tische
tournament-matches-of = { $count } Partien pro Match
tournament-paused = Die Turnierleitung hat das Turnier unterbrochen.
tournament-final =
    Endstand nach { $count } { $count ->
        [one] Runde
       *[other] Runden
    }
tournament-not-started = Nicht gestartet · { $count } Teilnehmer
tournament-on-break = Pause nach Runde { $round } von { $rounds }
tournament-round-of = Runde { $round } von { $rounds }
tournament-round-soon = Runde { $round } von { $rounds } in { $time }
tournament-round-playing =
    { tournament-round-of } · noch { $count } { $count ->
        [one] Partie
       *[other] Partien
    }
tournament-round-matches =
    { tournament-round-of } · noch { $count } { $count ->
        [one] Match
       *[other] Matches
    }
tournament-round-waits = Runde { $round } von { $rounds } beginnt, wenn ihre Spieler frei sind

## Taking part

tournament-join-too = Mitspielen
tournament-come-back = Zurückkehren
tournament-closed =
    { $knockout ->
        [yes] Nach der Auslosung nimmt eine K.-o.-Runde niemanden mehr auf.
       *[no] Nach dem Start nimmt ein Rundenturnier niemanden mehr auf.
    }
tournament-you-are-out = Du bist in der K.-o.-Runde ausgeschieden.
tournament-you-are-removed = Die Turnierleitung hat dich entfernt.
tournament-wait =
    Du bist dabei. Lass irgendeine Seite von Cardfray offen, dann wirst du an deinen { $started ->
        [yes] nächsten Tisch
       *[no] Tisch
    } gerufen.
tournament-wait-bye = Du hast in Runde { $round } ein Freilos. Lass irgendeine Seite von Cardfray offen, dann wirst du an deinen nächsten Tisch gerufen.
tournament-go-to-table = Zu deinem Tisch
tournament-leave = Gehen
tournament-leave-ask = Turnier verlassen?
tournament-leave-about =
    Eine laufende Partie verlierst du kampflos. { $closed ->
        [yes] Hast du weniger als die Hälfte deiner Partien gespielt, zählt keine davon. Zu
       *[no] Zu
    } einer späteren Runde kannst du zurückkehren.
tournament-leave-knockout = Du verlierst die übrigen Partien deines Matches und scheidest aus.
tournament-match-ended = Dein Match endete { $score }. { tournament-stay }
tournament-match-goes-on =
    Dein Match steht { $score }. Es folgt { $decider ->
        [yes] eine Stichpartie.
       *[no] eine weitere Partie.
    }
tournament-next-game =
    { $decider ->
        [yes] Zur Stichpartie
       *[no] Nächste Partie
    }
tournament-game-of = Partie { $number } von { $games }
tournament-decider = Partie { $number }, Stichpartie
tournament-match-standing =
    { $standing ->
        [ended] Das Match endete { $score }
        [ahead] Du führst { $score }
        [behind] Du liegst { $score } zurück
        [level] Gleichstand, { $score }
       *[watching] Das Match steht { $score }
    }
tournament-stay = Nach der Runde wirst du weitergeleitet.
tournament-you-win =
    { $count ->
        [one] Du hast das Turnier gewonnen!
       *[other] Du teilst dir den Turniersieg!
    }
tournament-wins =
    { $count ->
        [one] { $names } hat das Turnier gewonnen!
       *[other] Geteilter Turniersieg: { $names }
    }
tournament-many-win = Mehrere teilen sich den ersten Rang.
tournament-over = Das Turnier ist vorbei.
tournament-sealed = Jeder Tisch hat diese Verteilung. Karten und Züge bleiben daher bis zum Ende der Runde verborgen.

## Calls

tournament-call-table = Dein Tisch wartet.
tournament-call-start = Du kannst Runde { $round } starten.
tournament-call-open = Turnier öffnen
tournament-call-bye = Du hast in Runde { $round } ein Freilos.

## Its page

tournament-show-link = Zeig das deinen Spielern
tournament-standings = Tabelle
tournament-entrants = Teilnehmer
tournament-tables = Tische
tournament-standings-pages = Seiten der Tabelle
tournament-tables-pages = Seiten der Tische
tournament-round = Runde
tournament-round-numbered = Runde { $round }
tournament-invite = Einladen
tournament-invitation = Am Turnier teilnehmen
tournament-learn = Spiel lernen
tournament-projector = Beamer
tournament-failed = Dieses Turnier lässt sich nicht anzeigen
tournament-export = Export
tournament-export-standings = Tabelle als CSV
tournament-export-results = Ergebnisse als CSV
tournament-export-records = Mitschriften der beendeten Runden
tournament-scan = Scannen und los
tournament-type = Am Handy { $address } eingeben
tournament-bracket = Turnierbaum
tournament-last-rounds =
    { $left ->
        [0] Finale
        [1] Halbfinale
       *[other] Viertelfinale
    }
tournament-standings-failed = Diese Tabelle lässt sich nicht anzeigen

## The standings and the tables

tournament-gone =
    { $status ->
        [removed] entfernt
       *[left] gegangen
    }
tournament-empty = Noch ist niemand angemeldet.
tournament-points = Pkt.
tournament-knockout-points = KO
tournament-knockout-about = KO sind die Punkte aus der K.-o.-Runde. Sie zählen zuerst.
tournament-tie-breaks-lag =
    Bisherige Punkte. Die Spalten dahinter { $finished ->
        [0] werden am Ende von Runde { $round } berechnet.
       *[other] zeigen den Stand nach Runde { $finished }.
    }
tournament-tie-breaks = Feinwertung
tournament-tie-break =
    { $kind ->
        [same_seat] Platz
        [buchholz] Buch.
        [sonneborn_berger] SoBe
        [wins] Siege
        [companions] Tisch
        [turns] Züge
       *[left] Rest
    }
tournament-tie-break-about =
    { $name }: { $kind ->
        [same_seat] dein Abschneiden gegenüber allen, die bei jeder Verteilung deinen Platz hatten.
        [buchholz] Buchholz, die Punkte all deiner Gegner, mit den Ersatzwerten der FIDE für ungespielte Runden.
        [sonneborn_berger] Sonneborn-Berger, die Punkte aller, die du besiegt hast, und die Hälfte bei Remis.
        [wins] am Tisch gewonnene Partien oder Matches.
        [companions] der Punkteschnitt deiner Tischnachbarn, über die Runden summiert.
        [turns] die Züge, die deine Siege brauchten, wenigste zuerst.
       *[left] was bei deinen Niederlagen noch zu tun war, wenigstes zuerst; bei einer verpassten Runde alles.
    }
tournament-game = Partie { $number }
tournament-bye = Freilos
tournament-called-off = Abgebrochen
tournament-playing = Läuft
tournament-won = Sieg
tournament-lost = Verloren
tournament-not-counted = zählt nicht
tournament-corrected = korrigiert
tournament-forfeit = kampflos

## The organiser

tournament-start = Start
tournament-start-next = Nächste Runde starten
tournament-add-bot = Bot dazu
tournament-add-bot-about = Bei gerader Zahl hat niemand ein Freilos.
tournament-end-early = Beenden
tournament-call-off = Absagen
tournament-end-ask = Turnier beenden?
tournament-end-about = Laufende Partien werden abgebrochen, und die Tabelle ist endgültig.
tournament-end-yes = Beenden
tournament-remove = { $name } entfernen
tournament-remove-ask = { $name } entfernen?
tournament-remove-about = Die Person verliert eine laufende Partie kampflos und kann sich nicht wieder anmelden.
tournament-remove-yes = Entfernen
tournament-correct = Ändern
tournament-correct-title = Ergebnis korrigieren
tournament-correct-about = Das ändert das Ergebnis überall, aber keine Wertung. Eine laufende Partie endet.
tournament-winner = Sieg für { $name }
tournament-draw = Remis
tournament-no-score = Keiner punktet
