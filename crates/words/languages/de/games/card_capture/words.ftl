card-capture = Kartenfang
    .pitch = Beginne mit Zweien, Dreien und Vieren und kämpfe dich bis zu den Assen hoch.
    .goal = Räume alle Feinde ab und verliere weder Bild noch Ass.
    .unit =
        { $count ->
            [one] Feind übrig
           *[other] Feinde übrig
        }

## House rules

card-capture-rule-joker = Joker kopiert
    .about = Ob ein Joker wie deine beste Handkarte der Farbe zählt oder nur wie die beste, die du mit ihm einsetzt.
    .hand = Beste Handkarte
    .spent = Beste im Einsatz
card-capture-rule-late-row = Reihe ohne Feinddeck
    .about = Ob die Reihe bei leerem Feinddeck noch aufrückt oder liegen bleibt. Dann hast du vielleicht keinen Zug mehr.
    .closes = Rückt auf
    .stays = Bleibt liegen
card-capture-rule-jokers = Joker
    .about = Mit wie vielen Jokern dein Deck beginnt. Weniger machen es schwerer.
card-capture-rule-hand = Handkarten
    .about = Auf wie viele Karten du jede Runde nachziehst. Mit drei wird es schwer. Mit zwei ist ein Sieg möglich, braucht aber außerordentliches Glück.

## The table

card-capture-marks =
    .high = hoch
    .front = vorn
    .danger = Gefahr
    .capturable = fangbar
card-capture-badges =
    .position = Position { $text }
    .value = Wert { $text }
capture-phase =
    .set-up = Aufbau
    .enemy = Feindphase
    .discard = Abwurfphase
    .draw = Ziehphase
    .capture = Fangphase
    .over = Spielende
capture-zone-enemy = Feinddeck
capture-zone-row = Feindreihe
capture-zone-gone = Aus dem Spiel
capture-zone-hand =
    { $seat-is ->
        [you] Deine Hand
       *[other] Hand von { $seat }
    }
capture-zone-deck =
    { $seat-is ->
        [you] Dein Deck
       *[other] Deck von { $seat }
    }
capture-zone-discard =
    { $seat-is ->
        [you] Deine Ablage
       *[other] Ablage von { $seat }
    }
capture-enemy = Zu fangen mit { $card-suited-many } im Wert von mindestens { $value }.
    .high = { capture-enemy } Eine hohe Karte: Sie muss irgendwann gefangen werden.
    .in-front = { capture-enemy } Auf Position 1: Verlässt das Spiel, wenn du preisgibst.
    .high-in-front = { capture-enemy } Eine hohe Karte auf Position 1: Gibst du jetzt preis, verlierst du.
capture-held = Zählt { $value } gegen { $card-suited-many }.
    .high = { capture-held } Eine hohe Karte: Gibst du sie preis, verlierst du.
capture-joker =
    .hand = Kopiert deine höchste Handkarte in der Farbe des Ziels.
    .spent = Kopiert die höchste Karte, die mit ihm eingesetzt wird.
capture-aid =
    .deck = In deinem Deck: { $cards-spaced }.
    .discards = In deiner Ablage: { $cards-spaced }.
    .unseen-high = Noch nicht gesehene hohe Karten: { $cards-spaced }.
    .unseen-low = Andere noch nicht gesehene Feinde: { $cards-spaced }.
    .buried = Unter dem Feinddeck, der Reihe nach: { $cards-spaced }.
    .gone = Aus dem Spiel: { $cards-spaced }.

## Sums

capture-copying =
    { $jokers ->
        [0] {""}
        [1] {" "}(der Joker kopiert { $copied })
       *[other] {" "}(beide Joker kopieren { $copied })
    }
capture-progress = { $worth } eingesetzt, { $need } nötig{ capture-copying }
capture-total = { $worth } in { suits }{ capture-copying }

## Events

capture-deck-shuffled =
    { $seat-is ->
        [you] Dein Deck
       *[other] Das Deck von { $seat }
    } wird gemischt.
capture-enemy-shuffled = Das Feinddeck wird gemischt.
capture-reshuffled =
    { $seat-is ->
        [you] Deine Ablage
       *[other] Die Ablage von { $seat }
    } wird zum neuen Deck gemischt.
capture-entered = { $card } kommt in die Feindreihe.
capture-sent-back = Für einen leichteren Start kommt { $card } unter das Feinddeck und wird ersetzt.
capture-advanced = Die Feindreihe rückt auf.
capture-stayed = Das Feinddeck ist leer, die Reihe bleibt liegen.
capture-kept =
    { $seat-is ->
        [you] Du behältst
       *[other] { $seat } behält
    } alle Karten.
