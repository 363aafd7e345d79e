twelve-man-combat-faults =
    .kill = Verpasste Chancen zu schlagen
    .twin = In einen Zwilling gelaufen
    .line = Nicht weit genug gerechnet
    .ace = Verschenkte Asse
    .hand = Falsche Karten behalten

twelve-twin =
    { $surety ->
        [sure] Nach den bisherigen Karten wird { $rival-name } den Zwilling von { $card } halten und kann damit einen Mann schlagen.
        [never] { $rival-name } kann den Zwilling von { $card } im nächsten Zug nicht haben.
       *[about] Zu etwa { $chance } wird { $rival-name } den Zwilling von { $card } halten und kann damit einen Mann schlagen.
    }
twelve-unanswered =
    { $surety ->
        [sure] Nach den bisherigen Karten
       *[about] Zu etwa { $chance }
    } kann { $rival-name } { $card } nicht bedienen und verliert einen Mann.

twelve-explain-twin =
    { $card } ist der Zwilling der Vorlage und schlägt { $left ->
        [0] den letzten Mann von { $rival-name }.
       *[other] einen Mann von { $rival-name }. Übrig: { $left }.
    }
twelve-explain-only = Nur { $card } bedient.
twelve-explain-ace =
    Nach { $card } ziehst du erneut und spielst frei, aber { $aces ->
        [0] es ist dein einziges Ass.
        [one] dir bleibt nur ein Ass.
       *[other] dir bleiben nur { $aces } Asse.
    }
twelve-explain-keep =
    Zum Bedienen behältst du { $suits ->
        [one] { $suits } Farbe
       *[other] { $suits } Farben
    }{ $ace ->
        [yes] {" "}und ein Ass
       *[no] {""}
    }.

twelve-fault-kill = { $better } ist der Zwilling der Vorlage und schlägt sofort einen Mann von { $rival-name }. Mit { $played } verschenkst du das.
twelve-fault-safer =
    { $surety ->
        [never] Der Zwilling von { $better } kann nicht kommen.
       *[about] Bei { $better } liegt das Risiko bei etwa { $chance }.
    }
twelve-fault-escape = Nach { $better } ziehst du stattdessen erneut und spielst frei.
twelve-fault-answered =
    { $surety ->
        [never] { $played } wird sicher bedient.
       *[about] Mit { $played } liegt die Chance bei etwa { $chance }.
    }
twelve-within =
    { $turns ->
        [one] nach je einem Zug
       *[other] nach je { $turns } Zügen
    }
twelve-fault-forced =
    Die Lage jeder Karte ist bekannt, und bei bestem Spiel stehst du mit { $played } { twelve-within } um { $men ->
        [one] einen Mann
       *[other] { $men } Mann
    } schlechter als mit { $better }.
twelve-fault-likely =
    In { $count } von { $all } Verteilungen, die zu den gesehenen Karten passen, stehst du mit { $played } { twelve-within } nach Männern schlechter als mit { $better }.{ $other ->
        [0] {""}
       *[other] {" "}Besser stehst du nur in { $other }.
    }
twelve-fault-lead = Nach { $better } darfst du { $card } spielen.
twelve-line =
    { $cut ->
        [yes] Eine solche Variante beginnt mit { $cards-commas }. Am Ende: { $end-capital }.
       *[no] Eine solche Variante ist { $cards-commas }: { $end-capital }.
    }
twelve-line-end =
    .killed = { $rival-name } schlägt mit dem Zwilling { $card-your-dative } { $card }
    .stuck = du kannst { $card } nicht bedienen
    .kills = du schlägst mit { $card }
    .sticks = { $rival-name } kann { $card } nicht bedienen
twelve-fault-ace =
    Du kannst { $better } spielen und { $played } behalten{ $left ->
        [0] , dein einziges Ass. Es
       *[other] {"."} Jedes Ass
    } rettet einen Mann, wenn du sonst nicht bedienen kannst.
twelve-fault-last = { $played } ist deine letzte { suit }karte, von Assen abgesehen.
twelve-fault-cover = Nach { $played } bedient deine Hand ohne Ass { $count } der 36 Zahlenkarten, nach { $better } aber { $more }.
twelve-fault-ambush = { $rival-name } hat den Zwilling von { $played } spätestens nach { $count } gezogenen Karten. Behalte deine, dann kannst du schlagen, wenn er gespielt wird.
