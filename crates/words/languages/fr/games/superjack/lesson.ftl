superjack-chapter-gems = Gemmes et créatures
superjack-lesson-goal = Votre adversaire et vous avez chacun un paquet et 20 points de vie (PV). Faites tomber les siens à 0, et vous gagnez.
superjack-lesson-first-gem = Les cartes de 2 à 7 sont des gemmes, qui paient tout le reste. Le mot inscrit dessus est un second usage, pour plus tard. Vous pouvez jouer une gemme par tour : choisissez 3H.
    .wrong = Commencez par 3H.
    .done = Une gemme reste en jeu, et donne 1 d’énergie de sa couleur à chaque tour.
superjack-lesson-cost = Valets, Dames, Rois et As sont des créatures, qui combattent. Le disque doré indique que votre Valet rouge coûte 2 d’énergie rouge. Vous n’en avez que 1 : finissez le tour.
    .wrong = Gardez votre gemme, et finissez le tour.
    .done = Votre adversaire aussi a joué une gemme. On commence chaque tour en piochant une carte.
superjack-lesson-second-gem = Jouez votre deuxième gemme rouge.
    .wrong = Une gemme noire ne paie pas un Valet rouge. Jouez 6D.
superjack-lesson-summon = Choisissez maintenant le Valet de votre main pour l’invoquer.
    .wrong = Choisissez JH dans votre main.
    .done = Les gemmes qui ont payé sont inclinées : elles sont « engagées ». Elles se dégagent au début de votre prochain tour.
superjack-lesson-untrained = Une nouvelle créature est novice, et ne peut pas attaquer avant votre prochain tour. Finissez celui-ci.
    .wrong = Gardez vos gemmes, et finissez le tour.
superjack-lesson-attack = Le Valet est prêt. C’est une créature 1/1 : il inflige 1 dégât, et 1 dégât le tue. Attaquez avec lui.
    .wrong = Attaquez d’abord avec le Valet.
    .done = Rien n’a bloqué : votre adversaire perd 1 PV. Une Dame fait 2/2 pour 4 d’énergie, et un Roi 3/3 pour 5.
superjack-lesson-turn-bar = La barre au milieu de la table suit le tour. En Phase 1, vous jouez des cartes et attaquez. Blocage et Dégâts règlent le combat, la Phase 2 permet de rejouer, et Fin est la dernière occasion d’agir pour tous.

superjack-chapter-blocking = Bloquer
superjack-lesson-block = Un Valet vous attaque. Toute créature dégagée peut le bloquer : chacun inflige alors ses dégâts à l’autre. Bloquez avec votre Dame.
    .wrong = Choisissez votre Dame, puis confirmez le blocage.
superjack-lesson-go = Après les blocages, chacun peut faire des actions rapides, que vous verrez plus tard : c’est la « priorité ». Ici, passez.
    .wrong = La Dame gagne ce combat toute seule. Passez.
    .done = La Dame 2/2 a tué le Valet 1/1. Elle guérit de ses dégâts à la fin du tour.
superjack-lesson-double-block = Plusieurs créatures peuvent bloquer un même attaquant. Ce Roi a 3 d’endurance, et votre Dame et votre Valet infligent 3 à eux deux. Bloquez avec les deux.
    .wrong = Un bloqueur seul mourrait pour rien. Choisissez les deux, puis confirmez.
    .done = Le Roi est tombé, mais ses 3 dégâts ont suffi pour les deux bloqueurs. Regardez l’aperçu avant de bloquer.
superjack-lesson-order = Votre Dame est bloquée par une Dame et un Valet. Elle leur inflige ses 2 dégâts dans l’ordre de votre choix. Frappez d’abord la Dame.
    .wrong = Cela ne tue que le Valet. Choisissez d’abord la Dame.
    .done = Un dernier point : attaquer engage la créature, qui ne peut plus bloquer avant le début de votre prochain tour.

superjack-chapter-sacrifices = Sacrifier des gemmes
superjack-lesson-fireball = Une gemme dégagée peut être sacrifiée pour son pouvoir : elle va au cimetière, la pile des cartes perdues. Un 2 ou un 3 est une Boule de feu, qui inflige 2 dégâts à une créature. Choisissez 2S, puis la Dame adverse.
    .wrong = Lancez une Boule de feu sur la Dame.
    .done = Une Boule de feu est un sort : elle attend que votre adversaire ait pu répondre. Elle peut aussi infliger 1 dégât à un joueur.
superjack-lesson-mine = Votre Roi coûte 5 d’énergie rouge, et vous avez trois gemmes rouges. Sacrifier un 4 ou un 5 permet de miner 3 d’énergie, pour ce tour. Minez 4H.
    .wrong = Choisissez 4H pour miner.
superjack-lesson-spend-mined = Vos deux autres gemmes rouges et 3 d’énergie minée font 5. Invoquez le Roi.
    .wrong = Choisissez KH dans votre main.
