lab-page-title = Das Labor
lab-page-about = Ändere eine Regel und sieh zu, wie Bots sie tausendfach spielen.
lab-page-not-opened = Das Labor lässt sich nicht öffnen
lab-page-stop = Stopp
lab-page-go-on = Weiter
lab-page-play-more = Mehr spielen
lab-page-played = { $games } von { $wanted } Partien

## The dials

lab-page-dials = Regler
lab-page-game = Spiel
lab-page-bots = Bots
lab-page-players = Spieler
lab-page-easy = Leicht
lab-page-medium = Mittel
lab-page-hard = Schwer (dauert)
lab-page-unused = Der Link verlangt, was dieses Spiel nicht hat: { $asked }.

## What results are about

lab-page-bot =
    Bot { $level ->
        [random] Zufall
        [easy] Leicht
        [medium] Mittel
       *[hard] Schwer
    }
lab-page-standard-rules = Standardregeln
lab-page-subject =
    { $players-is ->
        [none] { $game }
       *[other] { $game } für { $players }
    } ({ $rules }), gespielt von { $bot }.
lab-page-search-subject =
    Ausgehend von { $players-is ->
        [none] { $game }
       *[other] { $game } für { $players }
    } ({ $rules }), gespielt von { $bot }.

## The figures

lab-page-fairness = Fairness
    .label = Start siegt
    .about = Der Anteil der Siege, der an den Startspieler geht.
    .mark = fair
lab-page-difficulty = Schwierigkeit
    .label = Gewonnen
    .about = Der Anteil der Partien, die { $bot } gewinnt.
    .mark = Hälfte
lab-page-length = Länge
    .label =
        { $unit ->
            [turns] Ganze Züge
           *[moves] Züge je Partie
        }
    .about =
        Die mittlere Zahl { $unit ->
            [turns] ganzer Züge
           *[moves] der Züge
        } pro Partie, von allen Spielern.
    .about-alone =
        Die mittlere Zahl { $unit ->
            [turns] ganzer Züge
           *[moves] der Züge
        } pro Partie.
lab-page-skill = Können
    .label = Können siegt
    .label-alone = Können bringt
    .about = Der Anteil der Siege, den { $stronger } gegen { $weaker } holt.
    .about-alone = Wie viel öfter { $stronger } gewinnt als { $weaker }.
    .mark = nur Glück
lab-page-interval = { $low } bis { $high }
lab-page-estimate = { $value } ({ $low } bis { $high })
lab-page-playing = läuft
lab-page-charts = Kurven
lab-page-charts-note = Jede Kurve läuft über die gespielten Partien, ihr Band ist ein 95-%-Intervall. Die Befunde gelten für Bots; Menschen spielen vielleicht anders.
lab-page-key-own = Diese Regeln { $value }
lab-page-key-standard = Standard { $value }
lab-page-near-even = Es ist bis auf zwei Punkte fair.
lab-page-advantage = Zu beginnen ist ein Vorteil.
lab-page-disadvantage = Zu beginnen ist ein Nachteil.
lab-page-no-difference = Zu beginnen macht bisher keinen klaren Unterschied.
lab-page-shares = Ab dem Startspieler holen die Spieler { $shares-semicolons }.
lab-page-drawn = { $share } der Partien enden remis.

## The search for a fair game

lab-page-find = Faires Spiel finden
    .about = Geht von den eingestellten Regeln aus und verwendet die meisten Partien auf aussichtsreiche Änderungen.
lab-page-search = Suchen
lab-page-search-progress = Die Suche
lab-page-may-change = Veränderbare Regeln: { $count }
lab-page-most-changes = Max. Änderungen
lab-page-slack = Länge
    .any = Beliebig
    .quarter = ± ein Viertel
    .tenth = ± ein Zehntel
lab-page-nothing-varied = Gib mindestens eine Regel frei.
lab-page-stopped = Vorzeitig gestoppt.
lab-page-searched = { $candidates } Kandidaten, { $games } Partien.
lab-page-outcome =
    { $outcome ->
        [fair] Das erste ist ein faires Spiel, bestätigt auf neuen Verteilungen:
        [unsure] Das erste kann fair sein, aber das zeigen erst mehr Partien:
        [unfair] Es wurde kein faires Spiel gefunden. Am nächsten dran:
        [outside_limits] Innerhalb der Längengrenze wurde kein Spiel gefunden. Am nächsten dran:
       *[unconfirmed] Bisher am fairsten, auf neuen Verteilungen noch unbestätigt:
    }
lab-page-none-helps = Keine der Änderungen hilft, soweit diese Partien zeigen. Lass das Spiel, wie es ist:
lab-page-no-better = Kein Nutzen belegt:
lab-page-no-change = Ohne Änderung:
lab-page-finding =
    { $solitaire ->
        [yes] Gewonnen: { $share }
       *[no] Der Startspieler gewinnt { $share }
    }, in { $moves } { $moves ->
        [one] Zug.
       *[other] Zügen.
    }
lab-page-finding-strong = Mit { $bot }: { $share }.
lab-page-use = Nutzen

## What can be done with the rules

lab-page-try = Regeln ausprobieren
lab-page-play = Spielen
lab-page-invite = Jemanden einladen
lab-page-copy = Link kopieren
lab-page-copied = Der Link ist kopiert. Er öffnet diese Regeln, bereit zum Spielen.
lab-page-save = Bericht sichern
lab-page-testing = Teste Züge: { $progress }
lab-page-report-file = { $game }-bericht.html
lab-page-watch = Den Bots zusehen
lab-page-typical = Typische Partie
lab-page-shortest = Die kürzeste
lab-page-longest = Die längste
lab-page-liveliest = Meiste Führungswechsel
