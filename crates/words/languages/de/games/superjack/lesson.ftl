superjack-chapter-gems = Juwelen und Kreaturen
superjack-lesson-goal = Du und dein Gegner habt je ein Deck und 20 Leben. Bringst du sein Leben auf 0, gewinnst du.
superjack-lesson-first-gem = Die Karten von 2 bis 7 sind Juwelen und bezahlen alles andere. Das Wort darauf nennt einen zweiten Nutzen, dazu später. Du darfst ein Juwel pro Zug spielen: Wähle 3H.
    .wrong = Beginne mit 3H.
    .done = Ein Juwel bleibt im Spiel und gibt jeden Zug 1 Energie seiner Farbe.
superjack-lesson-cost = Buben, Damen, Könige und Asse sind Kreaturen, die kämpfen. Der goldene Kreis zeigt: Dein roter Bube kostet 2 rote Energie. Du hast nur 1, also beende den Zug.
    .wrong = Behalte dein Juwel und beende den Zug.
    .done = Dein Gegner hat auch ein Juwel gespielt. Jeder Zug beginnt damit, eine Karte zu ziehen.
superjack-lesson-second-gem = Spiele dein zweites rotes Juwel.
    .wrong = Ein schwarzes Juwel bezahlt keinen roten Buben. Spiele 6D.
superjack-lesson-summon = Wähle nun den Buben auf deiner Hand, um ihn zu beschwören.
    .wrong = Wähle JH auf deiner Hand.
    .done = Die Juwelen, mit denen du bezahlt hast, liegen schräg: Sie sind benutzt oder „getappt“. Zu Beginn deines nächsten Zuges sind sie wieder bereit.
superjack-lesson-untrained = Eine neue Kreatur ist ungeübt und kann erst in deinem nächsten Zug angreifen. Beende diesen.
    .wrong = Behalte deine Juwelen und beende den Zug.
superjack-lesson-attack = Der Bube ist bereit. Er ist 1/1: Er macht 1 Schaden, und 1 Schaden tötet ihn. Greife mit ihm an.
    .wrong = Greife erst mit dem Buben an.
    .done = Nichts hat geblockt, also verliert dein Gegner 1 Leben. Damen sind 2/2 für 4 Energie, Könige 3/3 für 5.
superjack-lesson-turn-bar = Die Leiste auf dem Tisch folgt dem Zug. In „Haupt 1“ spielst du Karten und greifst an. „Blocken“ und „Schaden“ klären den Kampf, in „Haupt 2“ spielst du weiter, und „Ende“ ist für alle die letzte Chance zu handeln.

superjack-chapter-blocking = Blocken
superjack-lesson-block = Ein Bube greift dich an. Jede ungetappte Kreatur kann ihn blocken; dann fügen die beiden ihren Schaden einander zu. Blocke mit deiner Dame.
    .wrong = Wähle deine Dame und bestätige den Block.
superjack-lesson-go = Nach dem Blocken hat jeder Gelegenheit zu Spontanaktionen, die spätere Kapitel zeigen. Hier brauchst du keine, also passe.
    .wrong = Die Dame gewinnt diesen Kampf allein. Passe.
    .done = Die 2/2-Dame hat den 1/1-Buben getötet. Ihr eigener Schaden heilt am Ende des Zuges.
superjack-lesson-double-block = Mehrere Kreaturen dürfen einen Angreifer blocken. Dieser König hat Widerstand 3, und deine Dame und dein Bube machen zusammen 3 Schaden. Blocke mit beiden.
    .wrong = Allein stirbt jeder von beiden umsonst. Wähle beide und bestätige.
    .done = Der König ist gefallen, aber seine 3 Schaden reichten für beide Blocker. Sieh vor dem Blocken auf die Vorschau.
superjack-lesson-order = Nun wird deine Dame von einer Dame und einem Buben geblockt. Ihre 2 Schaden treffen die beiden in der Reihenfolge, die du wählst. Triff zuerst die Dame.
    .wrong = Das tötet nur den Buben. Wähle zuerst die Dame.
    .done = Noch etwas: Angreifen tappt eine Kreatur. Blocken kann sie erst wieder, wenn dein nächster Zug begonnen hat.

