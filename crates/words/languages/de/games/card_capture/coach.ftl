card-capture-faults =
    .discard = Abwürfe
    .given = Falsche Karten hergegeben
    .front = Hohe Karten nach vorn gelassen
    .missed = Verpasste Fänge
    .capture = Wahl des Fangs

# A condition, so the verb comes next.
capture-keeping =
    { $kept-count ->
        [0] Wenn du alles neu ziehst,
       *[other] Wenn du { $kept } behältst,
    }

## What a move does and risks

capture-why-lost = Kein Zug gewinnt diese Verteilung noch.
capture-why-wins = { $enemy } ist der letzte Feind. Ist er weg, gewinnst du.
capture-why-high =
    Mit { $spent } fängst du die hohe Karte { $target }{ $count ->
        [0] , die letzte.
       *[other] {"."} Noch zu fangen: { $count }.
    }
capture-why-low =
    Mit { $spent } fängst du { $target }{ $stronger ->
        [yes] , nun statt { $best } deine beste { $target-suited }karte.
       *[no] , aber { $best } bleibt deine beste { $target-suited }karte.
    }
capture-why-yield =
    { $card } und der Feind { $enemy } verlassen endgültig das Spiel. { $count ->
        [one] Es bleibt ein Feind.
       *[other] Es bleiben { $count } Feinde.
    }
capture-why-bury =
    { $given } verlassen endgültig das Spiel, und { $enemy } kommt { $count ->
        [0] gleich ans Ende der Reihe zurück.
        [one] nach einem weiteren Feind zurück.
       *[other] nach { $count } weiteren Feinden zurück.
    }
capture-why-thin = In { suits } hast du dann nur { $cards } und musst noch { $high } fangen.
capture-why-front = { $enemy } liegt dann auf Position 1 und verhindert das Preisgeben. Behältst du die Farbe, gelingt der Fang zu { $chance }.
capture-why-nothing = { capture-keeping } kannst du in dieser Runde nichts fangen.
capture-why-sure = { capture-keeping } kannst du { $target } in dieser Runde sicher fangen.
capture-why-chance = { capture-keeping } kannst du { $target } in dieser Runde zu { $chance } fangen.
capture-why-chances = { capture-keeping } kannst du { $target } in dieser Runde zu { $chance } fangen, irgendeinen Feind zu { $any }.
capture-why-dead = Zu { $risk } ziehst du so, dass jeder Zug die Partie verliert.

## Why one move is worse than another

capture-fault-dead = Nach deinem Abwurf kannst du zu { $risk } weder fangen noch gefahrlos etwas hergeben und verlierst. { capture-keeping } sind es nur { $other }.
capture-fault-odds =
    { capture-keeping } kannst du in dieser Runde zu { $chance } { $target-is ->
        [none] einen Feind
       *[other] { $target }
    } fangen, nach deinem Abwurf zu { $other }.
capture-fault-fodder = Nach deinem Abwurf fängst du zu { $risk } nichts und musst eine Karte hergeben. Behalte dafür { $card } als billige Karte.
capture-fault-shelved = Abgeworfen kommt { $card } erst nach dem nächsten Mischen wieder, und dein Deck hat { card-count }. Auf der Hand bleibt die Karte für { $high } bereit.
capture-fault-shelved-joker =
    Ein abgeworfener Joker kommt erst nach dem nächsten Mischen wieder, und dein Deck hat { card-count }. Auf der Hand bleibt er für { $high ->
        [one] die letzte hohe Karte
       *[other] jede der { $high } übrigen hohen Karten
    } bereit.
capture-fault-idle =
    Kein Feind der Reihe hat die Farbe von { $cards-or }. Behältst du sie, ziehst du { $cards-count ->
        [one] eine Karte
       *[other] { $cards-count } Karten
    } weniger.
