card-capture-study-captures = captures
    .about = Cartes ennemies capturées.
card-capture-study-high-captures = honneurs capturés
    .about = Valets, Dames, Rois et As capturés ; il faut les seize pour gagner.
card-capture-study-jokers-spent = Jokers dépensés
    .about = Jokers dépensés pour des captures.
card-capture-study-yields = cartes cédées
    .about = Tours où une carte de la main a quitté le jeu avec l’ennemi en position 1.
card-capture-study-sacrifices = sacrifices
    .about = Tours où deux cartes ont été données pour enterrer un ennemi.
card-capture-study-cards-discarded = cartes défaussées
    .about = Cartes écartées en phase de défausse.
card-capture-study-reshuffles = nouveaux mélanges
    .about = Nombre de fois où la défausse est devenue la pioche.

card-capture-study-high-enemies = honneurs ennemis
    .about = Valets, Dames, Rois et As de la première rangée.
card-capture-study-matching-cards = cartes assorties
    .about = Cartes de la première main qui ont la couleur d’un ennemi de la première rangée.

card-capture-study-move-discards = défausses
    .about = Écarter une carte en phase de défausse.
card-capture-study-move-captures-with-a-joker = captures avec Joker
    .about = Dépenser un Joker pour une capture.
card-capture-study-move-yields = cartes cédées
    .about = Donner une carte avec l’ennemi en position 1.
card-capture-study-move-sacrifices = sacrifices
    .about = Donner deux cartes pour enterrer un ennemi.

card-capture-study-cleared = ennemis éliminés
card-capture-study-lost-high = honneur perdu
card-capture-study-out-of-cards = plus de cartes
card-capture-study-stuck = plus de coup possible
