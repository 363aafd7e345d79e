target-arrange-targets = Ziele
    .note = Aus Sicht des Werfers. Leere die Stellen der eroberten.
target-arrange-cards = Wurfkarten
target-arrange-cleared = Spieler { $number } hat kein Ziel mehr, die Partie ist also schon vorbei
target-arrange-too-many = mit den Zielen sind das { $count } Karten, und das Spiel hat nur { $most }
target-arrange-no-card = Spieler { $number } ist am Zug, hat aber keine Karte zum Werfen
