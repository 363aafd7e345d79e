## The first question of a move

superjack-ask-pick = Wer beginnt? Schere, Stein oder Papier!
superjack-ask-mulligan = Diese Hand behalten oder neu ziehen?
superjack-ask-discard = Wähle eine Handkarte zum Abwerfen.
superjack-ask-end = Beende deinen Zug, wenn du so weit bist.
superjack-ask-main = Du kannst { $options-commas } oder den Zug beenden.
superjack-may-play-gem = ein Juwel spielen
superjack-may-summon = beschwören
superjack-may-sacrifice = opfern
superjack-may-choose-attackers = angreifen
superjack-may-choose-defender = einen Gegner angreifen
superjack-under-attack =
    { $attacker-is ->
        [you] Du greifst an.
       *[other] { $attacker } greift dich an.
    }
superjack-ask-no-blocker = Du hast nichts zum Blocken.
superjack-ask-blockers = Wähle deine Blocker für { $card }.
superjack-ask-attacker-to-block = Wähle zum Blocken einen Angreifer, dann deinen Blocker.
superjack-ask-go = Vor dem Schaden: Nutze eine Spontanaktion oder passe.
superjack-ask-only-go = Deine einzige Gelegenheit vor dem Schaden: Nutze Spontanaktionen, dann passe.
superjack-turn-is-ending =
    { $seat-is ->
        [you] Dein Zug
       *[other] Der Zug von { $seat }
    } endet.
superjack-ask-end-step =
    { $aces ->
        [yes] Wirke ein Ass
       *[no] Nutze eine Spontanaktion
    } oder passe.
superjack-ask-answer =
    Antworte mit { $aces ->
        [yes] einem Ass
       *[no] einer Spontanaktion
    } oder passe.

## The spell to be answered

superjack-waiting-targetless = { $card } von { $caster } hat kein Ziel mehr.
superjack-waiting-summon = { $card } von { $caster } kommt gleich ins Spiel.
superjack-waiting-destroy =
    { $caster } will mit { $card } { $owner-is ->
        [you] deine { $gem }
       *[other] { $gem } von { $owner }
    } zerstören.
superjack-waiting-counter = { $caster } will mit { $card } das Ass davor kontern.
superjack-waiting-fireball-player =
    { $caster } wirft { $card } als Feuerball auf { $target-is ->
        [you] dich
       *[other] { $target }
    }.
superjack-waiting-fireball-creature =
    { $caster } wirft { $card } als Feuerball auf { $owner-is ->
        [you] { $target-your-accusative } { $target }
       *[other] { $target } von { $owner }
    }.

## The rest of a move

superjack-ask-attackers = Wähle deine Angreifer.
superjack-ask-more-attackers = Wähle weitere Angreifer oder greife an.
superjack-ask-blocker = Wähle einen Blocker für { $card }.
superjack-ask-more-blockers = Blocke so, oder wähle weitere Blocker oder Angreifer.
superjack-ask-order = Wähle die Blocker in der Reihenfolge, in der { $card } sie trifft.
superjack-ask-fireball-target = Wähle eine Kreatur ({ $creature } Schaden) oder einen Gegner ({ $player }).
superjack-ask-gem-to-destroy = Welches gegnerische Juwel zerstörst du?
superjack-ask-confirm-destroy = Bestätige, oder wähle das Ass, um die Juwelen selbst zu bestimmen.
superjack-ask-ace = Welches Ass wirkst du?
superjack-ask-summon = Welche Kreatur auf deiner Hand beschwörst du?
superjack-ask-payment =
    Bezahle { $card } mit { $card-colour ->
        [red] roten
       *[black] schwarzen
    } Juwelen.