superjack-lesson-draw = Sacrifier un 6 ou un 7 fait piocher une carte. Utilisez 6C.
    .wrong = Choisissez 6C.
    .done = Ce sont des actions rapides : elles sont permises dès que c’est à vous d’agir, même pendant le tour d’un autre. Cela suffit pour une première partie, où un coach expliquera le reste.

superjack-chapter-charge = La Charge royale
superjack-lesson-pay-in-a-run = Payée avec des gemmes qui se suivent, une créature obtient une Charge royale. Vous avez 4, 5, 6 et 7, toutes rouges. Invoquez la Dame.
    .wrong = Choisissez QH dans votre main.
    .done = Quand c’est utile, la table choisit ces gemmes pour vous.
superjack-lesson-charged-attack = Une créature en charge peut attaquer aussitôt, et seul son rang peut la bloquer. Ces Valets n’arrêteront pas une Dame. Attaquez.
    .wrong = Attaquez avec la Dame.
    .done = La charge ne dure que le tour où la créature arrive.

superjack-chapter-pairs = Les paires
superjack-lesson-equip = Votre Valet est bloqué par un Valet, et tous deux vont mourir. Mais deux gemmes de même rang et de même couleur font une paire, qui donne +1/+1. Choisissez Équiper une paire, puis votre Valet, puis un 6.
    .wrong = Équipez le Valet de votre paire de 6.
superjack-lesson-win-the-fight = Votre Valet fait maintenant 2/2. Passez, et place aux dégâts.
    .wrong = Passez.
    .done = Vous gagnez le combat sans rien perdre. La paire se détache, dégagée, au début de votre prochain tour.
superjack-lesson-answer = Une Boule de feu file vers votre Dame. Avant qu’un sort prenne effet, vous pouvez y répondre. Équipez-la d’une paire, rouge ou noire.
    .wrong = Choisissez Équiper une paire, puis la Dame, puis un 5.
superjack-lesson-survive = À 3/3, elle survit à 2 dégâts. Passez.
    .wrong = Elle est déjà sauvée. Passez.
    .done = Une créature peut porter deux paires. Deux paires de même rang, comme vos quatre 5, donnent +3/+3.

superjack-chapter-aces = Les As
superjack-lesson-cast = Un As coûte 3 et il est rapide : vous pouvez le jouer, ou le « lancer », pendant n’importe quel tour. Un Valet attaque et vous n’avez pas de bloqueur : choisissez votre As et invoquez-le.
    .wrong = Choisissez AH, puis Invoquer.
    .done = Un As est une créature 1/1 qui n’est jamais novice : à votre tour, il pourrait attaquer aussitôt.
superjack-lesson-ace-blocks = Bloquez le Valet avec lui.
    .wrong = Choisissez l’As, puis confirmez le blocage.
superjack-lesson-destroy = Un As peut aussi servir à détruire une gemme. Votre adversaire a une paire de 7. Choisissez votre As, puis Détruire une gemme, et brisez la paire.
    .wrong = Choisissez l’As, puis Détruire une gemme, puis un 7.
superjack-lesson-counter = Voilà que l’As adverse vise votre gemme. Le troisième usage d’un As est d’en contrer un autre. Choisissez le vôtre, puis Contrer.
    .wrong = Choisissez AH, puis Contrer.
    .done = Le sort le plus récent se résout d’abord : le vôtre a annulé le sien. Les deux As sont allés au cimetière.

superjack-chapter-short-straights = Les petites suites
superjack-lesson-heal = Des gemmes de même couleur qui se suivent, comme 2, 3 et 4, forment une suite. Une suite de trois donne 1 PV. Choisissez Soigner, avec les gemmes noires.
    .wrong = Soignez-vous avec 2C, 3S et 4C, et gardez les gemmes rouges pour la suite de la leçon.
superjack-lesson-research = Une suite de quatre sert à étudier : vous piochez une carte, puis en défaussez une. Choisissez Étudier.
    .wrong = Choisissez Étudier, avec les quatre gemmes rouges.
superjack-lesson-discard = Vous avez pioché un Roi. Défaussez la gemme : vous n’en manquez pas.
    .wrong = Choisissez 2S.
    .done = Une suite garde ses gemmes : le meilleur moment est donc juste avant votre tour, quand elles vont se dégager. En partie, activez « En fin de tour adverse » pour qu’on vous le propose.

superjack-chapter-long-straights = Les grandes suites
superjack-lesson-revive = Une Boule de feu a tué votre Dame. Une suite de cinq réanime une créature de votre cimetière, au prix d’une de ses gemmes. Choisissez Réanimer, puis la Dame.
    .wrong = Choisissez Réanimer, puis QH, puis les gemmes.
    .done = La voilà de retour, novice.
