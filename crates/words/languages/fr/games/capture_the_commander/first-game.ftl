commander-guide-jokers = Un seul jeu de 52 cartes suffit pour tous. Rangez les Jokers et mélangez le reste.
    .title = Retirez les Jokers
commander-guide-deal =
    Distribuez face cachée. { $own_cards ->
        [seen] Vous pouvez toujours regarder vos cartes.
       *[hidden] Personne ne regarde, pas même ses cartes.
    } { $players ->
        [2] Rangez les 26 autres sans les voir.
        [3] Rangez les 13 autres sans les voir.
       *[other] Tout le jeu y passe.
    } Chacun va bâtir une pyramide, face au centre.
    .title = Treize cartes chacun
commander-guide-pyramid = Posez une carte près de vous : votre Commandant. Devant, faites se chevaucher des rangées de deux, trois, trois et quatre. Sans Commandant, vous êtes hors jeu.
    .title = Posez votre pyramide
commander-guide-covered = Une carte couvre celles qu’elle chevauche. Au départ, seules les cartes 1 à 4 sont libres. L’écran les numérote de la même façon.
    .title = La première rangée est libre
commander-guide-attack = Voici un exemple. { $first } choisit une de ses cartes libres, et une carte libre à attaquer chez { $second }.
    .title = Choisissez deux cartes
commander-guide-reveal = La plus forte gagne, peu importe la couleur, et l’As bat tout. KH bat 4C, qui quitte le jeu. Le Roi est remis face cachée : retenez-le !
    .title = Retournez les deux
commander-guide-half = Chez { $second }, la carte 5 est à moitié couverte. On peut l’attaquer, mais elle n’attaquera qu’après le départ de la 2. Le tour passe à gauche, quel que soit le gagnant.
    .title = La voie s’ouvre
commander-guide-tie = { $second } attaque : neuf contre neuf. Les deux restent visibles. Chacun choisit en secret un renfort parmi ses cartes voisines du neuf.
    .title = Égalité
commander-guide-settle = JC bat 6D : { $second } perd ses deux cartes montrées. On continue ainsi jusqu’à ce qu’il ne reste qu’un Commandant.
    .title = Les renforts tranchent
commander-guide-start = Chacun a sa pyramide à l’écran. Touchez les deux cartes du duel, retournez les vraies, et indiquez la plus forte. L’écran montre lesquelles peuvent ensuite attaquer.
    .title = Le téléphone au centre
