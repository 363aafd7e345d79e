capture-guide-own =
    Nimm aus einem Kartenspiel alle Zweien, Dreien und Vieren. { $jokers ->
        [0] Lege die Joker weg.
        [1] Nimm einen Joker dazu und lege den anderen weg.
       *[other] Nimm beide Joker dazu.
    } Mische diese kleinen Karten: Sie sind dein Deck.
    .title = Kleine Karten heraussuchen
capture-guide-enemy = Mische die übrigen 40 Karten, von der Fünf bis zum Ass: das Feinddeck. Lege beide Decks verdeckt hin. Du gewinnst, wenn alle Feinde weg sind.
    .title = Der Rest ist der Feind
capture-guide-row = Lege vier Karten vom Feinddeck offen in eine Reihe. Die erste liegt auf Position 1, die letzte auf Position 4.
    .title = Vier Feinde auslegen
capture-guide-high = Buben, Damen, Könige und Asse sind die hohen Karten. Nur dieses eine Mal kommen sie aus der Reihe unter das Feinddeck, so wie hier KS.
    .title = Hohe Karten zurücklegen
capture-guide-refill = Ein Beispiel zum Zusehen: Zu Beginn einer Runde rücken die Feinde zu Position 1 auf. Neue aus ihrem Deck füllen die Reihe auf vier auf.
    .title = Reihe auffüllen
capture-guide-draw = Wirf Karten, die du nicht willst, auf deine Ablage. In der ersten Runde hast du noch keine. Ziehe dann von deinem Deck, bis du vier hältst.
    .title = Abwerfen, dann ziehen
capture-guide-capture = Setze Karten seiner Farbe ein, die mindestens seinen Wert ergeben. 4S und 3S fangen 7S. Alle drei kommen auf deine Ablage: 7S gehört nun dir. Damit endet die Runde.
    .title = Einen Feind fangen
capture-guide-joker = Nächste Runde zählt der Joker wie deine beste Karte der Feindfarbe: 4 + 2 + 4 fängt 10H. Ein Bube kostet 11, eine Dame 12, ein König 13, ein Ass 14.
    .title = Ein Joker kopiert
capture-guide-yield = Eine deiner Karten und der Feind auf Position 1 verlassen das Spiel: hier 2C und 9D. Ist Bube, Dame, König oder Ass dabei, verlierst du.
    .title = Kein Fang? Preisgeben…
capture-guide-sacrifice = Mit KS auf Position 1 kostet Preisgeben die Partie. Stattdessen verlassen zwei deiner Karten das Spiel, und ein beliebiger Feind kommt unter sein Deck. Gib nie eine hohe Karte her.
    .title = …oder opfern
capture-guide-start = Der Bildschirm führt durch jede Runde und zählt die Feinde. Bist du bei einer Summe unsicher, tippe auf „Reicht das zum Fang?“, bei anderen Regeln auf „Darf ich…?“.
    .title = Jetzt mit deinen Karten
