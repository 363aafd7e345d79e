twelve-man-combat-study-kills = soldats tués
    .about = Soldats tués en jouant la jumelle de la carte à parer.
twelve-man-combat-study-men-lost-unanswered = soldats perdus sans parade
    .about = Soldats perdus faute de carte à jouer.
twelve-man-combat-study-falls-in-a-row = chutes à la suite
    .about = Soldats perdus avec une nouvelle main, avant d’en avoir joué une carte.
twelve-man-combat-study-aces = As
    .about = As joués.
twelve-man-combat-study-empty-attack-piles = piles d’attaque vides
    .about = Nombre de fois où la pile de combat est devenue la pile d’attaque.

twelve-man-combat-study-move-kills = jumelles jouées
    .about = Jouer la jumelle de la carte à parer.

twelve-man-combat-study-stalled = 400 cartes sans soldat perdu
twelve-man-combat-study-last-man = dernier soldat tombé
