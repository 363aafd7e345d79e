twelve-ruling-answer = Quelles cartes puis-je jouer ?
    .words = parer, fournir, couleur, valeur, poser
twelve-ruling-colour = Puis-je parer rouge sur rouge, ou noir sur noir ?
    .words = même couleur, noire, plus forte, monter
twelve-ruling-pass = Puis-je passer, ou garder ma seule parade ?
    .words = obligé, refuser, conserver
twelve-ruling-first = La première carte est-elle libre ?
    .words = ouvrir, entame, entamer, n’importe
twelve-ruling-draw = Faut-il piocher avant de jouer ?
    .words = main, taille, six, tirer
twelve-ruling-ace = Que fait un As ?
    .words = joker, rejouer, encore, effet
twelve-ruling-aces = Puis-je jouer un As après un As ?
    .words = deux, autre, plusieurs, enchaîner
twelve-ruling-twin = Et si je joue exactement la même carte ?
    .words = tuer un soldat, jumelle, identique
twelve-ruling-twin-ace = La jumelle tue-t-elle après un As ?
    .words = même, tuer
twelve-ruling-stuck = Que faire si je ne peux pas jouer, ou si je perds un soldat ?
    .words = bloqué, coincé, parade, tombe, meurt, mort, tué
twelve-ruling-shuffle = Faut-il mélanger après avoir perdu un soldat ?
    .words = ordre, dessous, sous
twelve-ruling-whose-turn = À qui le tour après la chute d’un soldat ?
    .words = ensuite, tombe, plusieurs, suite, rejouer
twelve-ruling-winner-keeps = Dois-je ramasser mes cartes quand mon adversaire perd un soldat ?
    .words = aussi, nouvelle main
twelve-ruling-empty = Et si ma pile d’attaque est vide ?
    .words = paquet, pioche
twelve-ruling-men = Puis-je jouer un Valet, une Dame ou un Roi ?
    .words = figures, soldats
twelve-ruling-end = Quand la partie finit-elle ?
    .words = perdre, fin, terminer
twelve-ruling-start = Qui commence ?
    .words = premier tour
twelve-ruling-win = Qui gagne, et comment ?
    .words = but, objectif
twelve-ruling-tie = La partie peut-elle être nulle ?
    .words = égalité, sans fin, interminable

twelve-ruling-synonyms =
    soldat, homme, vie, pion
    jumelle, jumeau, doublon, copie
    parer, parade, répondre, réponse, suivre, fournir