superjack-chapter-sacrifices = Juwelen opfern
superjack-lesson-fireball = Ein ungetapptes Juwel kannst du für seine Fähigkeit opfern: Es kommt auf deinen Friedhof, zu den verbrauchten Karten. Eine 2 oder 3 ist ein Feuerball und fügt einer Kreatur 2 Schaden zu. Wähle 2S, dann die gegnerische Dame.
    .wrong = Wirf einen Feuerball auf die Dame.
    .done = Ein Feuerball ist ein Zauber: Er wartet, bis dein Gegner antworten konnte. Er kann auch einem Spieler 1 Schaden zufügen.
superjack-lesson-mine = Dein König kostet 5 rote Energie, und du hast drei rote Juwelen. Opferst du eine 4 oder 5, schürfst du 3 Energie für diesen Zug. Schürfe mit 4H.
    .wrong = Wähle 4H, um zu schürfen.
superjack-lesson-spend-mined = Deine zwei übrigen roten Juwelen und 3 geschürfte Energie ergeben 5. Beschwöre den König.
    .wrong = Wähle KH auf deiner Hand.
superjack-lesson-draw = Opferst du eine 6 oder 7, ziehst du eine Karte. Nimm 6C.
    .wrong = Wähle 6C.
    .done = Das sind Spontanaktionen: Du darfst sie nutzen, wann immer du gefragt bist, auch im Zug eines anderen. Das reicht für die erste Partie, in der ein Trainer den Rest erklärt.

superjack-chapter-charge = Der Sturmangriff
superjack-lesson-pay-in-a-run = Bezahlst du eine Kreatur mit aufeinanderfolgenden Juwelen, erhält sie Sturmangriff. Deine Juwelen sind 4, 5, 6 und 7, alle rot. Beschwöre die Dame.
    .wrong = Wähle QH auf deiner Hand.
    .done = Wenn es hilft, wählt der Tisch solche Juwelen für dich.
superjack-lesson-charged-attack = Mit Sturmangriff darf eine Kreatur sofort angreifen, und nur derselbe Wert kann sie blocken. Diese Buben halten keine Dame auf. Greife an.
    .wrong = Greife mit der Dame an.
    .done = Der Sturmangriff gilt nur in dem Zug, in dem die Kreatur ins Spiel kommt.

superjack-chapter-pairs = Paare
superjack-lesson-equip = Dein Bube wird von einem Buben geblockt, und gleich sterben beide. Aber zwei Juwelen mit gleichem Wert und gleicher Farbe sind ein Paar und geben +1/+1. Wähle „Ausrüsten“, dann deinen Buben, dann eine 6.
    .wrong = Rüste den Buben mit deinem Paar Sechsen aus.
superjack-lesson-win-the-fight = Dein Bube ist jetzt 2/2. Passe, dann folgt der Schaden.
    .wrong = Passe.
    .done = Du hast den Kampf gewonnen und nichts verloren. Zu Beginn deines nächsten Zuges kommt das Paar ungetappt zurück.
superjack-lesson-answer = Ein Feuerball fliegt auf deine Dame zu. Bevor ein Zauber wirkt, darfst du antworten. Rüste sie mit einem Paar aus, egal welcher Farbe.
    .wrong = Wähle „Ausrüsten“, dann die Dame, dann eine 5.
superjack-lesson-survive = Mit 3/3 überlebt sie 2 Schaden. Passe.
    .wrong = Sie ist schon sicher. Passe.
    .done = Eine Kreatur kann zwei Paare tragen. Zwei Paare desselben Werts, wie deine vier Fünfen, geben +3/+3.

