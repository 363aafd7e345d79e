## Headings and notes

help-heading-usage = Aufruf:
help-heading-commands = Befehle
help-heading-arguments = Argumente
help-heading-options = Optionen
help-heading-limits = Grenzen je Client
help-heading-club = Der Club
help-exit-status = Exit-Status: 0 erledigt, 1 Eingabe abgelehnt, 2 falscher Aufruf.
help-note-env = [Umgebung: { $name }]
help-note-alias = [Alias: { $name }]
help-note-default = [Standard: { $value }]
help-note-values = [mögliche Werte: { $values-commas }]
help-placeholder =
    .ADDR = ADRESSE
    .CODE = CODE
    .COMMAND = BEFEHL
    .DAYS = TAGE
    .DIR = ORDNER
    .FILE = DATEI
    .GAME = SPIEL
    .ID = ID
    .INDEX = INDEX
    .KEY = SCHLÜSSEL
    .LEVEL = STUFE
    .NAME = NAME
    .NET = NETZ
    .OPTIONS = OPTIONEN
    .PATH_OR_URL = PFAD_ODER_URL
    .PLAYER = SPIELER
    .SHELL = SHELL
    .TAG = KÜRZEL
    .URL = URL
    .VALUE = WERT
    .WHEN = WANN

## Wrong usage

help-try = Mehr dazu unter „--help“.
help-unknown-argument = unerwartetes Argument „{ $argument }“{ did-you-mean }
help-unknown-command = „{ $command }“ ist kein Befehl{ did-you-mean }
help-unknown-value = „{ $value }“ ist kein Wert für { $argument } (zur Wahl: { $known-commas }){ did-you-mean }
help-missing-command = ein Befehl fehlt (zur Wahl: { $known-commas })
help-missing-arguments =
    { $arguments-count ->
        [one] { $arguments } ist erforderlich
       *[other] { $arguments } sind erforderlich
    }
help-missing-value = { $argument } braucht einen Wert
help-bad-value = ungültiger Wert „{ $value }“ für { $argument }: { $reason }
help-bad-number = „{ $value }“ ist keine ganze Zahl, die { $argument } annimmt
help-extra-value = unerwarteter Wert „{ $value }“ für { $argument }
help-needs-equals = { $argument } braucht vor dem Wert ein Gleichheitszeichen
help-repeated = { $argument } darf nur einmal vorkommen
help-conflict = { $argument } geht nicht zusammen mit { $others-or }
help-not-text = ein Argument ist kein UTF-8-Text

## Arguments that several commands have

help-any =
    .help = Hilfe anzeigen
    .lang = Die Sprache der Ausgabe [Standard: die des Systems]
    .json = JSON ausgeben
    .game = Ein Spiel aus `cardfray games`
    .file = Eine .fray-Mitschrift oder - für die Standardeingabe
    .preset = standard, oder printed für das Spiel, wie es in der Anleitung steht
    .rule = Eine Hausregel, die der Voreinstellung vorgeht; wiederholbar
    .overwrite = Erlaubt --save, eine Datei mit anderem Inhalt zu ersetzen
    .seed = Legt jede Partie fest
    .threads = Wie viele Threads spielen [Standard: einer je Kern]
    .report = Einen Bericht für den Autor des Spiels schreiben, als eine HTML-Seite
    .totals = Die Rohsummen schreiben, für `cardfray merge`
    .database = Eine SQLite-Datei oder eine postgres://-URL [Standard: cardfray.db in deinem Datenordner]
    .player = ID oder Name des Spielers
    .id = Die ID des Turniers

## Playing and studying

help-cardfray = Wenig bekannte Kartenspiele lernen, spielen und untersuchen
    .version = Version anzeigen
help-help = Diese Hilfe oder die der genannten Befehle anzeigen
help-completions = Ein Skript zur Vervollständigung für deine Shell ausgeben
    .shell = Die Shell, für die es bestimmt ist
