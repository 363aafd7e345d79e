superjack = Superjack
    .pitch = Beschwöre Kreaturen, wirf Feuerbälle und staple vier Buben zu einem Monster.
    .goal = Bringe jeden Gegner auf 0 Leben.
    .unit = Leben

## House rules

superjack-rule-first = Wer beginnt
    .about = Schere–Stein–Papier entscheidet, wer beginnt, oder Platz 1 fängt an.
    .contest = Schere–Stein–Papier
    .seat-1 = Platz 1
superjack-rule-mulligan = Mulligan
    .about = Jeder darf seine Starthand einmal zurückmischen und neu ziehen.
    .no = Nein
    .yes = Ja
superjack-rule-health = Startleben
    .about = Mit wie viel Leben jeder beginnt.
superjack-rule-hand = Starthand
    .about = Mit wie vielen Karten jeder beginnt.
superjack-rule-first-draw = Im ersten Zug ziehen
    .about = Ob der Startspieler im ersten Zug eine Karte zieht.
    .yes = Ja
    .no = Nein
superjack-rule-timing = Spontanaktionen
    .about = Spontanaktionen gehen immer, wenn du gefragt bist. Im Original gilt das nur für Asse: Der Rest wartet auf deine Hauptphase oder deine eine Gelegenheit im Kampf, und auf Feuerbälle gibt es keine Antwort.
    .full = Alle jederzeit
    .printed = Nur Asse jederzeit
superjack-rule-stack-limit = Neue Stapel müssen warten
    .about = Ob ein Stapel, der in diesem Zug um zwei oder mehr Buben wuchs, erst im nächsten angreifen darf.
    .yes = Ja
    .no = Nein
superjack-rule-cost-jack = Kosten des Buben
    .about = Die Energie, um einen Buben zu beschwören.
superjack-rule-cost-queen = Kosten der Dame
    .about = Die Energie, um eine Dame zu beschwören.
superjack-rule-cost-king = Kosten des Königs
    .about = Die Energie, um einen König zu beschwören.
superjack-rule-cost-ace = Kosten des Asses
    .about = Die Energie, um ein Ass zu wirken, egal wofür.
superjack-rule-size-queen = Größe der Dame
    .about = Stärke und zugleich Widerstand einer Dame.
superjack-rule-size-king = Größe des Königs
    .about = Stärke und zugleich Widerstand eines Königs.
superjack-rule-size-ace = Größe des Asses
    .about = Stärke und zugleich Widerstand eines Asses.
superjack-rule-fireball-creature = Feuerballschaden an Kreaturen
    .about = Der Schaden, den ein Feuerball einer Kreatur zufügt.
superjack-rule-fireball-player = Feuerballschaden an Spielern
    .about = Der Schaden, den ein Feuerball einem Spieler zufügt.
superjack-rule-mine = Energie beim Schürfen
    .about = Die Energie für das Opfern einer 4 oder 5.
superjack-rule-heal = Leben beim Heilen
    .about = Das Leben für das Tappen einer Dreierstraße.
superjack-rule-gems-per-turn = Juwelen pro Zug
    .about = Wie viele Juwelen man in einem Zug ins Spiel bringen darf.
superjack-rule-later-cards = Karten als Ausgleich
    .about = Zusätzliche Karten, die alle außer dem Startspieler vor dem ersten Zug ziehen.
superjack-rule-later-health = Leben als Ausgleich
    .about = Zusätzliches Leben, mit dem alle außer dem Startspieler beginnen.

## Marks, badges and links

superjack-marks =
    .tapped = getappt
    .untrained = ungeübt
    .charged = stürmt
    .attacking = greift an
    .blocked = geblockt
    .blocking = blockt
    .wounded = verletzt
    .doomed = stirbt
    .superjack = Superjack
    .stolen = gestohlen
    .stacked = gestapelt
    .paired = im Paar
    .next = zuerst
    .targetless = ohne Ziel
superjack-badges =
    .cost = Kosten { $text }
    .strength = Stärke { $text }
    .role = Rolle { $text }
    .damage = Schaden { $text }
    .stack = Stapel { $text }
    .spell = Zauber { $text }
    .red-energy = rote Energie { $text }
    .black-energy = schwarze Energie { $text }
    .incoming = droht: { $text }
    .picked = gewählt: { $text }
    .showed = gezeigt: { $text }
    .turn = Zug { $text }
    .drawn-in = Remis in { $text }
superjack-links =
    .attacks = { $from } greift { $to } an
    .blocks = { $from } blockt { $to }
    .targets = { $from } zielt auf { $to }

## Names and counts

# It fits "Energie" and "Juwelen". With "s" it fits "Juwel".
superjack-colour =
    { $colour ->
        [red] rote
       *[black] schwarze
    }
superjack-sign =
    { $sign ->
        [rock] Stein
        [paper] Papier
       *[scissors] Schere
    }
superjack-in-secret = geheim
superjack-strength = { $strength }/{ $strength }
superjack-sized = { $size }/{ $size }-Kreatur
# It follows "in".
superjack-quiet-turns =
    { $count ->
        [one] { $count } ruhigen Zug
       *[other] { $count } ruhigen Zügen
    }
