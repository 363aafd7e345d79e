commander-ruling-half-target = Puis-je attaquer une carte à moitié couverte ?
    .words = partiellement, demi, cible, viser
commander-ruling-half-attacker = Ma carte à moitié couverte peut-elle attaquer ?
    .words = partiellement, demi, attaquant
commander-ruling-covered = Puis-je attaquer une carte entièrement couverte ?
    .words = derrière, fond, bloquée, totalement
commander-ruling-covering = Quelle carte couvre laquelle ?
    .words = libre, chevaucher, disposition, pyramide, cases
commander-ruling-look = Puis-je regarder mes propres cartes ?
    .words = connaître, face cachée
commander-ruling-aces = Un As bat-il un Roi ?
    .words = fort, faible, haut, bas, valeur, battre, ordre
commander-ruling-suits = Les couleurs comptent-elles ?
    .words = enseigne, atout, pique, cœur, coeur, rouge, noir
commander-ruling-attacker-loses = Si j’attaque plus fort que moi, ma carte est-elle perdue ?
    .words = attaquant, faible, rater, échouer
commander-ruling-winner = La carte la plus forte reste-t-elle visible ?
    .words = retourner, face, retenir, souvenir, gagnante
commander-ruling-pass = Puis-je passer, ou attaquer deux fois ?
    .words = encore, rejouer, tour, attendre
commander-ruling-tie = Que faire en cas d’égalité ?
    .words = même valeur, bataille, deux, Valet, Dame, Roi, As
commander-ruling-adjacent = Quelles cartes puis-je choisir en renfort ?
    .words = égalité, bataille, adjacente, à côté, diagonale
commander-ruling-pick-covered = Puis-je prendre en renfort une carte couverte, ou mon Commandant ?
    .words = derrière, égalité, choisir
commander-ruling-tie-again = Et si les renforts sont encore à égalité ?
    .words = deuxième, seconde, nouvelle, double, bataille
commander-ruling-no-pick = Et si un joueur n’a aucun renfort à choisir ?
    .words = égalité, seule, isolée, plus de cartes, compter
commander-ruling-commander-attacks = Mon Commandant peut-il attaquer, une fois libre ?
    .words = dernière carte, combattre
commander-ruling-anyone = À trois ou quatre, puis-je attaquer n’importe qui ?
    .words = gauche, droite, adversaire
commander-ruling-out = Que devient un joueur dont le Commandant est capturé ?
    .words = hors jeu, perdre, fin, éliminé, pris
commander-ruling-start = Qui commence ?
    .words = premier tour
commander-ruling-win = Qui gagne, et comment ?
    .words = but, objectif
commander-ruling-swap = Puis-je échanger ou déplacer mes cartes ?
    .words = permuter, bouger, réorganiser, changer de place

commander-ruling-synonyms =
    commandant, général, chef, boss
    attaque, attaquer, duel, combat, combattre, défier
    couverte, couvert, recouverte, bloquée, protégée
    libre, découverte, dégagée, exposée
    adjacente, adjacent, voisine, voisin
