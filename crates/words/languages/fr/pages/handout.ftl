handout-not-loaded = le chargement a échoué ; vérifiez la connexion et réessayez

first-game = Mise en place et jeu
first-game-part =
    .setup = Mise en place
    .round = Un exemple
    .start = Votre partie
first-game-place = { $part } · { $number } sur { $count }
first-game-skip = Passer
first-game-back = Retour
first-game-next = Suivant
first-game-done = Commencer
first-game-again = Réessayer
first-game-house = À votre table, ces règles diffèrent du jeu standard.
    .title = Vos règles maison

rulings-title = Puis-je… ?
rulings-field = Tapez un mot ou deux
rulings-none = Rien ne contient ces mots. Essayez-en d’autres, ou parcourez ces questions.
rulings-count =
    { $count ->
        [one] { $count } réponse
       *[other] { $count } réponses
    }
rulings-answer =
    .yes = Oui
    .no = Non
rulings-source =
    .rulebook = Règle d’origine :
    .designer = Auteur :
    .ruling = Notre arbitrage :
rulings-side =
    .near = Vous
    .far = Adversaire
rulings-house = Une règle maison de votre table change ce qui suit. { $setting }. { $about }
rulings-read = Lire dans les règles
rulings-folds =
    .open = Tout déplier
    .close = Tout replier

rulings-vocabulary =
    .endings = s x e es ee ees er ez ent ons ant ants ante eur eurs ir it re u ue us
    .ignored = le la les un une des du de d l j qu je me moi ma mon mes tu te ton ta tes il ils elle elles on nous vous votre vos notre nos sa son ses leur leurs lui se ce cet cette ces ça cela est sont suis être ai a ont avoir puis peux peut peuvent pouvez pouvoir droit possible permis autorisé t y en à au aux dans sur par pour avec et ou si que quoi quand comment faire fait ne alors cas svp
    .fillers = qui quel quelle quels quelles lequel laquelle pourquoi combien carte cartes jeu partie joueur joueurs jouer joue pas non plus tout toute seulement fois
    .synonyms =
        v, valet
        dame, reine
        r, roi
        figure, tête, habillé
        2, deux, double
        3, trois
        4, quatre
        5, cinq
        6, six
        7, sept
        8, huit
        9, neuf
        10, dix
        couleur, enseigne
        adversaire, adverse, rival, autre joueur
        commence, commencer, débute, débuter, démarre, en premier, premier joueur
        gagne, gagner, gagnant, vainqueur, victoire
        perd, perds, perdre, perdu, perdue, perdant, défaite
        regarder, regarde, voir, consulter, vérifier
        passer, passe, sauter
        dois, doit, obligé, obligée, obligatoire, forcé
        vide, épuisé, épuisée, à court, plus de carte, plus de cartes
        même, égal, égale, identique, pareil
        égalité, nul, nulle, ex aequo, ex æquo
        valeur, rang, chiffre, hauteur
        mélanger, mélange, remélanger, brasser, battre les cartes
        paquet, pioche, talon, deck
        plusieurs, multiple, plus d’un, plus d’une
        moi-même, soi-même, propre