# Nominative and accusative only.
superjack-count-gems =
    { $count } { superjack-colour }{ $count ->
        [one] s Juwel
       *[other] {" "}Juwelen
    }
superjack-count-jacks =
    { $count ->
        [one] { $count } Bube
       *[other] { $count } Buben
    }
superjack-count-queens =
    { $count ->
        [one] { $count } Dame
       *[other] { $count } Damen
    }
superjack-count-kings =
    { $count ->
        [one] { $count } König
       *[other] { $count } Könige
    }
superjack-count-aces =
    { $count ->
        [one] { $count } Ass
       *[other] { $count } Asse
    }

## Phases

superjack-phase-dealing = Geben
superjack-phase-contest = Wer beginnt
superjack-phase-mulligans = Mulligans
superjack-phase-first-main = Erste Hauptphase
superjack-phase-blocks = Blocken
superjack-phase-before-damage = Vor dem Schaden
superjack-phase-order = Schadensfolge
superjack-phase-second-main = Zweite Hauptphase
superjack-phase-end = Endsegment
superjack-phase-over = Spielende

## Zones

superjack-zone-spells = Wartende Zauber
superjack-zone-creatures =
    { $seat-is ->
        [you] Deine Kreaturen
       *[other] Kreaturen von { $seat }
    }
superjack-zone-gems =
    { $seat-is ->
        [you] Deine Juwelen
       *[other] Juwelen von { $seat }
    }
superjack-zone-hand =
    { $seat-is ->
        [you] Deine Hand
       *[other] Hand von { $seat }
    }
superjack-zone-deck =
    { $seat-is ->
        [you] Dein Deck
       *[other] Deck von { $seat }
    }
superjack-zone-graveyard =
    { $seat-is ->
        [you] Dein Friedhof
       *[other] Friedhof von { $seat }
    }

## One short word on a card

superjack-role-fireball = Feuerball
superjack-role-mine = Schürfen
superjack-role-draw = Ziehen
superjack-role-stacks = Stapeln
superjack-role-quick = Spontan
superjack-spell-summon = Kreatur
superjack-spell-destroy = Zerstören
superjack-spell-counter = Konter

## What a card is and does

superjack-about-gem = Ein Juwel: Im Spiel gibt es jeden Zug 1 { superjack-colour } Energie.
superjack-about-fireball-gem =
    { superjack-about-gem } Oder opfere es für einen Feuerball{ $instant ->
        [yes] , auf den niemand antworten kann
       *[no] {""}
    }: { $creature } Schaden an einer Kreatur oder { $player } an einem Gegner.
superjack-about-mine-gem = { superjack-about-gem } Oder opfere es und schürfe { $energy } Energie für diesen Zug.
superjack-about-draw-gem = { superjack-about-gem } Oder opfere es und ziehe eine Karte.
superjack-about-creature = Eine Kreatur mit Stärke { $size } und Widerstand { $size }, für { $cost } { superjack-colour } Energie.
superjack-about-jack = { superjack-about-creature } Buben sind stapelbar: Zwei sind 2/2, drei 4/4, vier der Superjack mit 8/8.
superjack-about-ace = { superjack-about-creature } Auch in fremden Zügen spielbar: greift sofort an, zerstört ein Juwel oder kontert ein Ass.
superjack-about-stacked = Teil des Stapels auf { $card }.
superjack-about-paired = Hälfte eines Paares, das { $card } bis zum nächsten eigenen Zug stärkt.

## A creature in play

superjack-about-in-play = Eine Kreatur mit Stärke { $size } und Widerstand { $size }.
superjack-about-superjack = Der Superjack verursacht Trampelschaden: Was die Blocker nicht abfangen, trifft den Spieler.
superjack-about-tapped = Getappt: kann bis zum nächsten eigenen Zug weder angreifen noch blocken.
superjack-about-untrained = Ungeübt: kann blocken, aber noch nicht angreifen.
superjack-about-charged = Sturmangriff: darf sofort angreifen, und nur derselbe Wert kann blocken.
superjack-about-wounded = Ihr Schaden heilt am Ende des Zuges.
superjack-about-doomed = Stand jetzt stirbt sie in diesem Kampf.

## A waiting spell

superjack-about-targetless = Das Ziel ist weg, der Zauber bewirkt nichts.
superjack-about-summon = Haben alle gepasst, kommt es als { $creature } ins Spiel.
superjack-about-destroy = Haben alle gepasst, zerstört es das Juwel, auf das es zielt.
superjack-about-counter = Haben alle gepasst, hebt es das Ass auf, auf das es zielt.
superjack-about-fireball = Haben alle gepasst, macht er { $creature } Schaden an einer Kreatur oder { $player } an einem Spieler.

## The memory aid

superjack-still-in-deck =
    Noch { $seat-is ->
        [you] in deinem Deck
       *[other] im Deck von { $seat }
    }: { $cards }.
superjack-still-unseen =
    Noch in Hand und Deck von { $seat-is ->
        [you] dir
       *[other] { $seat }
    }: { $cards }.