help-games = Die Spiele und ihre Hausregeln auflisten
help-rules = Die Regeln eines Spiels anzeigen
help-play = Im Terminal spielen oder eine gespeicherte Partie fortsetzen
    .subject = Ein Spiel aus `cardfray games` oder eine gespeicherte .fray-Mitschrift zum Fortsetzen
    .bots = Deine Gegner: random, easy, medium, hard, hard:ITERATIONEN, level:N, medium@1 oder hard@1; der letzte füllt alle übrigen Plätze [Standard: medium]
    .players = Wie viele Plätze es gibt [Standard: so wenige wie möglich]
    .people = Wie viele Personen sich diese Tastatur teilen [Standard: 1, oder eine je Name]
    .name = Der Name einer Person; wiederholbar
    .seat = Der Platz der ersten Person
    .deal = Die Verteilung mit dieser Nummer spielen
    .winnable = Bei einer Patience eine Verteilung spielen, die Bot Schwer ohne Spicken gewinnt
    .stops = Wann du in einem Spiel mit Passen gefragt wirst: wenn es meist darauf ankommt, auch am Ende jedes gegnerischen Zuges, oder bei jeder Gelegenheit
    .save = Wo die Partie nach jedem Zug gespeichert wird [Standard: in deinem Datenordner]
help-replay = Mitschriften nach den Regeln prüfen und den Stand jeder Partie nennen
    .files = .fray-Mitschriften oder - für die Standardeingabe
    .json = Je Mitschrift eine Zeile JSON ausgeben
    .show = Den Tisch nach jedem Zug zeigen, mit allen Karten offen
help-hint = Den nächsten Zug einer Mitschrift vorschlagen und begründen
    .bot = Der befragte Bot: random, easy, medium, hard, hard:ITERATIONEN, level:N, medium@1 oder hard@1
    .seed = Legt die Antwort des Bots fest
    .seat = Der beratene Platz, wenn mehrere ziehen dürfen [Standard: der mit der nächsten Zeile]
help-analyse = Die besten Züge am Ende einer Mitschrift ordnen, mit ihren Gewinnchancen
    .seat = Der Platz, dessen Wissen zählt [Standard: der mit der nächsten Zeile]
    .seed = Legt die Antwort fest
    .effort = Von 0 bis 3; jede Stufe macht etwa viermal so viel Arbeit
help-review = Die Gewinnchancen eines Spielers als Kurve zeigen und jeden Fehler finden
    .seat = Der ausgewertete Platz [Standard: der erste ohne Bot]
help-solve = Herausfinden, ob die Verteilung einer Patience zu gewinnen ist
    .subject = Eine Patience, mit --deal, oder eine .fray-Mitschrift, die ihre Verteilung nennt
    .deal = Die Nummer der Verteilung
    .rule = Eine Hausregel; wiederholbar
    .save = Die gewonnene Partie als Mitschrift schreiben

## The lab

help-simulate = Bots gegeneinander spielen lassen und über die Partien berichten
    .games = Wie viele Partien gespielt werden
    .bots = Ein Bot je Platz: random, easy, medium, hard, hard:ITERATIONEN, level:N, medium@1 oder hard@1 [Standard: medium auf so wenigen Plätzen wie möglich]
    .from = Der Index der ersten Partie, um einen Lauf in Bereiche zu teilen
    .compare = Auch jeden Wert einer Hausregel oder von `players` auf denselben Verteilungen spielen; wiederholbar
    .grid = Auch jede Kombination dieser Werte auf denselben Verteilungen spielen; für jede Regel wiederholen. 1..5 ist ein Bereich
    .forbid-games = Für einen Bericht wird jede Zugart in den Partien mit kleinerem Index verboten
    .ladder = Auch jede Stufe gegen jede niedrigere spielen lassen, oder diese Bots, den schwächsten zuerst
    .ladder-games = Die Leiter spielt nur die Partien mit kleinerem Index
    .records = Von jeder Partie eine .fray-Mitschrift in diesen Ordner schreiben
    .csv = Je Partie eine Zeile schreiben
help-balance = In den Hausregeln nach dem fairsten Spiel suchen
    .players = Wie viele mitspielen [Standard: so wenige wie möglich]
    .vary = Eine Hausregel, die sich ändern darf, mit allen oder diesen Werten; wiederholbar. 1..5 ist ein Bereich [Standard: alle, die die Fairness betreffen und nicht mit --rule gesetzt sind]
    .max-changes = Wie viele Regeln sich zugleich ändern dürfen
    .min-moves = Wie viele Züge eine Partie im Schnitt mindestens dauern muss
    .max-moves = Wie viele Züge eine Partie im Schnitt höchstens dauern darf
    .bot = Der Bot, der jeden Platz spielt
    .games = Wie viele Partien die Suche insgesamt spielt; die besten spielen dann je ein Achtel davon auf neuen Verteilungen
    .strong-bot = Der stärkere Bot, der die besten bestätigt
    .strong-games = Wie viele Partien er spielt