capture-discarded =
    { $seat-is ->
        [you] Du wirfst
       *[other] { $seat } wirft
    } { $cards } ab.
    .recalled =
        { $seat-is ->
            [you] Du wirfst
           *[other] { $seat } wirft
        } { card-count } ab.
capture-drew =
    { $seat-is ->
        [you] Du ziehst
       *[other] { $seat } zieht
    } { $card }.
capture-drew-joker =
    { $seat-is ->
        [you] Du ziehst
       *[other] { $seat } zieht
    } einen Joker.
capture-captured =
    { $seat-is ->
        [you] Du fängst
       *[other] { $seat } fängt
    } { $target } mit { $spent }, zusammen { $worth }{ capture-copying }.
    .recalled =
        { $seat-is ->
            [you] Du fängst
           *[other] { $seat } fängt
        } { $high ->
            [yes] eine hohe Karte
           *[no] einen Feind
        } mit { card-count }.
capture-yielded =
    { $seat-is ->
        [you] Du gibst
       *[other] { $seat } gibt
    } preis: { $given } und { $enemy } verlassen das Spiel.
    .recalled =
        { $seat-is ->
            [you] Du gibst
           *[other] { $seat } gibt
        } preis: Eine Handkarte und der Feind auf Position 1 verlassen das Spiel.
capture-sacrificed =
    { $seat-is ->
        [you] Du opferst
       *[other] { $seat } opfert
    } { $cards }.
    .recalled =
        { $seat-is ->
            [you] Du opferst
           *[other] { $seat } opfert
        } zwei Karten.
capture-buried = { $card } kommt unter das Feinddeck.

## Endings

capture-won =
    { $seat-is ->
        [you] Du gewinnst
       *[other] { $seat } gewinnt
    }: Alle Feinde sind weg, und keine hohe Karte ging verloren.
capture-lost-high =
    { $seat-is ->
        [you] Du verlierst
       *[other] { $seat } verliert
    }: Die hohe Karte { $card } hat das Spiel verlassen.
capture-out-of-cards =
    { $seat-is ->
        [you] Du verlierst
       *[other] { $seat } verliert
    }: Es gibt keine Karten mehr zu ziehen.
capture-stuck =
    { $seat-is ->
        [you] Du verlierst
       *[other] { $seat } verliert
    }: Weder Fang noch Preisgabe noch Opfer ist möglich.
capture-resigned =
    { $seat-is ->
        [you] Du gibst auf.
       *[other] { $seat } gibt auf.
    }

## Prompts

capture-hand-size =
    { $size ->
        [2] zwei
        [3] drei
       *[other] vier
    }
capture-ask-discard = Wähle, was du abwirfst. Dann ziehst du auf { capture-hand-size } nach.
capture-ask-enemy = Welchen Feind fängst du?
capture-ask-more = Wähle weitere Karten oder eine Aktion für diese.
capture-ask-enough = Das reicht, um { $target } zu fangen.
capture-ask-spend = Setze mindestens { $need } in { $target-suited-many } ein, um { $target } zu fangen.
capture-ask-yield = Gib eine Karte her. Sie und { $enemy } sind dann endgültig weg.
capture-ask-sacrifice = Wähle zwei Karten zum Opfern.
capture-ask-second = Wähle eine zweite Karte zum Opfern.
capture-ask-bury = Welchen Feind vergräbst du unter seinem Deck?
capture-opening = Wähle einen Feind zum Fangen oder deine Karten.
    .front-empty = Du kannst nichts fangen, und Position 1 ist leer: Opfere zwei Karten.
    .yield-or-sacrifice = Du kannst nichts fangen: Gib preis oder opfere.
    .yield = Du kannst nichts fangen und musst preisgeben.
    .sacrifice = Kein Fang möglich, und Preisgeben kostet die Partie: Opfere zwei Karten.
    .lost = Du kannst weder fangen noch opfern. Es bleibt nur Preisgeben, und damit verlierst du.

## Offers

capture-offer-capture = { $target } fangen
capture-offer-capture-with = { $target } mit { $spent-spaced } fangen
capture-offer-bury = { $enemy } vergraben
capture-offer-yield = Preisgeben
capture-offer-yield-card = { $card } preisgeben
capture-offer-sacrifice =
    { $cards-count ->
        [0] Opfern
        [2] Beide opfern
       *[other] { $cards } opfern
    }
capture-offer-discard =
    { $cards-count ->
        [0] Nichts
       *[other] { $cards }
    } abwerfen
