capture-the-commander-faults =
    .odds = Kämpfe mit schlechten Chancen
    .memory = Vergessene Karten
    .guard = Risiken für den Kommandeur
    .route = Umwege zum Kommandeur
    .stakes = Falsche Karten riskiert

## Parts of the sentences below

commander-soldier =
    { $place } ({ $card-is ->
        [none] unbekannt
       *[other] { $card }
    })
    .accusative =
        { $place-accusative } ({ $card-is ->
            [none] unbekannt
           *[other] { $card }
        })
    .dative =
        { $place-dative } ({ $card-is ->
            [none] unbekannt
           *[other] { $card }
        })
# Main clauses, so they follow only a colon or a full stop.
commander-duel =
    .pick = { $ours } schlägt die wählbaren Karten des Gegners zu { $chance }
    .wins = { $ours } schlägt { $foe-accusative } sicher
    .loses = { $ours } verliert sicher gegen { $foe-accusative }
    .ties = { $ours } ist genauso hoch wie { $foe }
    .odds = { $ours } schlägt { $foe-accusative } zu { $chance }

## What a move does and risks

commander-why = { $duel-capital }.
commander-why-prize =
    .game = Ein Sieg entscheidet die Partie.
    .rival = Bei einem Sieg scheidet dieser Gegner aus.
    .opens = Ein Sieg macht den Kommandeur dort angreifbar.
    .step = Nach einem Sieg fehlen noch { $count } weitere, bis der Kommandeur dort fällt.
commander-why-price =
    .out = Die Karte verliert zu { $risk }, und dann scheidest du aus.
    .opens = Die Karte verliert zu { $risk }, und dann ist dein Kommandeur angreifbar.

## Why one move is worse than another

commander-fault-open = Ein Kommandeur ist angreifbar, und dein Zug lässt ihn stehen: { $other-capital }.
commander-fault-risked = Dein Zug riskiert deinen Kommandeur. Er verliert zu { $risk }, und dann scheidest du aus. Halte ihn zurück: { $other-capital }.
commander-fault-exposes =
    { $ours-capital } verliert zu { $risk }, und dann { $count ->
        [one] ist dein Kommandeur angreifbar.
       *[other] fehlen nur noch { $count } Siege, bis dein Kommandeur fällt.
    }
commander-fault-forgotten = Du hast beide Karten gesehen: { $yours-capital }. Besser: { $other-capital }.
commander-fault-odds = { $yours-capital }. Besser: { $other-capital }.
commander-fault-risk = { $ours-capital } verliert in deinem Kampf zu { $risk }. Im besseren liegt das Risiko für { $instead-accusative } bei { $less }.
commander-fault-threat =
    Nach deinem Zug kann { $foe } dich angreifen und schlägt { $strength } der unbekannten Karten. { $unlikely ->
        [yes] Selbst eine kleine Chance dagegen lohnt sich: { $other-capital }.
       *[no] Geh dagegen vor: { $other-capital }.
    }
commander-fault-prize = { $other-capital }. So kannst du eine Karte schlagen, die gefährlicher ist als dein Ziel: Sie schlägt { $strength } der unbekannten Karten.
commander-fault-gaps =
    Fällt { $ours }, macht das { commander-slots } angreifbar. Fällt { $instead }, öffnet das { $fewer-count ->
        [0] nichts.
       *[other] nur Feld { $fewer }.
    }
commander-fault-breach =
    Ein Sieg über { $foe-accusative } macht { commander-slots } angreifbar. Ein Sieg in deinem Kampf öffnet { $fewer-count ->
        [0] nichts.
       *[other] nur Feld { $fewer }.
    }
commander-fault-path =
    Nach einem Sieg über { $foe-accusative } { $count ->
        [one] wäre der Kommandeur dort angreifbar. Selbst wenn dein Ziel fällt, fehlen bis zu seinem Fall noch { $more } Siege.
       *[other] fehlten noch { $count } Siege, bis der Kommandeur dort fällt. Selbst wenn dein Ziel fällt, sind es noch { $more }.
    }
commander-fault-frees = Gewinnst du deinen Kampf, wird { $foe } frei, kann angreifen und schlägt { $strength } der unbekannten Karten.
commander-fault-unblocks = Greife mit { $instead-dative } an: Selbst bei einer Niederlage wird { $own } frei und schlägt { $strength } der unbekannten Karten.
commander-fault-stake = Dein Zug riskiert { $ours-accusative } und verliert zu { $risk }. Der bessere riskiert nur { $instead-accusative }, und diese Karte ist weniger wert.
commander-fault-scout = Du kennst { $ours-accusative } schon. Versuche eine neue Karte, dann zeigt dir ein Sieg eine weitere brauchbare: { $other-capital }.
commander-fault-weak = { $foe-capital } lohnt kaum und schlägt nur { $strength } der unbekannten Karten. Hol mehr heraus: { $other-capital }.
commander-fault-leader = Greife den stärkeren Gegner an: { $foe-capital } liegt in einer Pyramide mit { card-count }, dein Ziel in einer mit { $fewer }.
