target-practice = Zielwerfen
    .pitch = Wirf Karten quer über den Boden auf die Ziele des Gegners. Ein Treffer bringt noch einen Wurf.
    .goal = Triff alle Ziele des Gegners, bevor er deine trifft.
    .unit =
        { $count ->
            [one] Ziel
           *[other] Ziele
        }

## House rules

target-practice-rule-distance = Abstand in Metern
    .about = Meter zwischen den Seiten: Je weiter, desto mehr streut ein Wurf.
target-practice-rule-deck = Karten
    .about = Je ein ganzes Spiel mit 52 Karten oder ein geteiltes mit je 26.
    .full = Je 52
    .split = Je 26
target-practice-rule-targets-1 = Ziele von Platz 1
    .about = Ein Handicap: Mit weniger Zielen ist Platz 1 schneller besiegt. Bei Speed sind es höchstens 5.
target-practice-rule-targets-2 = Ziele von Platz 2
    .about = Dasselbe Handicap für Platz 2.
target-practice-rule-variant = Variante
    .about = Bei Speed gibt es keine Züge: Beide werfen gleichzeitig auf je fünf Ziele.
    .classic = Klassisch
    .speed = Speed
target-practice-rule-gaps = Lücken zwischen Zielen
    .about = Knapp eine Karte, sodass ein Wurf vier Ziele erobern kann, oder eine ganze, dann nur zwei. Speed hat eigene Lücken.
    .close = Eng
    .printed = Ganze Karte
target-too-many = bei Speed muss { $key } zwischen 1 und { $most } liegen, nicht bei { $targets }

## The floor

target-practice-marks =
    .target = Ziel
    .captured = erobert
    .thrown = geworfen
target-practice-badges =
    .distance = Abstand { $text }
    .scatter = Streuung { $text }
    .gaps = Lücken { $text }
    .aim = Zielpunkt { $text }
    .misses = Fehlwürfe { $text }
    .clock = Uhr { $text }
    .ready = bereit { $text }
    .captured = erobert { $text }
target-metres = { $metres } m
target-scatter = { $x } × { $y } mm
target-time = { $time } ms
target-whole-card = ganze Karte
target-misses = { $count } von { $most } bis zum Remis
target-phase-throw = Wurf
target-phase-speed = Speed
target-phase-over = Spielende
target-zone-floor =
    { $seat-is ->
        [you] Deine Ziele
       *[other] Ziele von { $seat }
    }
target-zone-deck =
    { $seat-is ->
        [you] Deine Karten
       *[other] Karten von { $seat }
    }
target-name-target = Ziel bei ({ $x }, { $y })
target-name-thrown = geworfene Karte bei ({ $x }, { $y })
target-about-target = Ein Ziel: Jede geworfene Karte, die darauf liegen bleibt, erobert es.
target-about-captured = Ein erobertes Ziel.
target-about-thrown = Eine geworfene Karte. Sie schirmt nichts ab.
target-whereabouts =
    { $side ->
        [left] { $cm } cm nach links
        [right] { $cm } cm nach rechts
       *[ahead] geradeaus
    }, { $depth ->
        [short] vor die Ziele
        [front] auf die vordere Reihe
        [between] hinter die vordere Reihe
        [back] auf die hintere Reihe
       *[beyond] hinter die Ziele
    }
target-count =
    { $count ->
        [one] { $count } Ziel
       *[other] { $count } Ziele
    }

## Choosing a move

target-prompt-throw =
    Wirf auf { $left ->
        [one] das letzte Ziel
       *[other] die { $left } Ziele
    } von { $rival-name }.
target-prompt-speed =
    Keine Züge: Wirf weiter! Noch { $left } { $left ->
        [one] Ziel.
       *[other] Ziele.
    }
target-prompt-collect = Du hast keine Karten mehr. Sammle welche auf.
target-offer-aim = Auf ({ $x }, { $y }) zielen
target-offer-collect = Karten sammeln
target-preview-aim =
    { $mean-is ->
        [none] Trefferchance { $chance }.
       *[other] Trefferchance { $chance }, im Schnitt { $mean } Ziele.
    }
target-preview-collect = { card-count } aufzusammeln dauert { $seconds } Sekunden.
target-why-not-own = Das ist dein eigenes Ziel. Wirf auf die andere Seite.
target-move-throw = Wurf { $place }
target-move-collect = Karten sammeln

## Refusals

target-wanted-x = das x des Zielpunkts
target-wanted-y = das y des Zielpunkts
target-wanted-time = die Zeit
target-time-in-classic = nur bei Speed gibt es Zeiten: lass „at“ weg
target-collect-in-classic = gesammelt wird nur bei Speed: wirf stattdessen
target-no-time = bei Speed endet ein Zug mit seiner Zeit in Millisekunden, etwa „at 1250“
target-backwards = die Zeiten nehmen nie ab, und { $at } liegt vor dem letzten Zug bei { $now }
target-too-early = das ist { $early } ms zu früh: du darfst erst bei { $ready } wieder
target-no-cards = du hast keine Karte zum Werfen: sammle erst welche auf
target-cards-left = sammeln darfst du nur ohne Karten, und du hast noch { card-count }

## Events

target-threw =
    { $seat-is ->
        [you] Du wirfst
       *[other] { $seat } wirft
    } { $place }.
target-fell-short =
    { $seat-is ->
        [you] Deine Karte
       *[other] Die Karte von { $seat }
    } fliegt zu kurz.
target-flew-far =
    { $seat-is ->
        [you] Deine Karte
       *[other] Die Karte von { $seat }
    } fliegt zu weit.
target-missed =
    { $seat-is ->
        [you] Deine Karte
       *[other] Die Karte von { $seat }
    } geht daneben.
target-captured =
    { $seat-is ->
        [you] Du eroberst
       *[other] { $seat } erobert
    } { target-count }: { $left } übrig.
target-captured-last =
    { $seat-is ->
        [you] Du eroberst
       *[other] { $seat } erobert
    } das letzte Ziel: keins übrig.
target-captured-in-speed =
    { $seat-is ->
        [you] Du eroberst
       *[other] { $seat } erobert
    } { target-count }: insgesamt { $total }, { $left } übrig.
target-captured-last-in-speed =
    { $seat-is ->
        [you] Du eroberst
       *[other] { $seat } erobert
    } das letzte Ziel: insgesamt { $total }, keins übrig.
target-picked-up =
    { $seat-is ->
        [you] Du hebst
       *[other] { $seat } hebt
    } { card-count } auf.
target-ran-out =
    { $seat-is ->
        [you] Du hast
       *[other] { $seat } hat
    } keine Karte mehr, also wird gewechselt.
target-collected =
    { $seat-is ->
        [you] Du sammelst
       *[other] { $seat } sammelt
    } { card-count } vom Boden auf.
target-resigned =
    { $seat-is ->
        [you] Du gibst auf.
       *[other] { $seat } gibt auf.
    }

## The end

target-won =
    { $winner-is ->
        [you] Du eroberst das letzte Ziel und gewinnst.
       *[other] { $winner } erobert das letzte Ziel und gewinnt.
    } Punkte für eigene Ziele: { $score }.
target-won-by-resignation =
    { $winner-is ->
        [you] Du gewinnst
       *[other] { $winner } gewinnt
    }: { $loser-is ->
        [you] Du hast
       *[other] { $loser } hat
    } aufgegeben.
target-stalemate = Remis: { $count } Würfe in Folge haben nichts erobert.
