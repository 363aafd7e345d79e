capture-guide-own =
    Prenez tous les 2, 3 et 4 d’un jeu. { $jokers ->
        [0] Rangez les Jokers.
        [1] Ajoutez un Joker, et rangez l’autre.
       *[other] Ajoutez les deux Jokers.
    } Mélangez ces petites cartes : c’est votre pioche.
    .title = Sortez les petites cartes
capture-guide-enemy = Mélangez les 40 autres cartes, du 5 à l’As : c’est la pioche ennemie. Posez les deux pioches face cachée. Pour gagner, éliminez tous les ennemis.
    .title = Le reste, c’est l’ennemi
capture-guide-row = Alignez face visible quatre cartes de la pioche ennemie. La première est en position 1, la dernière en position 4.
    .title = Alignez quatre ennemis
capture-guide-high = Valets, Dames, Rois et As sont les honneurs. Cette fois seulement, glissez ceux de la rangée sous la pioche ennemie, comme KS ici.
    .title = Renvoyez les honneurs
capture-guide-refill = Voici un exemple. Au début d’un tour, les ennemis glissent vers la position 1. Leur pioche complète la rangée à quatre.
    .title = Complétez la rangée
capture-guide-draw = Défaussez les cartes dont vous ne voulez pas. Au premier tour, vous n’en avez pas encore. Puis piochez jusqu’à en avoir quatre.
    .title = Défaussez, puis piochez
capture-guide-capture = Dépensez au moins sa valeur en cartes de sa couleur. 4S et 3S capturent 7S. Les trois vont dans votre défausse : 7S est à vous. Le tour est fini.
    .title = Capturez un ennemi
capture-guide-joker = Au tour suivant, le Joker vaut votre meilleure carte dans la couleur de l’ennemi : 4 + 2 + 4 capture 10H. Le Valet vaut 11, la Dame 12, le Roi 13, l’As 14.
    .title = Un Joker copie une carte
capture-guide-yield = Une de vos cartes et l’ennemi en position 1 quittent le jeu : ici 2C et 9D. Si l’un d’eux est un Valet, une Dame, un Roi ou un As, vous perdez.
    .title = Pas de capture ? Cédez…
capture-guide-sacrifice = Avec KS en position 1, céder ferait perdre. Retirez plutôt du jeu deux de vos cartes : un ennemi au choix passe sous sa pioche. Ne donnez jamais un honneur.
    .title = … ou sacrifiez
capture-guide-start = L’écran vous guide à chaque tour et compte les ennemis. Un doute sur un total ? Touchez « Puis-je capturer ? ». Pour toute autre règle, « Puis-je… ? ».
    .title = À vos cartes
