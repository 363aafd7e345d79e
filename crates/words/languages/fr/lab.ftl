## Names

# An adjective: sentences put "le bot" before it.
lab-bot =
    { $level ->
        [random] aléatoire
        [easy] facile
        [medium] moyen
        [level] niveau
       *[hard] difficile
    }{ $suffix }
lab-against = { $bot } contre { $rival }
lab-players = Joueurs
lab-quoted = « { $name } »
lab-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
lab-ending-won = victoire
lab-ending-lost = défaite
lab-ending-drawn = nulle
lab-ending-resignation = abandon
lab-sample-typical = Une partie typique
lab-sample-shortest = La plus courte
lab-sample-longest = La plus longue
lab-sample-liveliest = La plus disputée

## Figures

lab-estimate = { $value } ({ $low } à { $high })
lab-signed =
    { $negative ->
        [yes] -{ $size }
       *[no] +{ $size }
    }
lab-difference-points = { $value } pts ({ $low } à { $high })
lab-no-difference = pas de différence nette ({ $low } à { $high })

lab-figure-games-won = parties gagnées
lab-figure-first-seat = victoires de la place 1
lab-figure-bot = victoires du bot { $bot }
lab-figure-draws = nulles
lab-figure-starter = victoires du premier joueur
lab-figure-starter-index = victoires du premier joueur, l’équilibre étant à 100
lab-figure-bot-index = victoires du bot { $bot }, l’équilibre étant à 100
lab-figure-comebacks = remontées
lab-figure-ending = issue « { $ending } »
lab-figure-turns = tours par partie
lab-figure-moves = coups par partie

## The search for a fair game

lab-stage-round =
    Étape { $round } sur { $rounds } : { $candidates } { $candidates ->
        [one] candidat
       *[other] candidats
    }
lab-stage-fresh = Les meilleurs, sur de nouvelles donnes
lab-stage-strong = Les meilleurs, avec un bot plus fort
lab-result =
    avec { $changes-count ->
        [0] les règles telles quelles
       *[other] { $changes }
    }, { $solitaire ->
        [yes] le bot { $bot } gagne à { $share }
       *[no] le premier joueur gagne à { $share } quand le bot { $bot } joue
    }
lab-verdict-no-games = Aucune partie n’a encore été jouée.
lab-verdict-unconfirmed = Le plus équitable jusqu’ici, à confirmer : { $result }.
lab-verdict-outside-limits = Aucun jeu ne respecte les limites de durée. Le plus proche : { $result }.
lab-verdict-no-help =
    D’après ces parties, aucun changement n’aide. { $result-capital }, ce qui { $outcome ->
        [fair] est à moins d’un point de l’équilibre.
        [unfair] n’est pas équilibré.
       *[unsure] pourrait bien être équilibré.
    }
lab-verdict-fair = Un jeu équitable : { $result }.
lab-verdict-unsure = Il est peut-être équitable, mais il faudrait plus de parties pour le montrer : { $result }.
lab-verdict-unfair = Aucun jeu équitable n’a été trouvé. Le plus proche : { $result }.
lab-verdict-strong =
    Avec le bot { $bot }, plus fort, on obtient { $share }, ce qui { $uneven ->
        [yes] n’est pas équilibré.
       *[no] pourrait bien être équilibré.
    }

## Refusals

lab-one-bot-a-seat = { $game } demande { $players } : indiquez un bot par place, et non { $given }
lab-too-many-values = { $key } a trop de valeurs : le maximum est { $most }
lab-varied-twice = { $key } varie deux fois : donnez ses valeurs ensemble, comme { $key }=A,B
lab-range-backward = une plage va en croissant : écrivez { $setting }
lab-needs-two-values = une comparaison demande au moins deux valeurs, comme { $key }=A,B
lab-grid-too-large = cette grille a { $size } combinaisons, et le maximum est { $most } : donnez moins de valeurs, ou essayez cardfray balance
lab-too-many-candidates = cela fait plus de { $most } jeux à départager : autorisez moins de règles, de valeurs ou de changements
lab-nothing-to-search = aucune règle maison ne peut changer : il n’y a rien à chercher
lab-players-fixed = une recherche garde son nombre de joueurs : ne faites varier que des règles maison
lab-limits-crossed = le minimum de coups dépasse le maximum
lab-too-many-games = une recherche joue un milliard de parties au plus
lab-bot-not-offered = la page du labo fait jouer easy, medium ou hard:100
lab-unfit-state = cet état ne vient pas d’une réponse à la même requête : recommencez sans état
lab-not-totals = ce fichier ne vient pas de --totals : { $cause }
lab-unfit-totals = ce fichier ne vient pas de --totals : ses totaux ne correspondent pas à ses parties
lab-other-release = ces totaux viennent de la version « { $theirs } », et non de la { $ours }
lab-nothing-to-merge = il n’y a rien à réunir
lab-different-runs = ce sont des simulations différentes : « { $first } » et « { $second } »
lab-ranges-overlap = les plages se chevauchent : la partie { $index } est dans deux d’entre elles
lab-games-missing = il manque des parties : jouez { $options }
lab-cannot-write = impossible d’écrire { $path }
lab-cannot-write-csv = impossible d’écrire le fichier CSV
lab-no-thread = impossible de lancer un thread