capture-offer-discard-all = Alle abwerfen
capture-offer-pick = { $card } wählen
capture-offer-spend = { $card } einsetzen
capture-preview-takes = Kostet { $need }; du hast { $worth } in { $target-suited-many }.
capture-preview-capture = { $progress }. { $target } kommt auf deine Ablage.
capture-preview-bury = { $cards } verlassen das Spiel, und { $enemy } kommt unter das Feinddeck.
capture-preview-yield-high = Kostet die Partie: { $enemy } ist eine hohe Karte.
capture-preview-yield-any = { $enemy } und eine deiner Karten verlassen das Spiel.
capture-preview-yield =
    { $card } und { $enemy } verlassen das Spiel{ $stays ->
        [yes] , und Position 1 bleibt leer.
       *[no] {"."}
    }
capture-preview-sacrifice = Zwei deiner Karten verlassen das Spiel, ein Feind kommt unter sein Deck.
capture-preview-draw =
    Du ziehst { card-count }{ $shuffles ->
        [yes] ; deine Ablage wird zum neuen Deck gemischt.
       *[no] {"."}
    }
capture-warning-high = Damit verlierst du sofort: { $card } ist eine hohe Karte.
capture-warning-emptied = Damit verlierst du sofort: Du hast dann keine Karten mehr.

## Why a tap does nothing

capture-not-third = Zwei Karten genügen: Wähle einen Feind.
capture-not-usable = { $card } passt zu keinem Fang oder Opfer, und bei leerer Position 1 kannst du nicht preisgeben.
capture-not-together = { $card } passt zusammen mit { $picked } zu keinem Fang oder Opfer.
capture-not-yet = Erst abwerfen und ziehen. Gefangen wird danach.
capture-not-held = Für { $enemy } brauchst du { $enemy-suited-many }, und du hast keins.
capture-not-enough = { $enemy } kostet { $need }, und du hast nur { $worth } in { $enemy-suited-many }.
capture-not-the-target = Du fängst gerade { $target }. Brich ab, um einen anderen Feind zu wählen.
capture-not-yielded = Preisgeben entfernt immer den Feind auf Position 1. Wähle eine eigene Karte.
capture-not-paid-for = Wähle erst zwei eigene Karten.

## Moves

capture-move-discard =
    { $cards-count ->
        [0] nichts
       *[other] { $cards-spaced }
    } abwerfen
capture-move-capture = { $target } mit { $spent-spaced } fangen
capture-move-yield = { $card } preisgeben
capture-move-sacrifice = { $given-spaced } opfern, { $buried } vergraben

## Refusals

capture-discard-what = nenne die Karten zum Abwerfen oder schreibe „discard none“
capture-sacrifice-is-two = ein Opfer besteht aus genau zwei Karten, nicht aus { $count }
capture-only-two-jokers = es gibt nur zwei Joker
capture-discard-first = zuerst kommt die Abwurfphase: wirf Karten ab oder schreibe „discard none“
capture-no-discard-now = jetzt ist Fangphase: fange, gib preis oder opfere
capture-not-in-hand = { $card } ist nicht auf deiner Hand
capture-one-joker = du hast nur einen Joker
capture-not-in-row = { $card } liegt nicht in der Feindreihe
capture-wrong-suit = nur { $target-suited-many } und Joker können { $target } fangen, und { $card } ist { $card-suited }
capture-nothing-to-copy = ein Joker braucht zum Kopieren eine { $target-suited }karte auf deiner Hand
capture-nothing-spent-to-copy = ein Joker braucht zum Kopieren eine { $target-suited }karte, die mit ihm eingesetzt wird
capture-too-little = { $target } kostet { $need }, und du setzt nur { $worth } ein
capture-high-sacrifice = { $card } ist eine hohe Karte, und Bube, Dame, König und Ass können nicht geopfert werden
capture-nothing-in-front = auf Position 1 liegt kein Feind, also kannst du nicht preisgeben

## Why a deal is lost

capture-doom =
    .none = Du hast kein { suits } mehr und kannst { $enemies } daher nie fangen.
    .last =
        { $cards } { $cards-count ->
            [one] ist deine letzte { suit }karte
           *[other] sind deine letzten { suit }karten
        }, du könntest { $enemies } also nie fangen. Das kostet die Partie.
    .weak = In { suits } kommst du nie über { $reach } und kannst { $enemies } daher nie fangen.
    .weakened = Ohne { $cards } kämst du in { suits } nie über { $reach }, zu wenig für { $enemies-or }. Das kostet die Partie.
    .unyieldable =
        { $after ->
            [yes] Das kostet die Partie: Du könntest { $enemies } nie fangen und hättest zu wenige niedrige Karten zum Preisgeben.
           *[no] Du kannst { $enemies } nie fangen und hast zu wenige niedrige Karten zum Preisgeben.
        }
    .cornered = Mit { $cards } auf der Hand fängst du hier nichts und verlierst, egal was du hergibst.
