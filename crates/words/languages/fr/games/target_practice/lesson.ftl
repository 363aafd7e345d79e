target-lesson-throwing = Lancer et capturer
target-lesson-targets = Chaque joueur a dix-huit cibles au sol. Faites tomber une carte sur chacune de celles d’en face avant de perdre les vôtres.
target-lesson-swipe = Essayez. Faites glisser votre carte vers les cibles : la direction du geste sert à viser, et plus il est vif, plus elle va loin.
    .done = Une carte capture toutes les cibles qu’elle chevauche, et vous relancez. Après un raté, le tour passe.
target-lesson-scatter = Vous pouvez aussi appuyer sur un point, puis relâcher. Les lancers se dispersent : l’ovale pointillé montre où le vôtre peut tomber. Visez entre les cibles.
    .done = En visant entre les cibles, une carte qui dévie a le plus de chances de toucher.
target-lesson-four = Une carte peut prendre jusqu’à quatre cibles. Appuyez sur Suivant pour voir un lancer parfait.
    .done = Quatre d’un coup. Votre adversaire ramasse ces cartes pour les lancer plus tard, ce qui ne compte que si les siennes s’épuisent.

target-lesson-finishing = Finir le travail
target-lesson-stranded = Une cible isolée est la plus dure à toucher : évitez d’en laisser une loin des autres.
target-lesson-last = Ici, il n’en reste qu’une. Visez droit dessus, et voyez ce que cela donne.
    .done = Qui capture la dernière cible gagne, et marque un point pour chacune des siennes encore en jeu.

target-coach-capture = Une carte capture toutes les cibles qu’elle chevauche, et une capture permet de relancer.
target-coach-miss = Après un raté, le tour passe. Visez entre les cibles, pour qu’un lancer dévié en trouve quand même une.
target-coach-empty = Pour relancer, il faut une carte. Chaque carte qu’on vous lance devient la vôtre.
target-coach-collect = Sans cartes, vous en ramassez dix par terre, ce qui prend trois secondes.

target-puzzle-best = Trouvez la meilleure visée. Seul compte le point visé, où que tombe la carte.
