twelve-lesson-answering = Parer la carte
twelve-lesson-men = Ces Valets, Dames et Rois sont vos douze soldats. Votre adversaire en a douze aussi. Qui les perd tous perd la partie.
twelve-lesson-opening = Chacun a son propre paquet, la pile d’attaque. À chaque tour, vous y piochez une sixième carte, puis vous en jouez une. La première est libre : jouez 7H.
    .wrong = En vraie partie, on ouvre avec n’importe quelle carte. Ici, jouez 7H.
    .done = Votre adversaire a paré avec 7D, une carte de même valeur.
twelve-lesson-rank-or-suit = À vous de parer 7D avec la même valeur ou la même couleur. Trouvez la carte qui convient.
    .done = 3D est un carreau, comme 7D. Votre adversaire pare avec un autre 3.
twelve-lesson-ace = Vous n’avez ni 3 ni trèfle. Mais vous venez de piocher un As, et un As pare tout.
    .done = Un As vous fait aussi rejouer : vous piochez de nouveau.
twelve-lesson-after-ace = Après un As, vous pouvez jouer n’importe quelle carte. Essayez 10H.
    .wrong = C’est permis aussi. Ici, jouez 10H pour voir ce qui arrive.
    .done = Votre adversaire a joué la jumelle de votre carte : même valeur et même couleur, tirée de son paquet. Cela tue un de vos soldats.
twelve-lesson-regroup = Quand vous perdez un soldat, votre main et vos cartes jouées passent sous votre pile d’attaque, et vous piochez une nouvelle main. C’est ensuite à vous de parer.

twelve-lesson-attacking = Faire tomber ses soldats
twelve-lesson-twin = Dans cette courte partie, chaque camp a deux soldats. Votre adversaire a joué 4H. Vous avez deux parades, et l’une d’elles tue.
    .wrong = Cela pare la carte, mais seule sa jumelle tue : même valeur et même couleur.
    .done = Un de moins. Votre adversaire a pioché une nouvelle main, et a dû parer votre 4H.
twelve-lesson-no-answer = Un soldat tombe aussi faute de parade. Supposons que vous connaissiez la main adverse : ni cœur, ni 8, ni As, mais un 3 et des carreaux. Gagnez la partie.
    .wrong = Votre adversaire a un 3 et des carreaux, et pourrait parer cette carte.
    .done = Pas de parade contre 8H : le dernier soldat tombe.
twelve-lesson-advice = Gardez vos As et des couleurs variées, pour toujours avoir une parade. Et rien n’est jamais remélangé : les cartes reviennent dans l’ordre où elles sont passées dessous, alors retenez ce que vous pouvez.

twelve-coach-kill = La jumelle de la carte à parer tue un soldat. Une carte ne risque rien tant que sa jumelle est parmi les cartes jouées par votre adversaire.
twelve-coach-fall = Qui perd un soldat pioche une nouvelle main et joue aussitôt. S’il y a une carte à parer et que cette main ne le peut pas, un autre soldat tombe.
twelve-coach-lead = À cette table, qui perd un soldat n’a rien à parer : toute carte est jouable, et aucune ne tue.
twelve-coach-ace = Un As pare tout et fait rejouer : vous choisissez ce qu’il faudra parer. Il vaut souvent la peine de le garder.
twelve-coach-play = Chaque carte doit avoir la valeur ou la couleur de la dernière carte adverse, ou être un As.
twelve-coach-regroup = Quand un soldat tombe, les cartes de son joueur passent sous la pile d’attaque sans être mélangées, et reviennent dans le même ordre.
twelve-coach-mix = À cette table, les cartes du perdant sont mélangées avant de passer dessous. On sait lesquelles reviennent en dernier, mais pas dans quel ordre.
twelve-coach-recycle = Quand une pile d’attaque s’épuise, son joueur retourne ses cartes jouées et les repioche dans le même ordre.

twelve-puzzle-best = Il reste peu de soldats. Quelle est la meilleure carte ?
