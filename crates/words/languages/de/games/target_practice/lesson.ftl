target-lesson-throwing = Werfen und erobern
target-lesson-targets = Jeder hat achtzehn Ziele auf dem Boden. Triff alle Ziele des Gegners, bevor er deine abräumt.
target-lesson-swipe = Probier einen Wurf. Wische deine Karte nach oben zu den Zielen: Sie fliegt in Wischrichtung, und je schneller du wischst, desto weiter.
    .done = Eine Karte erobert jedes Ziel, das sie überlappt, und du wirfst noch einmal. Nach einem Fehlwurf ist der Gegner dran.
target-lesson-scatter = Du kannst auch auf eine Stelle drücken und loslassen. Würfe streuen: Das gepunktete Oval zeigt, wo deiner landen kann. Ziele auf eine Lücke.
    .done = Zielst du auf eine Lücke, trifft auch eine verirrte Karte am ehesten.
target-lesson-four = Eine Karte kann bis zu vier Ziele erobern. Drücke „Weiter“ und sieh dir einen perfekten Wurf an.
    .done = Vier auf einmal. Dein Gegner nimmt diese Karten zum Werfen, was nur zählt, wenn ihm seine ausgehen.

target-lesson-finishing = Bring es zu Ende
target-lesson-stranded = Ein einzelnes Ziel ist am schwersten zu treffen. Lass also möglichst keins fern von den anderen liegen.
target-lesson-last = Hier ist nur noch eins übrig. Ziele direkt darauf und sieh, wie es läuft.
    .done = Wer das letzte Ziel erobert, gewinnt und erhält einen Punkt für jedes eigene, das noch liegt.

target-coach-capture = Eine Karte erobert jedes Ziel, das sie überlappt, und ein Treffer bringt noch einen Wurf.
target-coach-miss = Nach einem Fehlwurf wird gewechselt. Ziele auf eine Lücke, damit auch ein verirrter Wurf etwas trifft.
target-coach-empty = Für den nächsten Wurf brauchst du eine Karte. Jede, die zu dir geworfen wird, gehört dann dir.
target-coach-collect = Ohne Karten sammelst du zehn vom Boden auf. Das dauert drei Sekunden.

target-puzzle-best = Finde den besten Zielpunkt. Es zählt, wohin du zielst, nicht, wo die Karte landen würde.
