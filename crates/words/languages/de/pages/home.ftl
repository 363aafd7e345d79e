home-seats = Plätze
home-players = Spieler
home-seat = Platz { $number }
    .name = Name auf Platz { $number }
home-name = Name
home-seat-here = An diesem Gerät
home-seat-invited = Gast, per Link

home-deal = Verteilung
home-deal-number = Nummer
    .about = Dieselbe Nummer gibt immer dieselben Karten.
    .random = Zufällig
home-winnable = Sicher lösbar
    .about = Bot Schwer hat diese Verteilung ohne Spicken gewonnen.
home-start = Geben
    .busy = Mischen…
    .invite = Einladung erstellen

home-online = Online
    .more = Warten und Plätze
home-clock = Uhr
    .about = Bedenkzeit je Spieler für die ganze Partie.
    .or-days = Zeit für die ganze Partie oder Tage pro Zug.
    .none = Keine
    .setting = { $minutes } Min. + { $seconds } s
home-patience = Auf Abwesende warten
    .about = Danach dürfen die anderen den Sieg beanspruchen.
home-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
home-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
home-seat-at-random = Plätze auslosen

home-rules-usual = Unsere üblichen Regeln. „Original“ folgt wörtlich der Anleitung.
home-rules-dropped = Mit diesen Regeln nicht möglich und auf Standard zurückgesetzt: { $changes }.
home-rated = Gewertet
    .about = Standard oder Original, mit ausgelosten Plätzen. Ohne Tipp und Rücknahme; wer einen Tag fehlt, verliert.
home-other-rated = Andere gewertete Partie aufgeben?
    .warning = Du hast eine gewertete Partie { $game } nicht beendet. Beginnst du eine neue, ist sie verloren.
    .yes = Aufgeben

home-daily-played =
    { $result ->
        [won] Heute Sieg
        [drawn] Heute remis
       *[lost] Heute verloren
    }
home-daily-begun = Fortsetzen
home-daily-ready = Bereit
home-daily-streak = { $state } · Serie { $days }

home-called-off = Abgebrochen
home-drawn = Remis
home-nobody-won = Kein Sieger
home-won-by = Sieg für { $name }
home-own-result =
    { $result ->
        [won] Gewonnen
        [drawn] Remis
       *[lost] Verloren
    }
home-lost-by =
    { $exit ->
        [time] Zeit überschritten
        [left] Zu lange weg
        [removed] Du wurdest entfernt
       *[resigned] Aufgegeben
    }: verloren
home-others-play-on =
    { $exit ->
        [resigned] Aufgegeben
        [time] Zeit überschritten
        [left] Zu lange weg
        [removed] Du wurdest entfernt
       *[rules] Du bist raus
    }; die anderen spielen weiter
home-waiting = Warten auf Spieler
home-stood-in = Ein Bot spielt für dich
home-your-move = Dein Zug
home-their-move = Warten auf { $names }
home-your-move-by = Dein Zug, noch { $time }
home-unread = Neue Nachricht
home-paste-link = Link einfügen
home-asks-take-back = { $name } bittet um Zugrücknahme
home-asks-rematch = { $name } möchte Revanche
home-awaits-rematch = Warten auf Revanche
home-unseated = Nicht mehr dein Platz
home-company =
    { $seated ->
        [yes] mit { $names-commas }
       *[no] { $names-commas }
    }
home-stale = Der Server ist nicht erreichbar. Diese Liste kann veraltet sein.

home-decline-rematch = Revanche in { $game } ablehnen
home-withdraw-rematch = Von der Revanche in { $game } zurücktreten
home-dismiss = Diese Partie { $game } ausblenden
home-withdraw = Von dieser Einladung zu { $game } zurücktreten
    .question = Zurücktreten?
    .warning = Stammt die Einladung von dir, gilt ihr Link nicht mehr.
    .yes = Zurücktreten
home-forget = Diese Partie { $game } verwerfen
    .question = Partie verwerfen?
    .warning = Dieser Browser verliert seinen Platz am Tisch.
    .by-the-day = Dieser Browser verliert seinen Platz am Tisch, und deine Zeit läuft ab.
    .daily = Beginnst du die heutige Partie neu, gilt sie als mit Hilfe gespielt.
    .yes = Verwerfen
