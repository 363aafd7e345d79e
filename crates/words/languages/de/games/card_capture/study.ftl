card-capture-study-captures = Fänge
    .about = Gefangene Feinde.
card-capture-study-high-captures = hohe Fänge
    .about = Gefangene Buben, Damen, Könige und Asse; ein Sieg braucht alle sechzehn.
card-capture-study-jokers-spent = eingesetzte Joker
    .about = Joker, die für Fänge eingesetzt wurden.
card-capture-study-yields = Preisgaben
    .about = Runden, in denen eine Handkarte mit dem Feind auf Position 1 das Spiel verließ.
card-capture-study-sacrifices = Opfer
    .about = Runden, in denen zwei Karten hergegeben wurden, um einen Feind zu vergraben.
card-capture-study-cards-discarded = abgeworfene Karten
    .about = Karten, die in Abwurfphasen abgelegt wurden.
card-capture-study-reshuffles = Mischvorgänge
    .about = Wie oft die Ablage zum Deck wurde.

card-capture-study-high-enemies = hohe Feinde
    .about = Buben, Damen, Könige und Asse in der ersten Reihe.
card-capture-study-matching-cards = passende Karten
    .about = Karten der ersten Hand in der Farbe eines Feindes der ersten Reihe.

card-capture-study-move-discards = Abwürfe
    .about = In der Abwurfphase eine Karte ablegen.
card-capture-study-move-captures-with-a-joker = Fänge mit Joker
    .about = Einen Joker für einen Fang einsetzen.
card-capture-study-move-yields = Preisgaben
    .about = Eine Karte samt dem Feind auf Position 1 hergeben.
card-capture-study-move-sacrifices = Opfer
    .about = Zwei Karten hergeben, um einen Feind zu vergraben.

card-capture-study-cleared = alle Feinde abgeräumt
card-capture-study-lost-high = hohe Karte verloren
card-capture-study-out-of-cards = keine Karten mehr
card-capture-study-stuck = kein Zug mehr
