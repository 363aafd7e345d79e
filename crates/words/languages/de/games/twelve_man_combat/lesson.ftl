twelve-lesson-answering = Bediene die Karte
twelve-lesson-men = Diese Buben, Damen und Könige sind deine zwölf Männer. Dein Gegner hat auch zwölf. Wer alle verliert, verliert die Partie.
twelve-lesson-opening = Jeder hat ein eigenes Deck, den Angriffsstapel. In jedem Zug ziehst du davon eine sechste Karte und spielst dann eine. Die erste ist beliebig: Spiele 7H.
    .wrong = In einer echten Partie darf jede Karte eröffnen. Spiele jetzt 7H.
    .done = Dein Gegner hat mit 7D bedient, also mit demselben Wert.
twelve-lesson-rank-or-suit = Nun musst du 7D mit demselben Wert oder derselben Farbe bedienen. Finde die passende Karte.
    .done = 3D ist Karo, wie 7D. Dein Gegner bedient mit einer anderen 3.
twelve-lesson-ace = Du hast keine 3 und kein Kreuz. Aber du hast gerade ein Ass gezogen, und ein Ass bedient alles.
    .done = Nach einem Ass bist du noch einmal dran: Du ziehst erneut.
twelve-lesson-after-ace = Nach einem Ass darfst du jede Karte spielen. Versuche 10H.
    .wrong = Das ist auch erlaubt. Spiele jetzt 10H und sieh, was passiert.
    .done = Dein Gegner hat den Zwilling deiner Karte gespielt: denselben Wert in derselben Farbe, aus seinem Deck. Das schlägt einen deiner Männer.
twelve-lesson-regroup = Verlierst du einen Mann, kommen Hand und gespielte Karten unter deinen Angriffsstapel, und du ziehst eine neue Hand. Dann musst du bedienen.

twelve-lesson-attacking = Bring Männer zu Fall
twelve-lesson-twin = In dieser kurzen Partie hat jede Seite zwei Mann. Dein Gegner hat 4H gespielt. Zwei deiner Karten bedienen, und eine davon schlägt.
    .wrong = Das bedient, aber nur der Zwilling schlägt: derselbe Wert in derselben Farbe.
    .done = Einer weniger. Dein Gegner hat eine neue Hand gezogen und musste deine 4H bedienen.
twelve-lesson-no-answer = Ein Mann fällt auch, wenn jemand nicht bedienen kann. Angenommen, du weißt: Dein Gegner hat kein Herz, keine 8 und kein Ass, aber eine 3 und etwas Karo. Gewinne die Partie.
    .wrong = Dein Gegner hat eine 3 und etwas Karo und könnte das bedienen.
    .done = Nichts bedient 8H, und der letzte Mann fällt.
twelve-lesson-advice = Behalte deine Asse und verschiedene Farben, damit du immer bedienen kannst. Und es wird nie neu gemischt: Die Karten kehren der Reihe nach zurück, also merk dir, so viel du kannst.

twelve-coach-kill = Der Zwilling der Vorlage schlägt einen Mann. Eine Karte ist davor sicher, solange ihr Zwilling unter den gespielten Karten des Gegners liegt.
twelve-coach-fall = Wer einen Mann verliert, zieht eine neue Hand und ist am Zug. Gibt es eine Vorlage und diese Hand bedient nicht, fällt noch ein Mann.
twelve-coach-lead = Wer an diesem Tisch einen Mann verliert, hat keine Vorlage: Jede Karte ist erlaubt, und keine schlägt.
twelve-coach-ace = Ein Ass bedient alles, und du bist noch einmal dran und bestimmst die nächste Vorlage. Es aufzusparen lohnt sich oft.
twelve-coach-play = Jede Karte muss in Wert oder Farbe zur letzten des Gegners passen oder ein Ass sein.
twelve-coach-regroup = Fällt ein Mann, kommen die Karten des Spielers ungemischt unter seinen Angriffsstapel und kehren in derselben Reihenfolge zurück.
twelve-coach-mix = An diesem Tisch werden die Karten des Verlierers erst gemischt. Du kannst wissen, welche zuletzt kommen, aber nicht, in welcher Reihenfolge.
twelve-coach-recycle = Ist ein Angriffsstapel leer, werden die gespielten Karten umgedreht und in derselben Reihenfolge wieder gezogen.

twelve-puzzle-best = Es sind nur wenige Männer übrig. Welche Karte ist die beste?
