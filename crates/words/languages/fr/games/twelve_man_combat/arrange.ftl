twelve-arrange-hand-note = Six cartes pour celui qui doit jouer, cinq pour l’autre. Celles que vous omettez sont distribuées.
twelve-arrange-combat = Pile de combat
    .note = La plus ancienne d’abord. La dernière est la carte à parer.
twelve-arrange-men = Soldats debout
twelve-arrange-under = Dessous de la pile d’attaque
    .note = Les cartes que les deux joueurs ont vues passer dessous, dans cet ordre.
twelve-arrange-play = Le joueur dont c’est le tour
    .answer = Doit parer
    .lead = Entame libre

twelve-arrange-ace = le joueur { $number } vient de jouer un As : c’est donc encore à lui
twelve-arrange-twins = { $card } est au sommet des deux piles de combat, mais cela aurait tué un soldat et vidé la pile du joueur { $number }
twelve-arrange-sixth = le joueur { $number } a six cartes, mais seul celui qui doit jouer a pioché la sixième
twelve-arrange-no-hand = il reste trop peu de cartes au joueur { $number } pour une main de { $held }
twelve-arrange-no-answer = le joueur { $number } ne peut pas parer { $card } : un soldat tomberait avant tout coup
