board-goal = Ziel
board-hint = Tipp: { $reason }
board-to-move = Am Zug: { $names }.
board-sure = Bist du sicher?
board-next-step = Nächster Schritt
board-risky = Riskant:
board-continue = Weiter
board-play-hint = Tipp spielen
board-more = Mehr
board-less = Weniger
board-choose = Wähle eine Aktion

board-has-turn = ist am Zug
board-out =
    { $why ->
        [resigned] Aufgegeben
        [time] Zeit um
        [left] Weg
        [removed] Entfernt
       *[rules] Raus
    }

board-facts = { $facts-commas }
board-face-down = verdeckt
board-recalled = bekannt als { $card }
board-zone = { $zone }, { card-count }
    .browse = Durchsehen: { $zone }, { card-count }
board-top-first = Die oberste Karte steht zuerst.
board-zones =
    .hand = Hand
    .deck = Deck
    .discard = Ablage
    .graveyard = Friedhof
    .creatures = Kreaturen
    .gems = Juwelen
    .men = Männer
    .attack = Angriff
    .combat = Kampf
