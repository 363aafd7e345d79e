commander-chapter-storm = Stürme die Pyramide
commander-lesson-pyramids = Jeder hat dreizehn Karten, die niemand gesehen hat. Die hinterste ist der Kommandeur. Fängst du den gegnerischen, gewinnst du.
commander-lesson-attack = Die Zahlen auf den Rückseiten bezeichnen nur die Felder. Karten kämpfen paarweise, der höhere Wert gewinnt. Wähle Feld 1 des Gegners, dann dein Feld 1 für den Angriff.
    .wrong = Das ist auch erlaubt, aber greife jetzt Feld 1 des Gegners mit deinem Feld 1 an.
    .done = Dein König hat gewonnen und liegt wieder verdeckt. Merk dir, wo! Dann hat Feld 3 des Gegners, eine 8, dein Feld 2 geschlagen.
commander-lesson-remember = Feld 5 des Gegners ist nur noch halb gedeckt, also angreifbar. Nimm deinen König. Wo lag er? (Gegen Bots beschriftet die Merkhilfe die Karten, die du gesehen hast.)
    .wrong = Dein König liegt auf Feld 1. Greife damit Feld 5 an.
    .done = Der König gewinnt wieder. Du musst keine ganze Reihe abräumen: Ein Weg zum Kommandeur genügt.
commander-lesson-dig = Eine halb gedeckte Karte kann nicht angreifen, nur eine freie. Weiter so: Feld 8 des Gegners ist frei.
    .wrong = Bleib auf dem Weg: Greife Feld 8 mit deinem König auf Feld 1 an.
    .done = Die gegnerische 8 hat dein Feld 3 angegriffen, aber dort lag eine 9. Auch Angreifer können verlieren.
commander-lesson-shield = Eine Karte steht noch im Weg. Hol dir Feld 11.
    .wrong = Greife Feld 11 mit deinem König auf Feld 1 an.
commander-lesson-strike = Der Kommandeur ist nur noch halb gedeckt. Schlag zu!
    .wrong = Greife den Kommandeur mit deiner besten Karte an, dem König auf Feld 1.
    .done = Du gewinnst. Nur ein Ass hätte deinen König geschlagen.

commander-chapter-tie = Gleichstand auflösen
commander-lesson-unseen = Dein Feld 2 hat zweimal gewonnen: Es ist ein Ass. Versuche nun eine unbekannte Karte. Greife Feld 2 des Gegners mit deinem Feld 3 an.
    .wrong = Greife jetzt Feld 2 des Gegners mit deinem Feld 3 an.
    .done = Zwei Neunen: Gleichstand.
commander-lesson-pick = Bei Gleichstand wählt jede Seite geheim eine Karte neben, vor oder hinter der ersten. Nimm die, von der du weißt, dass sie die höchste ist.
    .wrong = Diese Karte hat noch niemand gesehen. Dein Feld 2 ist ein Ass.
    .done = Dein Ass gewinnt, und der Verlierer gibt alle gezeigten Karten ab: zwei auf einmal.

commander-coach-count = Hat eine Seite keinen wählbaren Nachbarn, gewinnt bei Gleichstand die größere Pyramide.
commander-coach-tie = Bei Gleichstand wählen beide geheim eine Nachbarkarte. Der Verlierer gibt alle gezeigten Karten ab.
commander-coach-reveal = Die Siegerkarte wird wieder umgedreht, und der Verlauf nennt keine Werte. Merk dir also die hohen Karten beider Seiten oder schalte die Merkhilfe ein.
commander-coach-capture = Eine Lücke öffnet die Karten dahinter. Halb gedeckte sind angreifbar, aber nur freie können angreifen.
commander-coach-fall = Wessen Kommandeur gefangen wird, scheidet aus, egal mit wie vielen Karten.

commander-puzzle-best = Merk dir, welche Karten gezeigt wurden, und finde den besten Zug.
