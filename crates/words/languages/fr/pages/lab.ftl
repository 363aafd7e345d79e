lab-page-title = Le labo
lab-page-about = Changez une règle, et regardez des bots la jouer des milliers de fois.
lab-page-not-opened = Impossible d’ouvrir le labo
lab-page-stop = Stop
lab-page-go-on = Continuer
lab-page-play-more = Jouer plus
lab-page-played = Parties : { $games } sur { $wanted }

lab-page-dials = Réglages
lab-page-game = Jeu
lab-page-bots = Bots
lab-page-players = Joueurs
lab-page-easy = Facile
lab-page-medium = Moyen
lab-page-hard = Difficile (lent)
lab-page-unused = Le lien demande ce que ce jeu n’a pas : { $asked }.

lab-page-bot =
    le bot { $level ->
        [random] aléatoire
        [easy] facile
        [medium] moyen
       *[hard] difficile
    }
lab-page-standard-rules = Règles standard
lab-page-subject =
    { $players-is ->
        [none] { $game } ({ $rules }), avec { $bot }.
       *[other] { $game } à { $players } ({ $rules }), avec { $bot }.
    }
lab-page-search-subject =
    { $players-is ->
        [none] Point de départ : { $game } ({ $rules }), avec { $bot }.
       *[other] Point de départ : { $game } à { $players } ({ $rules }), avec { $bot }.
    }

## The figures

lab-page-fairness = Équité
    .label = Le 1er gagne
    .about = La part des victoires qui revient à celui qui commence.
    .mark = équilibre
lab-page-difficulty = Difficulté
    .label = Victoires
    .about = La part des parties que gagne { $bot }.
    .mark = moitié
lab-page-length = Durée
    .label =
        { $unit ->
            [turns] Tours/partie
           *[moves] Coups/partie
        }
    .about =
        Le nombre moyen de { $unit ->
            [turns] tours
           *[moves] coups
        } par partie, tous joueurs confondus.
    .about-alone =
        Le nombre moyen de { $unit ->
            [turns] tours
           *[moves] coups
        } par partie.
lab-page-skill = Niveau
    .label = Le fort gagne
    .label-alone = Effet du niveau
    .about = La part des victoires que remporte { $stronger } contre { $weaker }.
    .about-alone = Ce que { $stronger } gagne de plus que { $weaker }.
    .mark = pur hasard
lab-page-interval = { $low } à { $high }
lab-page-estimate = { $value } ({ $low } à { $high })
lab-page-playing = en cours
lab-page-charts = Courbes
lab-page-charts-note = Chaque courbe suit les parties jouées, et sa bande est un intervalle à 95 %. Ces résultats valent pour des bots : des humains peuvent jouer autrement.
lab-page-key-own = Ces règles { $value }
lab-page-key-standard = Standard { $value }
lab-page-near-even = C’est équitable à deux points près.
lab-page-advantage = Commencer est un avantage.
lab-page-disadvantage = Commencer est un désavantage.
lab-page-no-difference = Jusqu’ici, commencer ne fait pas de différence nette.
lab-page-shares = Dans l’ordre de jeu, les joueurs remportent { $shares }.
lab-page-drawn = { $share } des parties sont nulles.

## The search for a fair game

lab-page-find = Équilibrer le jeu
    .about = Part des réglages actuels, et consacre l’essentiel de ses parties aux changements prometteurs.
lab-page-search = Chercher
lab-page-search-progress = La recherche
lab-page-may-change = Règles modifiables : { $count }
lab-page-most-changes = Changements au plus
lab-page-slack = Durée
    .any = Libre
    .quarter = À un quart près
    .tenth = À un dixième près
lab-page-nothing-varied = Laissez changer au moins une règle.
lab-page-stopped = Arrêt avant la fin.
lab-page-searched = { $candidates } candidats, { $games } parties.
lab-page-outcome =
    { $outcome ->
        [fair] Le premier est un jeu équitable, confirmé sur de nouvelles donnes :
        [unsure] Le premier est peut-être équitable, mais il faudrait plus de parties pour le montrer :
        [unfair] Aucun jeu équitable n’a été trouvé. Voici les plus proches :
        [outside_limits] Aucun jeu ne respecte la limite de durée. Voici les plus proches :
       *[unconfirmed] Les plus équitables jusqu’ici, à confirmer sur de nouvelles donnes :
    }
lab-page-none-helps = D’après ces parties, aucun changement n’aide. Gardez le jeu tel quel :
lab-page-no-better = Sans effet démontré :
lab-page-no-change = Sans changement :
lab-page-finding =
    { $solitaire ->
        [yes] Parties gagnées : { $share }
       *[no] Le premier joueur gagne à { $share }
    }, en { $moves } { $moves ->
        [one] coup.
       *[other] coups.
    }
lab-page-finding-strong = Avec { $bot } : { $share }.
lab-page-use = Choisir

## What can be done with the rules

lab-page-try = Essayer ces règles
lab-page-play = Y jouer
lab-page-invite = Inviter un ami
lab-page-copy = Copier un lien
lab-page-copied = Le lien est copié. Il ouvre ces règles, prêtes à jouer.
lab-page-save = Obtenir le rapport
lab-page-testing = Test des coups : { $progress }
lab-page-report-file = { $game }-rapport.html
lab-page-watch = Regarder les bots
lab-page-typical = Une partie typique
lab-page-shortest = La plus courte
lab-page-longest = La plus longue
lab-page-liveliest = La plus disputée