superjack-chapter-aces = Asse
superjack-lesson-cast = Ein Ass kostet 3 und ist spontan: Du kannst es in jedem Zug spielen oder „wirken“. Ein Bube greift an, und du hast keinen Blocker. Wähle also dein Ass und beschwöre es.
    .wrong = Wähle AH, dann „AH beschwören“.
    .done = Ein Ass ist 1/1 und nie ungeübt: In deinem Zug könnte es sofort angreifen.
superjack-lesson-ace-blocks = Blocke damit den Buben.
    .wrong = Wähle das Ass und bestätige den Block.
superjack-lesson-destroy = Ein Ass kann stattdessen ein Juwel zerstören. Dein Gegner hat ein Paar Siebenen. Wähle dein Ass, dann „Juwel zerstören“, und sprenge das Paar.
    .wrong = Wähle das Ass, dann „Juwel zerstören“, dann eine 7.
superjack-lesson-counter = Nun zielt sein Ass auf dein Juwel. Als Drittes kann ein Ass ein anderes kontern. Wähle deins und kontere.
    .wrong = Wähle AH, dann „Mit AH kontern“.
    .done = Der neueste Zauber wird zuerst verrechnet, also hat deiner seinen aufgehoben. Beide Asse liegen auf dem Friedhof.

superjack-chapter-short-straights = Kurze Straßen
superjack-lesson-heal = Aufeinanderfolgende Juwelen einer Farbe, etwa 2, 3 und 4, sind eine Straße. Eine Dreierstraße gibt 1 Leben. Wähle „Heilen“ und nimm die schwarzen Juwelen.
    .wrong = Heile mit 2C, 3S und 4C und behalte die roten Juwelen für den nächsten Schritt.
superjack-lesson-research = Mit einer Viererstraße forschst du: Du ziehst eine Karte und wirfst dann eine ab. Wähle „Forschen“.
    .wrong = Wähle „Forschen“, mit den vier roten Juwelen.
superjack-lesson-discard = Du hast einen König gezogen. Wirf das Juwel ab, davon hast du genug.
    .wrong = Wähle 2S.
    .done = Eine Straße behält ihre Juwelen. Am besten nutzt du sie also kurz vor deinem Zug, wenn sie gleich wieder bereit sind. Schalte in einer Partie „Am Zugende des Gegners“ ein, um dann gefragt zu werden.

superjack-chapter-long-straights = Lange Straßen
superjack-lesson-revive = Ein Feuerball hat deine Dame getötet. Eine Fünferstraße erweckt eine Kreatur von deinem Friedhof und kostet eines ihrer Juwelen. Wähle „Erwecken“, dann die Dame.
    .wrong = Wähle „Erwecken“, dann QH, dann die Juwelen.
    .done = Sie ist zurück, ungeübt.
superjack-lesson-steal = Alle sechs Werte einer Farbe stehlen eine Kreatur, wieder für eines der Juwelen. Wähle „Stehlen“ und nimm den König.
    .wrong = Wähle „Stehlen“, dann KS, dann die Juwelen.
    .done = Er gehört nun dir und kann ab deinem nächsten Zug angreifen.

superjack-chapter-superjack = Der Superjack
superjack-lesson-stack = Buben lassen sich stapeln, kostenlos und endgültig. Zwei ergeben 2/2, drei 4/4. Wähle „Buben stapeln“ und lege JD auf JH.
    .wrong = Wähle „Buben stapeln“, dann JD, dann JH.
superjack-lesson-third-jack = Lege auch JS auf den Stapel.
    .wrong = Wähle „Buben stapeln“, dann JS, dann JH.
superjack-lesson-stack-waits = Der Stapel ist in diesem Zug um zwei Buben gewachsen und darf erst im nächsten angreifen. Beende diesen.
    .wrong = Behalte den letzten Buben für den nächsten Zug und beende diesen.
superjack-lesson-fourth-jack = Um einen darf er wachsen. Lege den vierten Buben dazu.
    .wrong = Lege JC obenauf. Andersherum wächst der Stapel um drei Karten und kann nicht angreifen.
