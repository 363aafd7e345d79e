capture-chapter-capture = Capturer
capture-lesson-row = Ces quatre cartes forment la rangée ennemie, et 36 autres attendent dans la pioche ennemie. Éliminez-les toutes pour gagner. Vous n’avez au départ que les 2, 3, 4 et deux Jokers.
capture-lesson-spend = Pour capturer un ennemi, dépensez au moins sa valeur en cartes de sa couleur. Capturez 7S avec vos deux piques.
    .wrong = Vous y perdriez des cartes. Choisissez 7S, et dépensez 4S et 3S.
    .done = 7S et vos piques sont dans votre défausse. Après le prochain mélange, 7S se battra pour vous.
capture-lesson-discard = La rangée s’est resserrée, et un nouvel ennemi est arrivé. À chaque tour, vous pouvez défausser, puis votre main remonte à quatre. Visez 10H : gardez votre cœur et défaussez 3D.
    .wrong = Gardez 2H, qui compte contre 10H, et ne défaussez que 3D.
capture-lesson-joker = Un Joker copie votre plus forte carte dans la couleur de l’ennemi, ici 4H. Avec vos deux cœurs, cela fait 10. Capturez 10H.
    .wrong = Visez 10H, avec 4H, 2H et le Joker.
    .done = Les grosses captures en paieront de plus grosses.

capture-chapter-stuck = Sans capture possible
capture-lesson-yield = Rien n’est à portée, alors cédez : l’ennemi en position 1 quitte le jeu, avec une de vos cartes. Donnez la plus faible.
    .wrong = Cédez 2C. C’est la carte qui vous manquera le moins.
    .done = Perdre une carte faible n’est pas un drame : les bonnes reviendront plus tôt.
capture-lesson-high = Valets, Dames, Rois et As sont les honneurs, qui valent de 11 à 14. Si l’un d’eux quitte le jeu, vous perdez. KS est maintenant en position 1 : ne cédez surtout pas.
capture-lesson-sacrifice = Sacrifiez plutôt : donnez deux de vos cartes pour enterrer un ennemi sous sa pioche. Sacrifiez 2D et 3D pour enterrer KS.
    .wrong = Céder ferait perdre, et le danger, c’est KS. Sacrifiez vos deux carreaux et enterrez-le.
    .done = KS reviendra tout à la fin. D’ici là, vous devriez être de taille.
capture-lesson-plan = Chaque honneur doit donc être capturé tôt ou tard. Renforcez chaque couleur, et gardez quelques petites cartes pour les urgences : on ne sacrifie pas un honneur.

capture-coach-capture = Une carte capturée vous revient après le prochain mélange. On ne consulte pas les piles : le journal ne la nomme donc pas.
capture-coach-yield = Les cartes cédées sont perdues pour de bon. Céder une carte faible renforce vos prochaines mains.
capture-coach-bury = Un ennemi enterré revient après tous les autres. Chaque sacrifice coûte deux cartes : on ne peut pas en faire indéfiniment.
capture-coach-stay = Sans pioche ennemie, la rangée reste en place jusqu’à ce que vous enterriez une carte. On ne cède pas si la position 1 est vide, et sans coup possible, vous perdez.
capture-coach-return = Au départ, chaque V, D, R ou A de la rangée passe sous la pioche ennemie, pour revenir en dernier. Sa remplaçante reste, honneur ou non.
capture-coach-threat = Quand un Valet, une Dame, un Roi ou un As entre dans la rangée, réunissez sa couleur : une fois cet honneur en position 1, vous ne pourrez plus céder.
capture-coach-joker = Un Joker copie votre plus forte carte dans la couleur de l’ennemi : il vaut donc plus à côté d’une grosse carte.
capture-coach-reshuffle = Quand votre pioche s’épuise, votre défausse la remplace, avec toutes vos captures.

capture-puzzle-goal = Trouvez comment gagner quel que soit le tirage.
capture-puzzle-deck = Votre pioche contient { $cards }.
capture-puzzle-discards = Votre défausse contient { $cards }.
capture-puzzle-others =
    { $high ->
        [0] { card-count } d’autres couleurs
        [one] { card-count } d’autres couleurs (dont { $high } honneur)
       *[other] { card-count } d’autres couleurs (dont { $high } honneurs)
    }
