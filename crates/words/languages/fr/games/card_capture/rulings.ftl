capture-ruling-capture = Comment capturer un ennemi ?
    .words = prendre, battre, additionner, somme, total
capture-ruling-suits = Puis-je capturer avec des couleurs différentes ?
    .words = autre, enseigne, combiner, rouge, noir
capture-ruling-more = Puis-je dépenser plus que nécessaire ?
    .words = exact, pile, dépasser, supérieur, trop
capture-ruling-two = Puis-je capturer deux ennemis en un tour ?
    .words = plusieurs, encore, second, deuxième
capture-ruling-any = Puis-je capturer un ennemi à n’importe quelle position ?
    .words = tête, devant, derrière, ordre, premier
capture-ruling-must = Dois-je capturer si je le peux ?
    .words = choisir, refuser
capture-ruling-pass = Puis-je passer, et ne rien faire ?
    .words = bloqué, coincé, impossible, attendre
capture-ruling-values = Combien valent le Valet, la Dame, le Roi et l’As ?
    .words = valeur, vaut, points, figures, honneurs
capture-ruling-joker = Combien vaut un Joker ?
    .words = copier, valeur, remplacer
capture-ruling-joker-alone = Un Joker peut-il capturer sans carte de la couleur ?
    .words = seul, uniquement
capture-ruling-jokers = Les deux Jokers peuvent-ils copier la même carte ?
    .words = deux fois
capture-ruling-keep-copied = Puis-je garder la carte que copie un Joker ?
    .words = dépenser, conserver
capture-ruling-yield = Que se passe-t-il si je cède ?
    .words = capture impossible, donner, abandonner
capture-ruling-sacrifice = Comment enterrer un ennemi ?
    .words = sacrifice, dessous, sous
capture-ruling-sacrifice-high = Puis-je sacrifier un honneur ?
    .words = Valet, Dame, Roi, As, figure, grosse carte
capture-ruling-sacrifice-joker = Puis-je sacrifier ou céder un Joker ?
    .words = donner
capture-ruling-keep = Puis-je garder des cartes pour le tour suivant ?
    .words = défausser, conserver, main, prochain
capture-ruling-look = Puis-je regarder ma défausse ?
    .words = compter, fouiller, hors jeu
capture-ruling-deck = Et si ma pioche est vide ?
    .words = mélanger, piocher, assez
capture-ruling-late-row = La rangée avance-t-elle encore quand la pioche ennemie est vide ?
    .words = glisser, resserrer, décaler, trou
capture-ruling-end = Quand la partie est-elle gagnée ou perdue ?
    .words = fin, finir, terminer, but
capture-ruling-start = Comment commence la partie ?
    .words = qui, mise en place, début
capture-ruling-tie = Une égalité suffit-elle pour capturer ?
    .words = même valeur

capture-ruling-synonyms =
    capturer, capture, prendre, prends, tuer, battre
    céder, cède, cession, concéder
    sacrifier, sacrifice, sacrifie
    dépenser, payer, utiliser
    défausser, défausse, jeter, écarter