capture-fault-stale = { $cards } zu behalten, hilft gegen diese Reihe nicht. Ziehst du stattdessen, kommen deine anderen Karten früher wieder.
capture-fault-hasty = { $cards } abzuwerfen, hilft gegen diese Reihe nicht. Es verbraucht nur dein Deck, das { $wanted } für spätere Runden enthält.
capture-fault-thin = Ohne { $given } hast du in { suits } nur { $cards } und musst noch { $high } fangen.
capture-fault-joker =
    Dein Zug gibt einen Joker endgültig her. Er verdoppelt deine beste Karte jeder Farbe, und du musst noch { $count ->
        [one] eine hohe Karte
       *[other] { $count } hohe Karten
    } fangen.
capture-fault-dear = Dein Zug gibt { $card } endgültig her, obwohl die schwächere Karte { $cheap } genügt.
capture-fault-needed = { $card } kann noch helfen, { $high } zu fangen. Gib lieber { $spare } her: In { $spare-suited-many } sind weniger hohe Karten übrig.
capture-fault-two-for-one = Das Opfer kostet zwei Karten, { $given }, und { $buried } kommt wieder. Preisgeben kostet nur { $card } und beseitigt { $enemy } endgültig.
capture-fault-wasted = Preisgeben verschenkt { $enemy }, einen möglichen späteren Fang. Deine beste { $enemy-suited }karte ist nur { $best }, und du musst noch { $high } fangen.
capture-fault-front = Dein Zug lässt { $enemy } auf Position 1, was das Preisgeben verhindert. Behältst du die Farbe, gelingt der Fang zu { $chance }; ohne Fang musst du zwei Karten opfern.
capture-fault-fronts =
    { $same ->
        [yes] { $enemy } liegt nächste Runde auf Position 1. Behältst du die Farbe, gelingt der Fang nach deinem Zug zu { $chance }, nach dem besseren zu { $other }.
       *[no] Dein Zug lässt { $enemy } auf Position 1. Behältst du die Farbe, gelingt der Fang zu { $chance }. Nach dem besseren Zug liegt dort { $easier }, und der Fang gelingt zu { $other }.
    }
capture-fault-looming = Fange { $enemy }, solange du kannst. Nach deinem Zug ist das die vorderste hohe Karte, auf Position { $position }, und ganz vorn verhindert sie jedes Preisgeben.
capture-fault-unburied = Dein Zug lässt die hohe Karte { $enemy } in der Reihe, und deine beste { $enemy-suited }karte ist { $best }. Vergräbst du sie, gewinnst du Zeit, eine Hand dafür zu sammeln.
capture-fault-missed =
    Du kannst { $target } mit { $spent } fangen{ $high ->
        [yes] , und eine hohe Karte muss irgendwann gefangen werden.
       *[no] , verlierst nichts und gewinnst eine Karte.
    } Dein Zug gibt stattdessen { $given } endgültig her.
capture-fault-high-first = Nimm { $target }, solange deine Hand dafür reicht: Eine hohe Karte muss irgendwann gefangen werden, { $taken } kannst du preisgeben.
capture-fault-lesser =
    { $high ->
        [yes] Beide müssen gefangen werden, aber { $target } kostet { $worth } und { $taken } nur { $less }. Nimm die teurere Karte, solange deine Hand dafür reicht.
       *[no] { $target } wäre in deinem Deck { $worth } wert, { $taken } nur { $less }.
    }
capture-fault-hurried = { $taken } kann warten: Das Problem ist { $hard }, in der schwächsten Farbe, die du noch brauchst. Opferst du { $given }, wird dein Deck schlanker, und du gewinnst eine Runde, um dafür zu ziehen.
capture-fault-builds = Deine beste { $target-suited }karte ist nur { $best }, und du musst noch { $high } fangen. { $target } würde die Farbe stärken, die es nötig hat.
capture-fault-follow-up = Der bessere Zug lässt dir { $kept } auf der Hand, genug, um nächste Runde { $next } zu fangen.
capture-fault-overpaid = Du kannst { $target } mit { $spent } fangen und behältst { $card } für die nächste Runde.
capture-fault-clutter = { $taken } bringt wenig, denn du hast schon { $best }. Gibst du stattdessen { $given } her, wird dein Deck schlanker, und deine starken Karten kommen früher wieder.
