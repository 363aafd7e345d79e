live-sidebar = Zu dieser Partie
live-menu = Verlauf und mehr
live-part-failed = Ein Teil der Seite ist ausgefallen, aber du kannst weiterspielen.
live-not-opened = Dieser Tisch lässt sich nicht öffnen
live-closed = Dieser Tisch ist geschlossen
live-log = Verlauf
live-usual-value = (Standard: { $value })

live-stops = Wann fragen?
    .about = Der Tisch passt für dich, wenn nichts auf dem Spiel steht.
    .always = Bei jeder Gelegenheit
    .end-step = Am Zugende des Gegners
    .fights = Bei jedem Kampf und Zauber
live-resign = Aufgeben
    .question = Aufgeben?
    .warning = Du verlierst diese Partie.
live-out = Du bist raus.
    .skip = Zum Ergebnis
    .finishing = Die Bots spielen zu Ende…

live-undo = Zurück
live-hint = Tipp
live-hint-cost =
    { $kind ->
        [stage] Nach einem Tipp bringt ein Sieg nur einen Stern.
       *[daily] Nach einem Tipp steht beim heutigen Ergebnis „mit Hilfe“.
    }
    .yes = Tipp zeigen
live-thinking = Rechnet…
live-no-hint = Diesmal gibt es keinen Tipp. { $reason }
live-tutor = Tutor
    .about = Fragt vor einem Patzer nach. Die Partie gilt als mit Hilfe gespielt.
live-memory-empty = Noch nichts zu merken.
live-memory-hidden-pile = Diesen Stapel darfst du nicht durchsehen. Die Merkhilfe in den Einstellungen zeigt, was du gesehen hast.
live-memory-on = Gesehene Karten bleiben jetzt beschriftet.
live-memory-off = Die Beschriftung ist aus: Jetzt zählt dein Gedächtnis.

advice-chance = { $chance } Chance
    .lost = Partie verloren
advice-options = Die besten Züge
    .about = Bei jedem steht deine Gewinnchance danach, beurteilt nach deinem Wissen.
advice-cost = Deine Gewinnchance fiele von { $from } auf { $to }.
advice-better = Besser: { $move }
advice-tutor = Ganz sicher?
    .looking = Der Tutor prüft deinen Zug…
    .move = Dein Zug: { $move }
    .back = Zurücknehmen
    .better = Besseren Zug zeigen
    .play = Trotzdem spielen
advice-lost = Diese Partie ist verloren.
    .back =
        { $count ->
            [one] { $count } Zug zurück
           *[other] { $count } Züge zurück
        }
    .play-on = Weiter

live-pass = Weiter an { $name }
    .label = Gib das Gerät an { $name } weiter
    .take = Ich bin { $name }
    .others = Alle anderen: wegsehen.
    .undo = Zug zurück

live-result = Ergebnis
live-called-off = Abgebrochen
live-game-over = Spielende
live-others-draw = Remis der anderen
live-draw = Remis
live-you-win = Du gewinnst!
live-wins = { $name } gewinnt
live-play-again = Neue Partie