superjack-lesson-steal = Une suite de six vole une créature, là aussi au prix d’une gemme. Choisissez Voler, et prenez le Roi.
    .wrong = Choisissez Voler, puis KS, puis les gemmes.
    .done = Il est à vous pour de bon, et pourra attaquer dès votre prochain tour.

superjack-chapter-superjack = Le Superjack
superjack-lesson-stack = Les Valets s’empilent, gratuitement et pour de bon. Deux font une 2/2, et trois une 4/4. Choisissez Empiler, et posez JD sur JH.
    .wrong = Choisissez Empiler, puis JD, puis JH.
superjack-lesson-third-jack = Ajoutez JS à la pile.
    .wrong = Choisissez Empiler, puis JS, puis JH.
superjack-lesson-stack-waits = Vous avez ajouté deux Valets à la pile ce tour-ci : elle doit attendre un tour pour attaquer. Finissez celui-ci.
    .wrong = Gardez le dernier Valet pour le prochain tour, et finissez celui-ci.
superjack-lesson-fourth-jack = Un seul de plus ne la retarde pas. Ajoutez le quatrième Valet.
    .wrong = Posez JC dessus. Dans l’autre sens, la pile gagne trois cartes et ne peut pas attaquer.
superjack-lesson-trample = Voici le Superjack : une 8/8 avec le piétinement, dont les dégâts en surplus sur les bloqueurs vont au joueur. Votre adversaire a 6 PV. Attaquez.
    .wrong = Attaquez avec le Superjack.
    .done = La Dame en a absorbé 2, et les 6 autres vous donnent la victoire.

superjack-chapter-royal = Le Sacrifice royal
superjack-lesson-sacrifice-the-jack = Trois Valets empilés vous attaquent. Vous avez un Valet, une Dame et un Roi dégagés, d’une même couleur : ils peuvent détruire toute créature, au prix du Valet. Choisissez Sacrifice royal, puis les trois, puis la pile.
    .wrong = Visez la pile de Valets avec le Sacrifice royal.
    .done = Toute la pile a disparu. Vous connaissez maintenant chaque carte et chaque combinaison, et toute carte s’explique au survol ou par un appui long.

## The coach

superjack-coach-charge = Payée avec des gemmes qui se suivent, une créature a une Charge royale : elle peut attaquer aussitôt, et seul son rang peut la bloquer.
superjack-coach-gem = Jouez une gemme à chaque tour si possible. Les rouges paient les créatures rouges, les noires les noires.
superjack-coach-summon = Une nouvelle créature peut bloquer aussitôt, mais n’attaque qu’au prochain tour de son joueur, sauf si c’est un As.
superjack-coach-attack = Les attaquants sont engagés : ils ne peuvent plus bloquer avant le prochain tour de leur joueur.
superjack-coach-block = Un attaquant bloqué et ses bloqueurs s’infligent leurs dégâts. Avant cela, chaque joueur a la priorité pour des actions rapides.
superjack-coach-wound = Une créature qui survit guérit de ses dégâts à la fin du tour.
superjack-coach-fireball = Une Boule de feu attend les réponses. Une paire peut renforcer assez sa cible pour qu’elle survive.
superjack-coach-instant-fireball = Avec la règle d’origine, une Boule de feu frappe aussitôt, sans réponse possible. Lancez les vôtres en phase principale ou à votre priorité en combat.
superjack-coach-mine = L’énergie minée ne dure que jusqu’à la fin du tour.
superjack-coach-sacrifice = Un 6 ou un 7 en jeu peut s’échanger contre une nouvelle carte.
superjack-coach-ace = Tout As joué attend d’abord les réponses : un autre As peut donc le contrer.
superjack-coach-destroy = Un As peut détruire une gemme. Si elle est dégagée, son joueur peut encore s’en servir en réponse.
superjack-coach-counter = Le sort le plus récent se résout d’abord : un contre l’emporte donc sur l’As qui le précède.
superjack-coach-equip = Une paire donne +1/+1 jusqu’au prochain tour de son joueur.
superjack-coach-stack = Des Valets empilés font une seule créature : 2/2, puis 4/4, puis le Superjack 8/8.
superjack-coach-heal = Une suite de trois de même couleur donne des PV, et garde ses gemmes.
superjack-coach-research = Une suite de quatre fait piocher une carte, puis en défausser une.
superjack-coach-revive = Une suite de cinq ramène une créature, au prix d’une de ses gemmes.
superjack-coach-steal = Une suite de six prend une créature pour de bon, au prix d’une de ses gemmes.
superjack-coach-royal = Un Valet, une Dame et un Roi de même couleur peuvent détruire toute créature, au prix du Valet.

## Puzzles

superjack-puzzle-win = Gagnez ce tour-ci.
superjack-puzzle-block = On vous attaque. Quelle est la meilleure réponse ?
superjack-puzzle-attack = Faut-il attaquer, et avec quoi ? Trouvez le meilleur coup.
superjack-puzzle-gems = Tirez le meilleur parti de vos gemmes. Trouvez le bon coup.