superjack-lesson-trample = Das ist der Superjack: 8/8 mit Trampelschaden. Was die Blocker nicht abfangen, trifft den Spieler. Dein Gegner hat 6 Leben. Greife an.
    .wrong = Greife mit dem Superjack an.
    .done = Die Dame hat 2 abgefangen, die übrigen 6 haben die Partie gewonnen.

superjack-chapter-royal = Das Königliche Opfer
superjack-lesson-sacrifice-the-jack = Drei gestapelte Buben greifen dich an. Du hast Bube, Dame und König einer Farbe ungetappt: Um den Preis des Buben zerstören sie jede Kreatur. Wähle „Königliches Opfer“, dann die drei, dann den Stapel.
    .wrong = Richte das Königliche Opfer auf den Bubenstapel.
    .done = Der ganze Stapel ist weg. Nun kennst du alle Karten und Kombinationen. Jede Karte erklärt sich selbst, wenn du darauf zeigst oder sie gedrückt hältst.

## The coach

superjack-coach-charge = Eine mit aufeinanderfolgenden Juwelen bezahlte Kreatur hat Sturmangriff: Sie darf sofort angreifen, und nur derselbe Wert kann sie blocken.
superjack-coach-gem = Spiele möglichst jeden Zug ein Juwel. Rote bezahlen rote Kreaturen, schwarze bezahlen schwarze.
superjack-coach-summon = Eine neue Kreatur kann sofort blocken, aber erst im nächsten eigenen Zug angreifen, außer sie ist ein Ass.
superjack-coach-attack = Angreifer werden getappt und können bis zum nächsten eigenen Zug nicht blocken.
superjack-coach-block = Ein geblockter Angreifer und seine Blocker fügen einander Schaden zu. Vorher haben beide Spieler Gelegenheit zu Spontanaktionen.
superjack-coach-wound = Überlebt eine Kreatur, heilt ihr Schaden am Ende des Zuges.
superjack-coach-fireball = Ein Feuerball wartet auf Antworten. Ein Paar kann sein Ziel groß genug machen, um zu überleben.
superjack-coach-instant-fireball = Nach den Originalregeln trifft ein Feuerball sofort, und niemand kann antworten. Wirf deine in deiner Hauptphase oder bei deiner Gelegenheit im Kampf.
superjack-coach-mine = Geschürfte Energie hält nur bis zum Ende dieses Zuges.
superjack-coach-sacrifice = Eine 6 oder 7 im Spiel lässt sich gegen eine neue Karte tauschen.
superjack-coach-ace = Jedes gespielte Ass wartet erst auf Antworten. Ein anderes Ass kann es also kontern.
superjack-coach-destroy = Ein Ass kann ein Juwel zerstören. Ist das Juwel ungetappt, lässt es sich noch für eine Antwort nutzen.
superjack-coach-counter = Der neueste Zauber wird zuerst verrechnet, also schlägt ein Konter das Ass davor.
superjack-coach-equip = Ein Paar gibt +1/+1 bis zum nächsten eigenen Zug.
superjack-coach-stack = Gestapelte Buben sind eine Kreatur: 2/2, dann 4/4, dann der Superjack mit 8/8.
superjack-coach-heal = Eine Dreierstraße einer Farbe gibt Leben und behält ihre Juwelen.
superjack-coach-research = Mit einer Viererstraße ziehst du eine Karte und wirfst dann eine ab.
superjack-coach-revive = Eine Fünferstraße holt eine Kreatur zurück, für eines ihrer Juwelen.
superjack-coach-steal = Eine Sechserstraße übernimmt eine Kreatur dauerhaft, für eines ihrer Juwelen.
superjack-coach-royal = Bube, Dame und König einer Farbe können jede Kreatur zerstören, um den Preis des Buben.

## Puzzles

superjack-puzzle-win = Gewinne in diesem Zug.
superjack-puzzle-block = Du wirst angegriffen. Was ist deine beste Antwort?
superjack-puzzle-attack = Solltest du angreifen, und womit? Finde den besten Zug.
superjack-puzzle-gems = Hol das Beste aus deinen Juwelen. Finde den besten Zug.
