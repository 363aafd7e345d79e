history-picked = du hast gewählt, die Gegenseite noch nicht
history-not-your-move = du bist nicht am Zug
history-keeps-time = der Tisch nimmt die Zeit, also lass „at“ weg
history-other-game = dieser Zug gehört zu einem anderen Spiel
history-bad-action = die Aktion { $step } ist dort nicht erlaubt
history-lacks-chance = eine Zufallszeile fehlt
history-move = { $seat-capital }: { $made }
history-resign = aufgeben

history-lesson-seat = den Platz der Lektion gibt es an ihrem Tisch nicht
history-lesson-step = diesen Schritt hat das Kapitel nicht
history-lesson-wrong = Das ist erlaubt, aber versuche den beschriebenen Zug.

## Going out other than by the rules

forfeit-fate =
    { $seat-is ->
        [you]
            { $why ->
                [time] du hast die Zeit überschritten
                [left] du hast die Partie verlassen
                [removed] die Turnierleitung hat dich entfernt
                [absent] du hast nicht rechtzeitig Platz genommen
                [resigned] du hast aufgegeben
               *[rules] du hast verloren
            }
       *[other]
            { $why ->
                [time] { $seat } hat die Zeit überschritten
                [left] { $seat } hat die Partie verlassen
                [removed] die Turnierleitung hat { $seat } entfernt
                [absent] { $seat } hat nicht rechtzeitig Platz genommen
                [resigned] { $seat } hat aufgegeben
               *[rules] { $seat } hat verloren
            }
    }
forfeit-alone =
    { $seat-is ->
        [you]
            { $why ->
                [time] Du hast die Zeit überschritten.
                [left] Du hast die Partie verlassen.
                [removed] Die Turnierleitung hat dich entfernt.
               *[absent] Du hast nicht rechtzeitig Platz genommen.
            }
       *[other]
            { $why ->
                [time] { $seat } hat die Zeit überschritten.
                [left] { $seat } hat die Partie verlassen.
                [removed] Die Turnierleitung hat { $seat } entfernt.
               *[absent] { $seat } hat nicht rechtzeitig Platz genommen.
            }
    }
forfeit-verdict =
    { $winner-is ->
        [you] Du gewinnst
       *[other] { $winner } gewinnt
    }: { $fates-capital }.
forfeit-move =
    { $why ->
        [time] Zeit überschritten
        [left] Partie verlassen
        [removed] von der Turnierleitung entfernt
       *[absent] nicht rechtzeitig erschienen
    }