help-merge = Simulationen zusammenführen, die in Bereiche geteilt waren
    .files = Dateien von `cardfray simulate --totals`, für aufeinanderfolgende Bereiche

## Hosting

help-serve = Den Tisch im Browser starten; das tut auch `cardfray` allein
    .no-open = Den Browser nicht öffnen
    .log = Wie viel auf die Standardfehlerausgabe geloggt wird; debug ergänzt eine Zeile je Anfrage [Standard: info mit --listen, sonst warn]
    .log-json = Ein JSON-Objekt je Zeile loggen
    .listen = Die Adresse, auf der gelauscht wird [Standard: 127.0.0.1:2273, oder ein anderer Port, wenn dieser belegt ist]
    .public-url = Die Adresse, die die Leute nutzen, wenn ein Proxy oder Tunnel davorsteht
    .trusted-proxy = Adresse oder Netz eines Proxys, dessen X-Forwarded-For geglaubt wird; wiederholbar
    .metrics-from = Eine Adresse oder ein Netz, das wie dieser Rechner /metrics lesen darf; wiederholbar
    .expire-days = Nicht beendete Tische nach so vielen Tagen ohne Änderung löschen; 0 löscht nie
    .max-body = Bytes im Body einer Anfrage oder in einer Socket-Nachricht; eine Mitschrift darf 4 MiB haben
    .max-name = Zeichen in einem Namen
    .max-chat = Zeichen in einer Chatzeile
    .max-sockets = Offene Sockets
    .requests-per-minute = API-Anfragen und Socket-Nachrichten
    .tables-per-minute = Neue Tische
    .actions-per-minute = Chatzeilen und andere Aktionen, die keine Züge sind
    .thinking-per-minute = Arbeit der Bots: Ein Tipp oder ein Schritt im Labor zählt 1; eine Auswertung, eine Lösung, eine lösbare Verteilung oder ein Tisch nur mit Bots zählt 10
    .players-per-minute = Neue Spieler und Namensänderungen
    .wrong-codes-per-minute = Falsche Zugangscodes, auf jeder Seite oder Route
    .limit-loopback = Auch direkte Loopback-Clients begrenzen
    .no-lobby = Keine Lobby: keine Angebote und keine Liste der Partien oder Turniere
    .join-code = Nur einlassen, wer diesen Code aus mindestens 8 Zeichen kennt
    .max-players = Spieler auf dem Server
    .max-offers = Angebote in der Lobby; jeder Spieler hat höchstens eins
    .max-entrants = Teilnehmer eines Turniers
    .max-tournaments = Nicht beendete Turniere einer Turnierleitung
help-backup = Die SQLite-Datenbank in eine neue Datei kopieren, auch im laufenden Betrieb sicher
    .file = Die neue Datei
help-copy-database = Eine SQLite-Datenbank nach PostgreSQL kopieren
    .from = Die zu kopierende SQLite-Datei
    .to = Die postgres://-URL des Ziels
help-import-tables = Die Tische eines Cardfray bei Cloudflare in eine Datenbank kopieren
    .from = Seine Adresse
    .key = Sein geheimer EXPORT_KEY
help-players = Die Spieler eines Servers auflisten, einen neuen Schlüssel vergeben oder einen Namen oder Spieler entfernen
help-players-list = ID und Namen jedes Spielers auflisten
help-players-new-key = Einen verlorenen Schlüssel ersetzen und den Link ausgeben, der einen Browser zu diesem Spieler macht
    .public-url = Die Adresse, die die Leute nutzen [Standard: die letzte des Servers]
help-players-remove-name = Einen Namen überall entfernen und sperren; der Spieler kann einen anderen wählen
help-players-remove = Einen Spieler entfernen: Sein Name wird gesperrt, sein Schlüssel ungültig, und er verlässt jedes Turnier
help-tournaments = Die Turniere eines Servers auflisten oder eins beenden oder entfernen
help-tournaments-list = ID, Status, Spiel, Turnierleitung und Titel jedes Turniers auflisten
help-tournaments-end = Ein Turnier beenden: Seine Partien werden abgebrochen, und die Tabelle ist endgültig
help-tournaments-remove = Ein Turnier beenden und Titel, Seite und Tabelle ausblenden