superjack-ask-revive = Welche Kreatur erweckst du?
superjack-ask-steal = Welche Kreatur stiehlst du?
superjack-ask-straight = Wähle { $length } aufeinanderfolgende Juwelen einer Farbe.
superjack-ask-gem-to-lose = Welches Juwel der Straße gibst du her?
superjack-ask-equip = Welche Kreatur rüstest du aus?
superjack-ask-pair = Wähle das Paar für { $card }.
superjack-ask-top = Welcher Bube kommt nach oben?
superjack-ask-bottom = Auf welchen Buben kommt { $card }?
superjack-ask-royal-jack = Welchen Buben opferst du?
superjack-ask-royal-queen = Wähle die Dame dieser Farbe.
superjack-ask-royal-king = Wähle den König dieser Farbe.
superjack-ask-royal-target = Welche Kreatur zerstörst du?
superjack-total-energy = Energie: { $red } rot, { $black } schwarz
superjack-total-gems = { $have } von { $need }
superjack-total-gems-and-mined = { $have } von { $need }, dazu { $mined } geschürfte Energie

## Buttons

superjack-offer-keep = Hand behalten
superjack-offer-mulligan = Mulligan
    .preview = Mische diese Hand zurück und ziehe neu, einmalig.
superjack-offer-rock = Stein
superjack-offer-paper = Papier
superjack-offer-scissors = Schere
superjack-offer-end = Zug beenden
superjack-offer-pass = Passen
superjack-offer-let-happen = Passen: zulassen
superjack-offer-discard = { $card } abwerfen
superjack-offer-play = { $gem } spielen
superjack-offer-throw = { $gem } als Feuerball werfen
superjack-offer-fireball-player = Feuerball auf { $target-accusative }
superjack-offer-fireball-creature = Feuerball auf { $card }
superjack-offer-mine = { $gem }: { $energy } Energie schürfen
superjack-offer-draw = { $gem } opfern und ziehen
superjack-offer-summon = { $card } beschwören
superjack-offer-summon-charged = { $card } mit Sturmangriff beschwören
superjack-offer-cast = { $card } wirken
superjack-offer-counter-with = Mit { $card } kontern
superjack-offer-destroy-gem = { $gem } von { $owner } zerstören
superjack-offer-destroy-with = { $gem } mit { $ace } zerstören
superjack-offer-pay-mined = Rest mit geschürfter Energie
superjack-offer-choose-gems = Juwelen für mich wählen
superjack-offer-use = { $card } nutzen
superjack-offer-use-pair = { $gems } nutzen
superjack-offer-lose = { $gem } hergeben
superjack-offer-revive = { $card } erwecken
superjack-offer-steal = { $card } stehlen
superjack-offer-equip = { $card } ausrüsten
superjack-offer-pick-up = { $card } nehmen
superjack-offer-stack-on = Auf { $card } stapeln
superjack-offer-sacrifice = { $card } opfern
superjack-offer-destroy-creature = { $card } zerstören
superjack-offer-attack = Angriff
superjack-offer-attack-player = { $target } angreifen
superjack-offer-attack-with = Angriff mit { $card }
superjack-offer-attack-with-all = Angriff mit allen
superjack-offer-send-in = { $card } losschicken
superjack-offer-block = Blocken
superjack-offer-no-blocks = Kein Block
superjack-offer-block-attacker = { $card } blocken
superjack-offer-block-with = Mit { $card } blocken
superjack-offer-strike = { $card } treffen

## Buttons that begin a move

superjack-verb-summon = Beschwören: Juwelen wählen
    .preview = Wähle selbst, mit welchen Juwelen du bezahlst.
superjack-verb-destroy = Juwel zerstören
    .preview = Wirke ein Ass und schicke ein gegnerisches Juwel auf den Friedhof.
superjack-verb-counter = Kontern: Juwelen wählen
    .preview = Hebe das wartende Ass auf und wähle selbst, womit du bezahlst.
superjack-verb-heal = Heilen
    .preview = Eine Dreierstraße gibt dir { $health } Leben.
superjack-verb-research = Forschen
    .preview = Mit einer Viererstraße ziehst du eine Karte und wirfst dann eine ab.
superjack-verb-revive = Erwecken
    .preview = Eine Fünferstraße holt eine Kreatur zurück und kostet ein Juwel.
superjack-verb-steal = Stehlen
    .preview = Eine Sechserstraße übernimmt eine gegnerische Kreatur und kostet ein Juwel.
