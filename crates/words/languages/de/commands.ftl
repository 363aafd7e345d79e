command-error = Fehler: { $reason }
command-kind-language = keine Sprache von Cardfray
command-kind-log-level = keine Log-Stufe
command-key-value = schreibe es als SCHLÜSSEL=WERT
command-number-range = gib eine ganze Zahl von { $low } bis { $high } an
command-bad-file = { $file }: { $reason }
command-bad-line = { $file }, Zeile { $line }: { $reason }
command-cannot-read = nicht lesbar: { $cause }
command-cannot-write = { $file } kann nicht geschrieben werden

## games

command-games-facts = { $game }, von { $designer }. { $players }, etwa { $minutes } Minuten.
command-games-level = { $name }, ein Bot mit Wertung { $rating }. { $style }
command-games-printed = Wie in der Anleitung: { $rules-semicolons }.
command-games-rule =
    { $captions-count ->
        [0] { $rule }. { $about } { $default }
       *[other] { $rule }: { $captions-or }. { $about } { $default }
    }
command-games-value = { $caption } ({ $key })
command-games-default = (Standard: { $value })
command-games-example = cardfray { $verb } SPIEL
command-games-advice = Lerne eins mit { $rules } und spiele es mit { $play }.

## replay

command-replay-title =
    { $file }: { $game }, { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }
command-replay-unfinished = Nicht beendet. Am Zug: { $names }.
command-replay-state = { $state } Stand: { $standings-commas }.
command-replay-standing = { $name } ({ $standing })

## hint

command-hint-over = die Partie ist vorbei, es gibt keinen Zug mehr
command-hint-not-to-move = am Zug ist nicht Platz { $number }

## analyse

command-analyse-title = Gewinnchance von { $name-dative }: { $chance }
command-analyse-option = { $text }: { $chance } ± { $margin }. { $reason }

## review

command-review-impossible = diese Partie lässt sich nicht auswerten
command-review-no-choice = { $name } hatte noch nichts zu entscheiden.
command-review-title = Gewinnchancen von { $name }, nach dem Wissensstand bei jedem Zug
command-review-accuracy = Genauigkeit: { $accuracy }. Vergebene Punkte an Gewinnchance: { $points }.
command-review-luck = Punkte durch Glück oder Pech: { $luck }.
command-review-luck-and-rival = Punkte durch Glück oder Pech: { $luck }. Vom Gegner vergebene Punkte: { $points }.
command-review-swing = Punkte durch Glück, Pech und das Spiel der anderen: { $swing }.
command-review-turning-point = Die Partie kippte bei Zug { $number }.
command-review-no-mistake = Kein Zug fällt als Fehler auf.
command-review-mistake = Zug { $number }, { $played }, kostete etwa { $points } Punkte. Besser: { $better }. { $reason }

## solve

command-solve-which = gib an, welche Verteilung zu lösen ist, etwa --deal 4711
command-solve-own-deal = eine Mitschrift nennt ihre Verteilung selbst, also lass --deal weg
command-solve-exists = { $file } gibt es schon; nenne eine andere Datei oder ergänze --overwrite
command-solve-not-solitaire = nur eine Patience lässt sich lösen, und { $game } ist für { $players }
command-solve-unnumbered = nur eine nummerierte Verteilung lässt sich lösen: die Mitschrift braucht eine Kopfzeile „deal:“, zu der ihre shuffle-Zeilen passen
command-solve-searching = Verteilung wird durchsucht
command-solve-won =
    Wer jedes Mischen sieht, kann diese Verteilung in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    } gewinnen.
command-solve-unwinnable = Diese Verteilung ist nicht zu gewinnen, egal wie man spielt.
command-solve-gave-up = Der Löser hat aufgegeben: Er fand keinen Sieg, aber es kann einen geben.

## serve

command-serve-running = Cardfray läuft unter { $url }
command-serve-already = Cardfray läuft schon unter { $url }
command-serve-open = Öffne diese Adresse im Browser.
command-serve-port-taken = Ein anderes Programm belegt Port { $port }. Cardfray hat einen anderen genommen und merkt ihn sich.
command-serve-friends = Freunde erreichen es unter { $url }
command-serve-unshared = Es ist in deinem Netzwerk nicht mehr freigegeben. Im Dialog jedes Links kannst du es wieder freigeben.
command-serve-stop = Strg+C beendet es. Jeder Zug wird gespeichert.

## Looking after a server

command-backed-up = Gesichert in { $file }
command-copied =
    { $tables } { $tables ->
        [one] Tisch
       *[other] Tische
    } kopiert.
command-new-key = Wer diesen Link auf dem Server öffnet, ist { $name }. Der alte Schlüssel gilt nicht mehr.
command-name-removed = Der Name { $name } wurde entfernt.
command-player-removed = { $name } wurde aus dem Club entfernt.
command-tournament-open = offen
command-tournament-under-way = läuft
command-tournament-over = beendet
command-tournament-ended = Das Turnier wurde beendet.
command-tournament-removed = Das Turnier wurde entfernt.
