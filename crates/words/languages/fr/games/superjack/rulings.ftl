superjack-ruling-costs = Combien coûte chaque créature ?
    .words = Valet, Dame, Roi, coût, prix, force, endurance, stats
superjack-ruling-new-attack = Une créature peut-elle attaquer le tour où elle est invoquée ?
    .words = nouvelle, novice, aussitôt, tout de suite, mal d’invocation
superjack-ruling-new-block = Une nouvelle créature peut-elle bloquer ?
    .words = novice, invoquée, mal d’invocation
superjack-ruling-tapped-block = Une créature engagée peut-elle bloquer ?
    .words = attaqué, tournée
superjack-ruling-gang = Deux créatures peuvent-elles bloquer un même attaquant ?
    .words = plusieurs, ensemble, ordre, répartir les dégâts
superjack-ruling-block-two = Une créature peut-elle bloquer un second attaquant ?
    .words = seule, deuxième
superjack-ruling-block-taps = Bloquer engage-t-il la créature ?
    .words = tourner
superjack-ruling-attack-creature = Puis-je attaquer une créature, ou deux joueurs à la fois ?
    .words = cible, cibler, choisir, répartir, directement
superjack-ruling-damage = Comment sont infligés les dégâts de combat ?
    .words = meurt, mourir, tuer, non bloqué
superjack-ruling-heals = Les dégâts restent-ils sur une créature ?
    .words = guérir, soigner, blessée, récupérer, tour suivant
superjack-ruling-blocker-gone = Mon attaque passe-t-elle si le bloqueur disparaît ?
    .words = retiré, mort, détruit
superjack-ruling-attack-twice = Puis-je attaquer deux fois dans un tour ?
    .words = encore, réattaquer, second combat
superjack-ruling-two-gems = Puis-je jouer deux gemmes dans un tour ?
    .words = seconde, deuxième, poser, limite
superjack-ruling-new-gem = Puis-je utiliser une gemme le tour où je la joue ?
    .words = nouvelle, aussitôt, tout de suite
superjack-ruling-colours = Puis-je payer avec des gemmes de l’autre couleur ?
    .words = mélanger, rouge, noir, enseigne, invoquer
superjack-ruling-gem-worth = Une gemme plus haute donne-t-elle plus d’énergie ?
    .words = chiffre, valeur, vaut, sept
superjack-ruling-charge = Qu’est-ce qu’une Charge royale ?
    .words = consécutives, suite, célérité
superjack-ruling-block-charge = Un Roi peut-il bloquer une Dame qui charge ?
    .words = rang, différent, Charge royale
superjack-ruling-when = Puis-je faire des actions rapides pendant le tour adverse ?
    .words = éphémère, instant, moment, priorité, défendre, Boule de feu, paire
superjack-ruling-tapped-gem = Puis-je sacrifier une gemme engagée, ou une gemme de ma main ?
    .words = utilisée, dépensée
superjack-ruling-fireball = Que fait une Boule de feu ?
    .words = 2, 3, sacrifier, brûler, moi-même
superjack-ruling-mine = À quoi sert de miner ?
    .words = 4, 5, sacrifier, énergie, garder, minage
superjack-ruling-draw = Comment piocher une carte de plus ?
    .words = 6, 7, sacrifier, supplémentaire
superjack-ruling-straights = Que fait une suite ?
    .words = séquence, combo, étudier
superjack-ruling-heal = Puis-je me soigner au-delà de 20 ?
    .words = gagner, vie, maximum, plafond, trois, soin
superjack-ruling-revive = Puis-je ramener une créature de mon cimetière ?
    .words = réanimer, ressusciter, morte, cinq
superjack-ruling-steal = Puis-je voler une créature ?
    .words = vol, prendre, contrôle, six
superjack-ruling-pair = Que fait une paire ?
    .words = équiper, bonus, attacher, booster, renforcer, couleur, adversaire
superjack-ruling-pairs = Une créature peut-elle porter trois paires ?
    .words = carré, limite, maximum
superjack-ruling-stack = Puis-je empiler des Valets rouges et noirs ?
    .words = couleur, pile, combiner, fusionner, dépiler, séparer
superjack-ruling-new-stack = Une pile peut-elle attaquer après avoir gagné deux Valets ce tour-ci ?
    .words = attendre, nouvelle, aussitôt, empiler
superjack-ruling-trample = Que fait le Superjack ?
    .words = piétinement, piétiner, surplus, excédent, quatre Valets
superjack-ruling-royal = Qu’est-ce qu’un Sacrifice royal ?
    .words = détruire, Valet, Dame, Roi
superjack-ruling-ace = Que peut faire un As ?
    .words = magie, détruire une gemme, gratuit
superjack-ruling-counter = Un As peut-il contrer une Boule de feu ou un Roi ?
    .words = contrecarrer, contresort, annuler, arrêter
superjack-ruling-respond = Puis-je répondre à une Boule de feu, et sauver ma créature ?
    .words = réponse, réagir, sort, ordre
superjack-ruling-empty-deck = Est-ce que je perds si ma pioche est vide ?
    .words = mélanger, bibliothèque, meule, paquet
superjack-ruling-hand-limit = La taille de ma main est-elle limitée ?
    .words = limite, maximum, défausser
superjack-ruling-first = Celui qui commence pioche-t-il ?
    .words = premier tour
superjack-ruling-mulligan = Puis-je changer une mauvaise main de départ ?
    .words = mulligan, repiocher, sans gemmes
superjack-ruling-eights = Joue-t-on avec les 8, 9 et 10 ?
    .words = 8, 9, 10, Jokers, paquet, partager, retirer, enlever
superjack-ruling-win = Comment gagner ?
    .words = but, fin, éliminé, perdre
superjack-ruling-graveyard = Puis-je regarder un cimetière ?
    .words = défausse, morts
superjack-ruling-start = Qui commence ?
    .words = pierre, feuille, papier, ciseaux, chifoumi
superjack-ruling-tie = La partie peut-elle être nulle ?
    .words = égalité, sans fin, interminable

superjack-ruling-synonyms =
    gemme, mana, terrain, énergie
    créature, monstre, bête, serviteur
    invoquer, invoquée, invocation, lancer
    bloquer, bloqueur, blocage, défendre
    attaquer, attaque, attaquant
    pv, vie, points de vie, point de vie, santé
    engager, engagée, taper, tapée, tournée, inclinée
    suite, séquence, quinte
    sacrifier, sacrifice, sacrifie
    cimetière, défausse
    dégâts, dégât, blessures, blessure, dommages
