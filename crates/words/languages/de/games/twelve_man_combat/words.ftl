twelve-man-combat = Zwölf-Mann-Duell
    .pitch = Bediene jede Karte, oder ein Mann fällt. Neu gemischt wird nie: Ein gutes Gedächtnis ist tödlich.
    .goal = Bediene Wert oder Farbe und überlebe den Gegner.
    .unit =
        { $count ->
            [one] Mann
           *[other] Männer
        }

## House rules

twelve-man-combat-rule-men = Männer
    .about = Mit wie vielen Männern jeder beginnt. Weniger machen die Partie kürzer.
twelve-man-combat-rule-under = Karten unter den Stapel
    .about = Ob Hand und gespielte Karten nach dem Verlust eines Mannes ihre Reihenfolge behalten oder erst gemischt werden.
    .in-order = Der Reihe nach
    .shuffled = Gemischt
twelve-man-combat-rule-after-loss = Nach einem Verlust
    .about = Ob du nach dem Verlust eines Mannes die letzte Karte des Gegners bedienen musst oder frei ausspielst.
    .answer = Bedienen
    .lead = Frei ausspielen

## The table

twelve-man-combat-marks =
    .fallen = gefallen
    .target = Vorlage
    .twin = Zwilling
    .wild = passt immer
twelve-man-combat-badges =
    .answer = bedienen: { $text }
    .draw-in = Remis in { $text }
twelve-any-card = jede Karte
twelve-phase-set-up = Aufbau
twelve-phase-free = Frei ausspielen
twelve-phase-answer = Bedienen
twelve-phase-over = Spielende
twelve-zone-men =
    { $seat-is ->
        [you] Deine Männer
       *[other] Männer von { $seat }
    }
twelve-zone-hand =
    { $seat-is ->
        [you] Deine Hand
       *[other] Hand von { $seat }
    }
twelve-zone-attack =
    { $seat-is ->
        [you] Dein Angriffsstapel
       *[other] Angriffsstapel von { $seat }
    }
twelve-zone-combat =
    { $seat-is ->
        [you] Dein Kampfstapel
       *[other] Kampfstapel von { $seat }
    }
# It follows "mit", and needs no articles.
twelve-answers = { $target-ranked }, { $target-suited } oder Ass
twelve-about-man = Ein Mann. Wer alle verliert, verliert die Partie.
twelve-about-fallen = Ein gefallener Mann.
twelve-about-held = Bedient jede { $card-ranked } und jedes { $card-suited }.
twelve-about-ace = Ein Ass bedient alles. Danach zieht man erneut und spielt frei.
twelve-about-twin = Der Zwilling der Vorlage: Er schlägt einen Mann.
twelve-about-target = Die Vorlage, zu bedienen mit { twelve-answers }.
twelve-about-played = Gespielt. Kehrt zurück, wenn ihr Besitzer einen Mann verliert.
twelve-about-played-shuffled = Gespielt. Kehrt mit den anderen gemischt zurück, wenn ihr Besitzer einen Mann verliert.

## Choosing a move

twelve-prompt-open = Eröffne mit einer beliebigen Karte.
twelve-prompt-answer = Bediene { $target } mit { twelve-answers }.
twelve-prompt-after-ace = Spiele nach dem Ass eine beliebige Karte.
twelve-prompt-lead = Du hast einen Mann verloren und spielst frei aus.
twelve-offer-play = { $card } spielen
twelve-preview-kill = Schlägt einen Mann von { $rival-name }.
twelve-preview-ace = Du ziehst erneut und spielst frei.
twelve-preview-answer = { $rival-name } muss mit { twelve-answers } bedienen.
twelve-move-play = { $card } spielen

## Refusals

twelve-not-in-deck = { $card } wird nie gespielt: die Angriffsstapel enthalten nur Asse und die Karten von 2 bis 10
twelve-not-in-hand = { $card } ist nicht auf deiner Hand
twelve-no-answer = { $card } passt nicht auf { $target }: bediene mit { twelve-answers }

## Events

twelve-shuffled =
    { $seat-is ->
        [you] Dein Angriffsstapel
       *[other] Der Angriffsstapel von { $seat }
    } wird gemischt.
twelve-drew =
    { $seat-is ->
        [you] Du ziehst
       *[other] { $seat } zieht
    } { $cards }.
twelve-drew-unseen =
    { $seat-is ->
        [you] Du ziehst
       *[other] { $seat } zieht
    } { card-count }.
twelve-played =
    { $seat-is ->
        [you] Du spielst
       *[other] { $seat } spielt
    } { $card }.
twelve-played-twin =
    { $seat-is ->
        [you] Du spielst
       *[other] { $seat } spielt
    } { $card }, den Zwilling der Vorlage.
twelve-played-ace =
    { $seat-is ->
        [you] Du spielst { $card } und darfst
       *[other] { $seat } spielt { $card } und darf
    } eine beliebige Karte nachlegen.
twelve-man-falls =
    { $left ->
        [0] Der letzte Mann fiel
       *[other] Ein Mann fiel, { $left } übrig
    }
twelve-fell-to-twin =
    { $seat-is ->
        [you] Deine { $card }
       *[other] { $card } von { $seat }
    } traf auf ihren Zwilling: { twelve-man-falls }.
twelve-fell-unanswered =
    { $seat-is ->
        [you] Du konntest
       *[other] { $seat } konnte
    } { $card } nicht bedienen: { twelve-man-falls }.
twelve-regrouped =
    { $seat-is ->
        [you] Du legst
       *[other] { $seat } legt
    } Hand und Kampfstapel unter den Angriffsstapel.
twelve-shuffled-under =
    { $seat-is ->
        [you] Du legst
       *[other] { $seat } legt
    } Hand und Kampfstapel gemischt unter den Angriffsstapel.
twelve-leads =
    { $seat-is ->
        [you] Du hast keine Vorlage und spielst frei aus.
       *[other] { $seat } hat keine Vorlage und spielt frei aus.
    }
twelve-recycled =
    { $seat-is ->
        [you] Dein Angriffsstapel
       *[other] Der Angriffsstapel von { $seat }
    } ist leer, der Kampfstapel ersetzt ihn.
twelve-resigned =
    { $seat-is ->
        [you] Du gibst auf.
       *[other] { $seat } gibt auf.
    }

## The end

twelve-men-standing =
    { $men ->
        [one] einem Mann
       *[other] { $men } Mann
    }
twelve-won =
    { $winner-is ->
        [you] Du gewinnst
       *[other] { $winner } gewinnt
    } mit noch { twelve-men-standing }: { $loser-is ->
        [you] Dein letzter Mann
       *[other] Der letzte Mann von { $loser }
    } ist gefallen.
twelve-won-by-resignation =
    { $winner-is ->
        [you] Du gewinnst
       *[other] { $winner } gewinnt
    }: { $loser-is ->
        [you] Du hast
       *[other] { $loser } hat
    } aufgegeben.
twelve-stalemate = Remis: { $count } Karten wurden gespielt, ohne dass ein Mann fiel.

## The memory aid

twelve-aid-holds = { $rival-name } hält { $cards }.
twelve-aid-in-pile = Im Angriffsstapel von { $rival-name }: { $cards }.
twelve-aid-coming =
    { $seat-is ->
        [you] Du ziehst
       *[other] { $seat } zieht
    } als Nächstes: { $draws-commas }.
twelve-aid-unknown = unbekannt
