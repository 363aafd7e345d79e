## The wrong moment

superjack-not-now = dieser Zug passt hier nicht: { $awaited }
superjack-awaited-pick = wähle rock, paper oder scissors
superjack-awaited-mulligan = schreibe keep oder mulligan
superjack-awaited-discard = wirf erst eine Karte fürs Forschen ab
superjack-awaited-order = bringe erst die Blocker in eine Reihenfolge
superjack-awaited-main = dies ist deine Hauptphase, und sie endet mit attack oder end
superjack-awaited-block =
    du wirst angegriffen, also { $aces ->
        [yes] wirke Asse
       *[no] nutze Spontanaktionen
    }, wenn du willst, und blocke dann
superjack-awaited-answer =
    ein Zauber wartet, also { $aces ->
        [yes] wirke Asse
       *[no] nutze Spontanaktionen
    }, wenn du willst, und passe dann
superjack-awaited-go = die Blocker stehen fest, also nutze Spontanaktionen, wenn du willst, und passe dann
superjack-awaited-end-step =
    dies ist ein fremdes Endsegment, also { $aces ->
        [yes] wirke Asse
       *[no] nutze Spontanaktionen
    }, wenn du willst, und passe dann
superjack-awaited-nothing = es steht kein Zug an
superjack-too-slow = jetzt kannst du nur ein Ass beschwören: Juwelen und andere Kreaturen gehen nur in deiner Hauptphase, wenn kein Zauber wartet
superjack-attack-gone = du kannst nur einmal pro Zug angreifen, aus deiner ersten Hauptphase
superjack-gems-played =
    du hast in diesem Zug schon { $count ->
        [1] ein Juwel
       *[other] { $count } Juwelen
    } gespielt
superjack-only-aces = jetzt kannst du nur ein Ass wirken: nach den Originalregeln warten andere Spontanaktionen auf deine Hauptphase oder deine Gelegenheit im Kampf

## The wrong card

superjack-not-own-deck = { $name } stammt nicht aus deinem Deck
superjack-too-many-creatures = so viele Kreaturen kann niemand kontrollieren
superjack-not-in-hand = { $card } ist nicht auf deiner Hand
superjack-not-a-gem = { $card } ist kein Juwel: die gehen von 2 bis 7
superjack-not-a-creature = { $card } ist keine Kreatur: das sind Buben, Damen, Könige und Asse
superjack-not-an-ace = { $card } ist kein Ass
superjack-not-a-fireball = { $card } ist keine 2 oder 3, also kein Feuerball
superjack-not-a-mine = { $card } ist keine 4 oder 5 und taugt nicht zum Schürfen
superjack-not-a-draw = { $card } ist keine 6 oder 7 und bringt keine Karte
superjack-not-your-gem = { $card } ist keins deiner Juwelen im Spiel
superjack-still-tapped = { $name } ist bis zu deinem nächsten Zug getappt
superjack-no-such-gem = { $name } ist kein gegnerisches Juwel im Spiel; nenne mit @ auch den Platz
superjack-no-such-opponent = auf Platz { $number } sitzt kein Gegner, der noch dabei ist
superjack-not-in-play = { $name } ist keine Kreatur im Spiel; ein Stapel heißt nach seiner untersten Karte, und eine Karte aus einem anderen Deck braucht @ und den Platz
superjack-not-yours = { $name } ist keine deiner Kreaturen
superjack-already-yours = { $name } gehört dir schon
superjack-not-dead = { $name } liegt nicht auf deinem Friedhof

## Paying

superjack-wrong-colour =
    { $card } wird mit { $card-colour ->
        [red] roten
       *[black] schwarzen
    } Juwelen bezahlt, und { $gem } ist keins
superjack-overpaid = { $card } kostet nur { $cost }, also nenne nicht mehr Juwelen
superjack-underpaid =
    { $card } kostet { $cost } { $card-colour ->
        [red] rote
       *[black] schwarze
    } Energie, und diese Juwelen ergeben mit deiner geschürften Energie { $paid }

## Combinations

superjack-nothing-to-counter = kontern kannst du nur ein Ass, auf das du antwortest
superjack-no-straight = dafür brauchst du eine Straße aus { $length } Juwelen einer Farbe mit aufeinanderfolgenden Werten, jeden einmal
superjack-losing-outside = das Juwel, das du hergibst, muss zur Straße gehören, und { $card } gehört nicht dazu
superjack-no-pair = ein Paar sind zwei Juwelen mit gleichem Wert und gleicher Farbe
superjack-fully-equipped = { $name } hat schon zwei Paare
superjack-not-two-jacks = zum Stapeln brauchst du zwei verschiedene Buben
superjack-stack-too-tall = ein Stapel hat höchstens vier Buben
superjack-attacker-grows = { $name } greift an und darf in diesem Zug nur um eine Karte wachsen
superjack-no-court = ein Königliches Opfer braucht einen einzelnen Buben, eine Dame und einen König einer Farbe
superjack-target-sacrificed = der geopferte Bube kann nicht zugleich das Ziel sein

## Combat

superjack-still-untrained = { $name } ist ungeübt und kann erst ab deinem nächsten Zug angreifen
superjack-just-stacked = { $name } ist in diesem Zug um zwei oder mehr Karten gewachsen und kann erst in deinem nächsten angreifen
superjack-not-attacking = { $name } greift nicht an
superjack-cannot-block-charge = { $attacker } hat Sturmangriff, also kann nur derselbe Wert ({ $card-ranked }) blocken
superjack-wrong-order = die Reihenfolge für { $attacker } steht an; nenne { $blockers } je einmal

## Why a card in the hand cannot be chosen

superjack-only-in-main = { $card } kannst du nur in deiner Hauptphase spielen.
superjack-too-dear =
    { $card } kostet { $cost } { $card-colour ->
        [red] rote
       *[black] schwarze
    } Energie, und du hast { $funds }.
superjack-mining-would-add = Schürfen mit einer 4 oder 5 brächte { $gain } dazu.
