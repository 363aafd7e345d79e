## The page

report-title = { $game }: ein Cardfray-Laborbericht
report-kicker = Cardfray-Laborbericht
report-introduction =
    Ein Spiel von { $designer }. { $games } { $games ->
        [one] Partie
       *[other] Partien
    }, gespielt von { $bots }, mit { $rules-count ->
        [0] den Standardregeln.
       *[other] { $rules }.
    }
report-conclusions = Ergebnisse
report-heading = { $name-capital }
report-column =
    { $to-is ->
        [none] { $from }
       *[other] { $from } bis { $to }
    }: { $games } { $games ->
        [one] Partie
       *[other] Partien
    }, { $share }
report-interval = { $low }–{ $high }
report-again = Neu erstellen
report-method = Die Bots rücken von Partie zu Partie einen Platz weiter und sehen nur, was ein Spieler auf ihrem Platz sähe. Ein Zug ist eine Zeile der Mitschrift. Klammern und Fehlerbalken sind 95-%-Intervalle: nach Wilson für Anteile, nach der Normalverteilung für Mittelwerte und für Differenzen, die je Kartenverteilung gebildet werden. Die Befunde gelten für diese Bots; Menschen spielen vielleicht anders. Cardfray { $version }.

## Fairness

report-fair = Ist es fair?
report-solitaire-wins = Bot { $bot } gewinnt { $share } seiner Partien.
report-solitaire-no-seat = Eine Patience kann keinen Platz bevorzugen.
report-favoured =
    { $seat-is ->
        [none] der Startspieler
       *[other] Platz { $seat }
    }
report-disadvantage = Nein: { $who-capital } ist im Nachteil.
report-slight-disadvantage = Fast: { $who-capital } ist leicht im Nachteil.
report-slight-edge = Fast: { $who-capital } ist leicht im Vorteil.
report-advantage = Nein: { $who-capital } ist im Vorteil.
report-no-advantage = Ja: Kein Platz hat einen klaren Vorteil.
report-advantage-unknown = Kein Platz hat einen klaren Vorteil, aber ausschließen lässt er sich erst mit mehr Partien.
report-share-of-wins = { $who-capital } holt { $share } der Siege; ausgeglichen wären { $even }.
report-drawn = { $share } der Partien enden remis.
report-bots-differ = Die Bots sind verschieden, und ein Stärkeunterschied kann den Vorteil eines Platzes verdecken.
report-games-won = Gewonnene Partien
report-wins-by-seat = Anteil an den Siegen nach Platz. Die gestrichelte Linie ist der ausgeglichene Anteil.
report-seat = Platz { $number }
report-starter = Startspieler

## Skill

report-skill = Zählt Können?
report-skill-yes = Ja: Bot { $bot } holt { $share } der Siege.
report-skill-named = Von den genannten Bots holt { $bot } { $share } der Siege.
report-skill-unclear = Die genannten Bots unterscheiden sich nicht klar: { $bot } holt { $share } der Siege.
report-one-level = Nur eine Stufe hat gespielt, daher sagt dieser Lauf dazu nichts.
report-add-ladder = Mit --ladder kommen die anderen dazu.
report-ladder-solitaire =
    { $clear ->
        [yes] Ja
       *[no] Nicht eindeutig
    }: Bot { $bot } gewinnt { $share } seiner Partien, Bot { $weakest } { $least }.
report-ladder-top =
    { $clear ->
        [yes] Ja
       *[no] Nicht eindeutig
    }: Bot { $bot } gewinnt { $share } seiner Partien gegen { $rival }.
report-every-level-gains = Jede Stufe schlägt die darunter klar.
report-no-gain = Keinen klaren Vorsprung gibt es bei { $pairings }.
report-wins-by-bot = Siege der genannten Bots
report-ladder = Die Leiter: Siege des ersten Bots jeder Zeile

## The course of a game

report-course = Wie verläuft es?
report-length =
    Eine typische Partie dauert { $typical } { $typical ->
        [one] Zug
       *[other] Züge
    }, neun von zehn dauern { $short } bis { $long }.
report-one-ending = Jede Partie endet gleich: { $ending }.
report-commonest-ending = Das häufigste Ende ist „{ $ending }“, in { $share } der Partien.
report-lead-changes = Die Führung wechselt { $changes }-mal pro Partie.
report-comebacks = Die Führung wechselt { $changes }-mal pro Partie. Führt jemand zur Halbzeit, gewinnt in { $share } der Fälle doch ein anderer.
report-by-moves = Partien nach Zahl der Züge
report-by-standing =
    { $solitaire ->
        [yes] Partien nach Endstand: { $unit }
       *[no] Partien nach Endstand des Siegers: { $unit }
    }
report-by-lead-changes = Partien nach Zahl der Führungswechsel
report-leaders = Wie oft der Führende gewinnt, im Lauf der Partie
report-leader-wins = Wer nach { $part } der Partie führt, gewinnt zu { $share }
report-endings = Wie Partien enden

