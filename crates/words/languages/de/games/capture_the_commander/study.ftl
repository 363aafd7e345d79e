capture-the-commander-study-attacks-won = gewonnene Angriffe
    .about = Kämpfe, die der Platz begonnen und gewonnen hat.
capture-the-commander-study-defences-won = abgewehrte Angriffe
    .about = Kämpfe, die der Platz als Verteidiger gewonnen hat.
capture-the-commander-study-ties = Gleichstände
    .about = Paare gleichen Werts bei eigenen Angriffen des Platzes.
capture-the-commander-study-ties-won-on-numbers = Siege durch Überzahl
    .about = Gleichstände, die gewonnen wurden, weil eine Seite keine Karte mehr wählen konnte.
capture-the-commander-study-cards-captured = geschlagene Karten
    .about = Gegnerische Karten, die in Kämpfen des Platzes fielen.
capture-the-commander-study-commander-showings = Auftritte des Kommandeurs
    .about = Wie oft der Kommandeur des Platzes in einem Kampf aufgedeckt wurde.

capture-the-commander-study-court-commanders = Bildkarten als Kommandeur
    .about = Bube, Dame oder König als Kommandeur.
capture-the-commander-study-low-commanders = niedrige Kommandeure
    .about = Eine 2, 3 oder 4 als Kommandeur.
capture-the-commander-study-court-cards-in-front = Bildkarten vorn
    .about = Buben, Damen und Könige in der vorderen Reihe.
capture-the-commander-study-court-cards-behind = Bildkarten hinten
    .about = Buben, Damen und Könige zwischen der vorderen Reihe und dem Kommandeur.

capture-the-commander-study-move-attacks-on-half-covered-cards = Angriffe auf halb gedeckte Karten
    .about = Eine Karte angreifen, solange eine der beiden davor noch liegt.
capture-the-commander-study-move-covered-picks = gedeckte Nachbarn
    .about = Bei Gleichstand eine ganz gedeckte Karte wählen.

capture-the-commander-study-fell-attacking = Kommandeur fiel beim eigenen Angriff
capture-the-commander-study-fell-in-tie = Kommandeur fiel nach Gleichstand
capture-the-commander-study-fell-defending = Kommandeur angegriffen und gefangen
