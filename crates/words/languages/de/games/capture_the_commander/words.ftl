capture-the-commander = Fang den Kommandeur
    .pitch = Stürme eine verdeckte Pyramide, Duell für Duell. Niemand kennt die eigenen Karten, also merk dir, was du siehst.
    .goal = Fange bei jedem Gegner den Kommandeur ganz hinten.
    .unit =
        { $count ->
            [one] Karte
           *[other] Karten
        }

## House rules

capture-the-commander-rule-aces = Asse
    .about = Ob ein Ass jeden anderen Wert schlägt oder gegen jeden verliert.
    .high = Hoch
    .low = Niedrig
capture-the-commander-rule-own-cards = Eigene Karten
    .about = Ob deine Karten auch für dich verdeckt sind oder du sie jederzeit siehst.
    .hidden = Verdeckt
    .seen = Sichtbar
capture-the-commander-rule-tie-pick = Bei Gleichstand
    .about = Ob bei Gleichstand jede Nachbarkarte wählbar ist oder nur eine freie oder halb gedeckte.
    .adjacent = Jeder Nachbar
    .exposed = Angreifbarer Nachbar

## Cards inside a sentence

# "Feld 3 und 4" needs neither an article nor a case.
commander-slots = Feld { $slots }
commander-the-slot = Feld { $slot }
commander-the-commander = der Kommandeur
    .accusative = den Kommandeur
    .dative = dem Kommandeur
commander-whose-slot =
    { $seat-is ->
        [you] dein Feld { $slot }
       *[other] Feld { $slot } von { $seat }
    }
    .opening =
        { $seat-is ->
            [you] Dein Feld { $slot }
           *[other] Feld { $slot } von { $seat }
        }
    .dative =
        { $seat-is ->
            [you] deinem Feld { $slot }
           *[other] Feld { $slot } von { $seat }
        }
commander-whose-commander =
    { $seat-is ->
        [you] dein Kommandeur
       *[other] der Kommandeur von { $seat }
    }
    .opening =
        { $seat-is ->
            [you] Dein Kommandeur
           *[other] Der Kommandeur von { $seat }
        }
    .accusative =
        { $seat-is ->
            [you] deinen Kommandeur
           *[other] den Kommandeur von { $seat }
        }
    .dative =
        { $seat-is ->
            [you] deinem Kommandeur
           *[other] dem Kommandeur von { $seat }
        }
commander-shown-slot =
    { $seat-is ->
        [you] { $card } auf deinem Feld { $slot }
       *[other] { $card } auf Feld { $slot } von { $seat }
    }
    .opening = { commander-shown-slot }
commander-shown-commander = { commander-whose-commander } ({ $card })
    .opening = { commander-whose-commander.opening } ({ $card })
    .accusative = { commander-whose-commander.accusative } ({ $card })

## The table

capture-the-commander-marks =
    .commander = Kommandeur
    .covered = gedeckt
    .half-covered = halb gedeckt
    .attacking = greift an
    .defending = verteidigt
    .shown = gezeigt
    .private = geheim
    .picked = gewählt
capture-the-commander-badges =
    .slot = Feld { $text }
    .tie = Gleichstand: { $text }
    .pick = Wahl { $text }
capture-the-commander-links =
    .attacks = { $from } greift { $to } an
commander-round = Runde { $number }
commander-pick-made = getroffen
commander-phase =
    .deal = Geben
    .attack = Angriff
    .battle = Kampf
    .tie = Gleichstand
    .over = Spielende
commander-pyramid =
    { $seat-is ->
        [you] Deine Pyramide
       *[other] Pyramide von { $seat }
    }
commander-piece = Feld { $slot }
commander-piece-commander = Kommandeur, Feld { $slot }
commander-about =
    .commander = Der Kommandeur: Wer ihn verliert, scheidet aus.
    .uncovered = Frei: kann angreifen und angegriffen werden.
    .half-covered = Halb gedeckt von { commander-slots }: angreifbar, kann aber nicht angreifen.
    .covered = Gedeckt von { commander-slots }: kann weder angreifen noch angegriffen werden.
    .low-ace = Das Ass ist niedrig: Es verliert gegen jeden anderen Wert.
    .private = Für die anderen liegt die Karte verdeckt.
commander-aid = Unter den { $count } noch unbekannten Karten: { $high }.
commander-aid-rank = { $count }× { rank }

## Events

commander-dealt = Die Pyramiden werden verdeckt ausgelegt. Niemand hat eine Karte gesehen.
commander-dealt-seen = Die Pyramiden werden verdeckt ausgelegt. Jeder sieht nur die eigenen Karten.
commander-attacked =
    { $seat-is ->
        [you] Du greifst
       *[other] { $seat } greift
    } { $target-accusative } mit { $own-dative } an.
commander-picked =
    { $seat-is ->
        [you] Du wählst
       *[other] { $seat } wählt
    } geheim { $own-is ->
        [none] eine Karte
       *[other] { $own-accusative }
    }.
commander-beats = { $first-opening } schlägt { $second-accusative }.
commander-ties = { $first-opening } ist so hoch wie { $second }.
commander-counted =
    Eine Seite kann keine Karte wählen. { $seat-is ->
        [you] Du gewinnst
       *[other] { $seat } gewinnt
    } den Kampf mit { $count } zu { $fewer } Karten.
commander-counted-level =
    Eine Seite kann keine Karte wählen. { $seat-is ->
        [you] Du verteidigst und gewinnst
       *[other] { $seat } verteidigt und gewinnt
    } daher bei je { card-count }.
commander-captured =
    { $seat-is ->
        [you] Du verlierst
       *[other] { $seat } verliert
    } { commander-slots }.
commander-voided = Der Kampf wird abgebrochen, und seine Karten werden umgedreht.
commander-resigned =
    { $seat-is ->
        [you] Du gibst auf.
       *[other] { $seat } gibt auf.
    }
commander-fell =
    { $seat-is ->
        [you] Dein Kommandeur ist gefangen. Du scheidest aus.
       *[other] Der Kommandeur von { $seat } ist gefangen. { $seat } scheidet aus.
    }

## The end

commander-verdict =
    { $seat-is ->
        [you] Du gewinnst
       *[other] { $seat } gewinnt
    } mit noch { card-count }: { $reason-capital }.
commander-reason-resigned =
    { $seat-is ->
        [you] du hast aufgegeben
       *[other] { $seat } hat aufgegeben
    }
commander-reason-captured = { commander-whose-commander } ist gefangen
commander-reason-last = { commander-whose-commander } ist als letzter übrig

## Moves and prompts

commander-move-attack = { $target-accusative } mit { $own-dative } angreifen
commander-move-reveal = { $own-accusative } aufdecken
commander-ask-target = Wähle eine gegnerische Karte als Ziel.
commander-ask-target-in-danger = Dein Kommandeur ist angreifbar! Wähle eine gegnerische Karte als Ziel.
commander-ask-attacker = Wähle nun deine Karte gegen { $target-accusative }.
commander-ask-pick = Gleichstand! Wähle geheim eine weitere eigene Karte neben Feld { $slot }.
commander-ask-exposed-pick = Gleichstand! Wähle geheim eine weitere eigene Karte neben Feld { $slot }, die nicht ganz gedeckt ist.

## Offers

commander-offer-target = { $target-accusative } angreifen
commander-offer-attacker = Mit { $own-dative } angreifen
commander-offer-reveal = { $own-accusative } aufdecken
commander-preview-win = Gewinnst du, { $loss }.
commander-preview-lose = Die höhere Karte gewinnt. Verlierst du, { $loss }.
commander-preview-lose-low-aces = Die höhere Karte gewinnt, das Ass ist niedrig. Verlierst du, { $loss }.
# These follow a condition, so the verb comes first.
commander-loss =
    { $slots-count ->
        [one] fällt
       *[other] fallen
    } Feld { $slots }
commander-loss-opens = { commander-loss }, was { $opened-accusative } angreifbar macht
commander-loss-out =
    { $seat-is ->
        [you] scheidest du aus
       *[other] scheidet { $seat } aus
    }
commander-warning = Das ist dein Kommandeur. Verliert er, scheidest du aus.

## Why a tap does nothing

commander-not-theirs = Bei Gleichstand wählst du eine eigene Karte.
commander-not-first = Wähle erst die gegnerische Karte, dann diese für den Angriff.
commander-not-another = Das Ziel steht fest. Wähle deine Karte für den Angriff, oder brich ab und wähle neu.

## Refusals

commander-wanted-slot = ein Feld
commander-wanted-target = das Ziel mit Platz und Feld
commander-wanted-own-slot = dein eigenes Feld
commander-name-the-seat = nenne außer dem Feld auch den Platz; meintest du { $meant }?
commander-not-a-place = eine Karte wird mit Platz und Feld angegeben, etwa 2.6, nicht „{ $word }“
commander-pick-due = es herrscht Gleichstand: decke eine deiner Karten neben Feld { $slot } auf
commander-no-tie = aufgedeckt wird nur bei Gleichstand: greife stattdessen an
commander-own-card = du kannst deine eigenen Karten nicht angreifen
commander-target-gone = auf Feld { $slot } hat Platz { $number } keine Karte mehr
commander-target-covered = das Feld { $slot } ist von { commander-slots } gedeckt und noch nicht angreifbar
commander-gone = du hast auf Feld { $slot } keine Karte mehr
commander-attacker-covered = nur eine freie Karte kann angreifen, und dein Feld { $slot } ist von { commander-slots } gedeckt
commander-already-shown = dein Feld { $slot } wurde in diesem Kampf schon gezeigt
commander-pick-covered = an diesem Tisch muss die gewählte Karte frei oder halb gedeckt sein, und dein Feld { $slot } ist von { commander-slots } gedeckt
commander-not-adjacent = dein Kampf begann auf Feld { $first }, und Feld { $slot } liegt nicht daneben; zur Wahl: { commander-slots }