## What causes wins

report-matters = Worauf kommt es an?
report-cards = Die Startkarten
report-cards-note = Sie werden zufällig gegeben. Was hier mit Siegen einhergeht, verursacht sie also auch. Die gestrichelte Linie ist der Erwartungswert, { $par }. Grün und Rot markieren, was zu weit davon abweicht, um Zufall zu sein.
report-kind-of-card = Kartenart
report-rank = Wert
report-ranks =
    { $rank ->
        [joker] Joker
        [jack] Buben
        [queen] Damen
        [king] Könige
        [ace] Asse
       *[number] { $number }er
    }
report-cards-won =
    { $solitaire ->
        [yes] Siege mit mehr als üblich
       *[no] Siege dessen, der die meisten erhält
    }
report-card-effect = { $name } ({ $share })
report-cards-no-effect = Keine Startkarte hilft oder schadet klar.
report-cards-help = Zu Beginn helfen { $help }.
report-cards-hurt = Zu Beginn schaden { $hurt }.
report-cards-help-and-hurt = Zu Beginn helfen { $help }; es schaden { $hurt }.
report-cards-figures =
    { $solitaire ->
        [yes] Das ist die Siegquote mit mehr davon als üblich.
       *[no] Das ist die Siegquote dessen, der die meisten davon erhält.
    }
report-moves = Jede Zugart
report-moves-note =
    { $deals ->
        [one] Auf { $deals } Verteilung
       *[other] Auf jeder von { $deals } Verteilungen
    } spielt ein mittlerer Bot einmal frei und je einmal ohne jede Zugart. Was er dann verliert, ist ihm dieser Zug wert.
report-kind-of-move = Zugart
report-worth = Wert, in Punkten seiner Siegquote
report-move-effect = { $name } ({ $points } Punkte)
report-moves-needed = Am meisten verliert ein Bot ohne { $kinds }.
report-moves-no-effect = Ein Bot spielt etwa gleich gut, egal welche einzelne Zugart ihm fehlt.
report-moves-harmful = Besser spielt er ohne { $kinds }.
report-all-moves-used = Diese Bots nutzen jede Zugart.
report-moves-unused = Nie gespielt, weil nicht lohnend oder mit diesen Regeln nicht möglich: { $verbs }.
report-usage = Wie oft was passiert
report-move = Zug
report-own-measures = Eigene Messwerte dieses Spiels
report-times-a-game = Pro Partie
report-in-games = In Partien

## A grid of house rules

report-grid = Welche Kombination?
report-grid-nearest =
    Am ausgeglichensten ist { $rules }: { $solitaire ->
        [yes] Der Spieler
       *[no] Der Startspieler
    } gewinnt { $share }.
report-grid-furthest = Am wenigsten ist es { $rules }, mit { $share }.
report-grid-no-better = Keine Kombination ist nachweislich fairer als die Ausgangsregeln dieses Laufs.
report-grid-note =
    Jede Kombination spielt { $deals ->
        [one] dieselbe Verteilung.
       *[other] dieselben { $deals } Verteilungen.
    } Die beste von vielen sieht besser aus, als sie ist. Prüfe sie also mit einem anderen Seed.
report-grid-wins =
    { $solitaire ->
        [yes] Gewonnene Partien. Weiß ist die Hälfte, Orange mehr, Blau weniger.
       *[no] Sieganteil des Startspielers. Weiß ist ausgeglichen, Orange mehr, Blau weniger.
    }
report-grid-length = Züge pro Partie. Dunkler ist länger.

## Compared values

report-what-if = Was wäre, wenn?
report-same-deals = Jeder Wert spielt dieselben Verteilungen und wird am ersten gemessen.
report-figure-at =
    { $numeric ->
        [yes] { $number } bei { $value }
       *[no] { $number } bei „{ $value }“
    }
report-figure-moved = { $figure } ({ $first }; { $furthest })
report-change-no-effect = „{ $rule }“ zu ändern, macht keinen klaren Unterschied.
report-change-affects = „{ $rule }“ zu ändern, beeinflusst { $figures }.
report-change-leaves = Keinen klaren Einfluss hat es auf { $figures }.
report-nothing-to-compare = Dieses Spiel hat keine Einstellungen zum Vergleichen.
report-nothing-compared = In diesem Lauf wurde nichts verglichen.
report-add-compare = Ergänze --compare SCHLÜSSEL=A,B oder für mehrere je ein --grid SCHLÜSSEL=A,B. Die Schlüssel sind { $keys }.

## Sample games

report-samples = Beispielpartien
report-samples-note = Jeder Link speichert eine Mitschrift für { $replay } oder { $review }.
report-sample-ending = Die erste mit dem Ende „{ $ending }“
report-sample =
    Partie { $index }, { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }
