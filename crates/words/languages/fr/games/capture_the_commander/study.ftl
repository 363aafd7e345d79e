capture-the-commander-study-attacks-won = attaques gagnées
    .about = Duels que le joueur a lancés et gagnés.
capture-the-commander-study-defences-won = défenses gagnées
    .about = Duels que le joueur a gagnés en défense.
capture-the-commander-study-ties = égalités
    .about = Paires de même valeur montrées lors des attaques du joueur.
capture-the-commander-study-ties-won-on-numbers = égalités gagnées au nombre
    .about = Égalités gagnées parce qu’un camp n’avait plus de renfort.
capture-the-commander-study-cards-captured = cartes capturées
    .about = Cartes adverses éliminées dans les duels du joueur.
capture-the-commander-study-commander-showings = sorties du Commandant
    .about = Nombre de fois où le Commandant du joueur a été retourné dans un duel.

capture-the-commander-study-court-commanders = figures comme Commandant
    .about = Un Valet, une Dame ou un Roi comme Commandant.
capture-the-commander-study-low-commanders = Commandants faibles
    .about = Un 2, un 3 ou un 4 comme Commandant.
capture-the-commander-study-court-cards-in-front = figures à l’avant
    .about = Valets, Dames et Rois de la première rangée.
capture-the-commander-study-court-cards-behind = figures à l’arrière
    .about = Valets, Dames et Rois entre la première rangée et le Commandant.

capture-the-commander-study-move-attacks-on-half-covered-cards = attaques de cartes à moitié couvertes
    .about = Attaquer une carte alors que l’une des deux qui la couvrent est encore là.
capture-the-commander-study-move-covered-picks = renforts couverts
    .about = Choisir en renfort une carte entièrement couverte.

capture-the-commander-study-fell-attacking = Commandant perdu en attaquant
capture-the-commander-study-fell-in-tie = Commandant perdu sur une égalité
capture-the-commander-study-fell-defending = Commandant attaqué et capturé
