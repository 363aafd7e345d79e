commander-chapter-storm = À l’assaut de la pyramide
commander-lesson-pyramids = Chaque joueur a treize cartes que personne n’a vues. Celle du fond est le Commandant. Capturez celui d’en face pour gagner.
commander-lesson-attack = Les numéros au dos ne sont que des emplacements, les cases. Les cartes se battent en duel, et la plus forte gagne. Choisissez la case 1 adverse, puis votre case 1 pour l’attaquer.
    .wrong = C’est permis aussi, mais attaquez d’abord sa case 1 avec votre case 1.
    .done = Votre Roi a gagné, et le voilà de nouveau caché. Retenez sa place ! Puis la case 3 adverse, un 8, a battu votre case 2.
commander-lesson-remember = La case 5 adverse n’est plus qu’à moitié couverte : on peut l’attaquer. Prenez votre Roi. Où était-il ? (Contre les bots, le bouton Aide-mémoire étiquette les cartes déjà vues.)
    .wrong = Votre Roi est en case 1. Attaquez la case 5 adverse avec lui.
    .done = Le Roi gagne encore. Inutile de vider toute une rangée : un seul chemin vers le Commandant suffit.
commander-lesson-dig = Une carte à moitié couverte ne peut pas attaquer : il faut qu’elle soit libre. Creusez encore : la case 8 adverse est exposée.
    .wrong = Gardez le cap : attaquez sa case 8 avec le Roi de votre case 1.
    .done = Le 8 adverse a attaqué votre case 3 et est tombé sur un 9. L’attaquant aussi peut perdre.
commander-lesson-shield = Une carte barre encore la route. Prenez la case 11 adverse.
    .wrong = Attaquez sa case 11 avec le Roi de votre case 1.
commander-lesson-strike = Le Commandant adverse est à moitié couvert. Frappez !
    .wrong = Attaquez le Commandant avec votre meilleure carte, le Roi de la case 1.
    .done = Vous gagnez. Seul un As aurait pu battre votre Roi.

commander-chapter-tie = Trancher une égalité
commander-lesson-unseen = Votre case 2 a gagné deux fois : c’est un As. Essayez maintenant une carte inconnue. Attaquez la case 2 adverse avec votre case 3.
    .wrong = Pour l’instant, attaquez sa case 2 avec votre case 3.
    .done = Deux 9 : égalité.
commander-lesson-pick = À égalité, chacun choisit en secret un renfort : une carte à côté de la sienne, devant ou derrière. Prenez celle que vous savez la plus forte.
    .wrong = Personne n’a vu cette carte. Votre case 2 est un As.
    .done = Votre As gagne, et le perdant retire toutes les cartes qu’il a montrées : deux d’un coup.

commander-coach-count = Si un camp n’a plus de carte voisine à choisir, la plus grande pyramide remporte l’égalité.
commander-coach-tie = À égalité, chacun choisit en secret une carte voisine en renfort. Le perdant retire toutes les cartes qu’il a montrées.
commander-coach-reveal = La carte gagnante est remise face cachée, et le journal ne note pas les valeurs : retenez les grosses cartes des deux camps, ou activez l’aide-mémoire.
commander-coach-capture = Une brèche expose les cartes de derrière. On peut attaquer une carte à moitié couverte, mais seules les cartes libres attaquent.
commander-coach-fall = Un joueur dont le Commandant est capturé est hors jeu, même s’il lui reste des cartes.

commander-puzzle-best = Rappelez-vous les cartes montrées, et trouvez le meilleur coup.