superjack-verb-equip = Ausrüsten
    .preview = Ein Paar gibt einer Kreatur +1/+1 bis zu deinem nächsten Zug.
superjack-verb-stack = Buben stapeln
    .preview = Zwei Buben ergeben 2/2, drei 4/4 und vier den Superjack mit 8/8.
superjack-verb-royal = Königliches Opfer
    .preview = Bube, Dame und König einer Farbe zerstören eine Kreatur. Das kostet den Buben.

## Warnings

superjack-warning-no-gem = Du hast in diesem Zug kein Juwel gespielt.
superjack-warning-another-gem = Du darfst in diesem Zug noch ein Juwel spielen.
superjack-warning-lethal = Der Schaden, der durchkommt, ist für dich tödlich.
superjack-warning-gem-lost = { $gem } kommt endgültig auf deinen Friedhof.
superjack-warning-own-creature = { $card } ist deine eigene Kreatur.

## What would come of a move

superjack-will-take-nothing =
    { $seat-is ->
        [you] Du erleidest
       *[other] { $seat } erleidet
    } keinen Schaden.
superjack-will-take =
    { $seat-is ->
        [you] Du erleidest
       *[other] { $seat } erleidet
    } { $damage } Schaden: Leben { $health } → { $left }.
superjack-will-die =
    { $seat-is ->
        [you] Du verlierst
       *[other] { $seat } verliert
    } { $cards }.
superjack-will-be-unblocked = Nichts im Spiel kann blocken. { $harm }
superjack-will-risk-blocks = Ohne Block: { $harm } Mögliche Blocker: { $blockers }.
superjack-will-pay = Bezahlt mit { $parts }.
superjack-mined-energy = { $count } geschürfter Energie
superjack-will-tap = Tappt { $gems }.
superjack-will-have-energy = Du hast dann { $energy } { superjack-colour } Energie.
superjack-will-mine = Du hast dann in diesem Zug { $energy } { superjack-colour } Energie.
superjack-will-enter-charged = Eine { $creature } mit Sturmangriff: Sie darf sofort angreifen, und nur derselbe Wert ({ $card-ranked }) kann sie blocken.
superjack-will-enter-ready = Eine { $creature }, die sofort angreifen darf.
superjack-will-enter-untrained = Eine { $creature }, die sofort blocken und ab deinem nächsten Zug angreifen kann.
superjack-will-destroy = { $gem } und { $ace } kommen auf den Friedhof.
superjack-will-counter = Beide Asse kommen auf den Friedhof.
superjack-will-kill = { $card } stirbt durch { $damage } Schaden.
superjack-will-wound = Nach { $damage } Schaden hat { $card } in diesem Zug noch { $left } Widerstand.
superjack-will-draw =
    { $empty ->
        [yes] Dein Deck ist leer, du ziehst nichts.
       *[no] Du ziehst eine Karte.
    }
superjack-will-research =
    { $empty ->
        [yes] Dein Deck ist leer: Du ziehst nichts und wirfst dann eine Karte ab.
       *[no] Du ziehst eine Karte und wirfst dann eine ab.
    }
superjack-will-heal = Leben { $health } → { $healed }.
superjack-will-revive = { $card } kehrt ins Spiel zurück, und du verlierst { $losing }.
superjack-will-steal =
    { $card } { $dies ->
        [yes] stirbt ohne die Paare
       *[no] gehört dann dir
    }, und du verlierst { $losing }.
superjack-will-equip = { $card } wird bis zu deinem nächsten Zug { superjack-strength }.
superjack-will-stack =
    { $rests ->
        [yes] { $card } wird { superjack-strength }, kann aber in diesem Zug nicht angreifen.
       *[no] { $card } wird dauerhaft { superjack-strength }.
    }
superjack-will-sacrifice = { $target } und dein { $jack } sterben, { $queen } und { $king } werden getappt.

## An answer in plain sight

superjack-beware-growth = Aber der Gegner kann { $card } mit { $cards } auf { superjack-strength } bringen.
superjack-beware-fireballs =
    Aber der Gegner kann { $card-is ->
        [none] dich
       *[other] { $card }
    } per Feuerball aus { $gems } erledigen.
