entry-name-blank = ein Name braucht sichtbare Zeichen
entry-name-reserved = dieser Name bedeutet hier etwas anderes; wähle einen anderen

## Offers and rated games

entry-solitaire = eine Patience hat keinen Gegner; spiele sie im Turnier um die Wette
entry-matching-two = nur bei Partien zu zweit wird nach Wertung gepaart
entry-rated-clock = eine gewertete Partie hat mindestens { $least } Sekunden Bedenkzeit
entry-rated-seats = an einem gewerteten Tisch sitzt ein Mensch, auf allen anderen Plätzen Bots
entry-rated-deal = ein gewerteter Tisch kann seine Verteilung nicht wählen
entry-rated-rules = eine Partie gegen Bots oder allein wird nur mit Standard- oder Originalregeln gewertet
entry-rated-budgets = an einem gewerteten Tisch haben Bots ihr übliches Budget, und eine Stufe wird nur zu zweit mit Standardregeln gewertet

## Tournaments

kind-format = kein Modus
entry-over = dieses Turnier ist vorbei
entry-removed = die Turnierleitung hat dich aus diesem Turnier entfernt
entry-too-late = dieses Rundenturnier hat begonnen, und sein Spielplan hat keinen Platz mehr
entry-full = dieses Turnier ist mit { $most } Teilnehmern voll
organise-budgets = im Turnier haben Bots ihr übliches Budget
organise-many-bots = ein Turnier hat höchstens { $most } Bots
organise-not-entered = diese Person ist nicht angemeldet
organise-too-few = zum Start braucht es { $count } Teilnehmer
organise-no-table = diesen Tisch gibt es in diesem Turnier nicht
organise-bad-points = gib jedem Platz 1, 0.5 oder 0 Punkte, zusammen höchstens 1
organise-bad-places =
    { $seats ->
        [1] gib einen Rang an: 1 für einen Sieg, 2 für eine Niederlage
       *[other] gib jedem der { $seats } Plätze einen Rang von 1 bis { $seats }; jemand muss den ersten haben
    }
organise-seats = ein Rundenturnier hat Zweiertische; an größeren mischt das Schweizer System die Spieler
organise-games = ein Match hat 1 bis { $most } Partien
organise-cut = in die Endrunde kommen 2 bis { $most } Spieler
organise-cut-knockout = eine Endrunde folgt auf Schweizer System oder Rundenturnier
organise-race = ein Wettlauf hat weder Matches noch eine K.-o.-Runde
organise-needs-winner = ein K.-o.-Match braucht einen Sieger; spielt bei Gleichstand weiter
organise-winner-gone-on = der Sieger dieses Matches steht fest, denn die K.-o.-Runde ist schon weiter
organise-apart-same = wähle zwei verschiedene Personen
organise-apart-fixed = im Rundenturnier und nach der K.-o.-Auslosung stehen die Paarungen fest
organise-apart-many = ein Turnier trennt höchstens { $most } Paare
organise-no-successor = niemand im Club heißt so; die Person muss erst beitreten
organise-busy-successor = diese Person hat schon { $most } nicht beendete Turniere
organise-one-entry = gib nur eins von bot, name und names an
organise-one-result = gib entweder points oder places an
entry-bracket-drawn = die K.-o.-Runde ist ausgelost und hat keinen Platz mehr
organise-rounds = ein Turnier hat 1 bis { $most } Runden
organise-break = eine Pause dauert höchstens { $most } Sekunden
organise-title = ein Titel ist eine Zeile mit höchstens { $most } Zeichen

## Real cards

entry-real-cards = dieses Turnier wird mit echten Karten gespielt, und die Turnierleitung trägt alle namentlich ein
organise-not-real = nur in einem Turnier mit echten Karten werden Namen und Ergebnisse eingetragen
organise-real-deal = mit echten Karten kann nicht jeder Tisch dieselbe Verteilung haben
organise-name-taken = { $name } ist schon eingetragen; ist das jemand anderes, ergänze eine Initiale
organise-no-board = diesen Tisch gibt es in dieser Runde nicht
organise-bye-result = ein Freilos hat kein Ergebnis
organise-nothing-to-undo = es gibt kein Ergebnis zum Zurücknehmen

## A list of names

list-too-long = eine Liste hat höchstens { $most } Namen; trage eine längere in Teilen ein
list-not-text = diese Datei ist kein UTF-8-Text; kopiere die Namen und füge sie ein, oder speichere die Tabelle als CSV UTF-8
list-left-out = „{ $text }“ ist kein Name und entfällt.
list-other-columns = Andere Spalten entfallen, etwa „{ $text }“.
list-turned = Nachnamen kommen nach hinten: „{ $text }“ wird zu { $name }.
list-maybe-heading = Ist „{ $text }“ eine Person? Wenn es eine Überschrift ist, lösche sie.
list-maybe-several = Ist „{ $text }“ mehr als eine Person? Dann schreibe jeden Namen in eine eigene Zeile.
list-which-reading = „{ $text }“ lässt sich verschieden lesen. Wähle, was die richtigen Namen ergibt.
list-no-name = In „{ $text }“ wurde kein Name gefunden.
list-no-letters = „{ $text }“ hat keine Buchstaben und entfällt in „{ $row }“.
list-bad-name = „{ $text }“ entfällt: { $reason-capital }.
list-twice = { $name } steht zweimal in der Liste und zählt einmal. Sind es zwei Personen, ergänze eine Initiale.
list-entered = { $name } ist schon eingetragen. Ist das jemand anderes, ergänze eine Initiale.

## Muting and blocking

block-self = du kannst dich nicht selbst stummschalten oder blockieren
block-many = du kannst höchstens { $most } Spieler stummschalten oder blockieren
