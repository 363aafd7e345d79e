capture-chapter-capture = Fangen
capture-lesson-row = Diese vier Karten sind die Feindreihe, 36 weitere warten im Feinddeck. Räume alle ab, um zu gewinnen. Du beginnst nur mit Zweien, Dreien, Vieren und zwei Jokern.
capture-lesson-spend = Um einen Feind zu fangen, setzt du Karten seiner Farbe ein, die mindestens seinen Wert ergeben. Fange 7S mit deinen beiden Pikkarten.
    .wrong = Das würde dich Karten kosten. Wähle 7S und setze 4S und 3S dafür ein.
    .done = 7S und deine Pikkarten liegen auf deiner Ablage. Nach dem nächsten Mischen kämpft 7S für dich.
capture-lesson-discard = Die Reihe ist aufgerückt, ein neuer Feind ist da. In jeder Runde darfst du abwerfen und ziehst dann auf vier nach. Dein Ziel ist 10H: Behalte dein Herz und wirf 3D ab.
    .wrong = Behalte 2H, denn sie zählt gegen 10H, und wirf nur 3D ab.
capture-lesson-joker = Ein Joker kopiert deine höchste Karte in der Farbe des Feindes, hier 4H. Mit deinen beiden Herzkarten macht das 10. Fange 10H.
    .wrong = Hol dir 10H, mit 4H, 2H und dem Joker.
    .done = Mit großen Fängen bezahlst du später noch größere.

capture-chapter-stuck = Wenn kein Fang geht
capture-lesson-yield = Nichts ist in Reichweite, also gib preis: Der Feind auf Position 1 verlässt das Spiel, und eine deiner Karten auch. Nimm deine schwächste.
    .wrong = Gib 2C preis. Sie wird dir am wenigsten fehlen.
    .done = Eine schwache Karte zu verlieren, ist kein Unglück: Deine guten kommen nun früher wieder.
capture-lesson-high = Buben, Damen, Könige und Asse sind die hohen Karten und zählen 11 bis 14. Verlässt auch nur eine das Spiel, verlierst du. KS liegt jetzt auf Position 1, also darfst du nicht preisgeben.
capture-lesson-sacrifice = Opfere stattdessen: Gib zwei deiner Karten her, um einen beliebigen Feind unter seinem Deck zu vergraben. Opfere 2D und 3D und vergrabe KS.
    .wrong = Preisgeben kostet die Partie, und KS ist die Gefahr. Opfere deine beiden Karokarten und vergrabe ihn.
    .done = KS kommt ganz am Ende wieder. Bis dahin solltest du stark genug sein.
capture-lesson-plan = Jede hohe Karte muss also früher oder später gefangen werden. Baue jede Farbe auf und behalte ein paar niedrige Karten für den Notfall: Hohe kannst du nicht opfern.

capture-coach-capture = Eine gefangene Karte kommt nach dem nächsten Mischen zu dir. Du darfst die Stapel nicht durchsehen, daher nennt der Verlauf sie nicht.
capture-coach-yield = Preisgegebene Karten sind endgültig weg. Gibst du eine schwache preis, werden deine späteren Hände stärker.
capture-coach-bury = Ein vergrabener Feind kommt nach allen anderen wieder. Jedes Opfer kostet zwei Karten, ewig geht das also nicht.
capture-coach-stay = Bei leerem Feinddeck bleibt die Reihe liegen, bis du eine Karte vergräbst. Ist Position 1 leer, kannst du nicht preisgeben, und ohne Zug verlierst du.
capture-coach-return = Zu Beginn kommen B, D, K und A aus der Reihe unter das Feinddeck und kehren zuletzt zurück. Ihr Ersatz bleibt, ob hoch oder nicht.
capture-coach-threat = Kommt Bube, Dame, König oder Ass in die Reihe, sammle diese Farbe: Erreicht die Karte Position 1, kannst du nicht preisgeben.
capture-coach-joker = Ein Joker kopiert deine höchste Karte in der Farbe des Feindes. Neben einer großen Karte ist er also am meisten wert.
capture-coach-reshuffle = Ist dein Deck leer, wird deine Ablage zum neuen, mit allem, was du gefangen hast.

capture-puzzle-goal = Finde den Weg, der gewinnt, egal was du ziehst.
capture-puzzle-deck = Dein Deck enthält { $cards }.
capture-puzzle-discards = Deine Ablage enthält { $cards }.
capture-puzzle-others =
    { card-count } anderer Farben{ $high ->
        [0] {""}
       *[other] {" "}({ $high } davon hoch)
    }
