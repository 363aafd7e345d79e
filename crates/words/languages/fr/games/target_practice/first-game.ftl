target-guide-decks =
    { $deck ->
        [split] Prenez chacun la moitié d’un jeu, sans compter.
       *[full] Prenez un jeu chacun, ou partagez-en un.
    } La valeur des cartes ne compte pas, et mieux vaut de vieilles cartes : vous allez les lancer.
    .title = Rangez les Jokers
target-guide-apart =
    Faites-vous face, sur un sol dégagé. Chacun posera ses cibles devant soi, à { $distance ->
        [1] un grand pas
        [2] trois pas
        [3] quatre pas
        [4] cinq pas
       *[other] sept pas
    } de celles de l’autre. Plus loin, c’est plus dur.
    .title = Asseyez-vous par terre
    .apart =
        { $distance ->
            [1] 1 grand pas
            [2] 3 pas
            [3] 4 pas
            [4] 5 pas
           *[other] 7 pas
        } · { $distance } m
target-guide-first-rows =
    { $first } { $targets_1 ->
        [all] pose 18 cartes en deux rangées de neuf
       *[other] n’en pose que { $targets_1 }, comme sur l’image
    }, pointées vers l’adversaire. Laissez { $gaps ->
        [printed] une largeur de carte entre voisines, et une longueur
       *[close] presque une largeur de carte entre voisines, et presque une longueur
    } entre les rangées.
    .title = { $first } pose ses cibles
target-guide-first-row =
    { $first } { $targets_1 ->
        [all] pose cinq cartes
       *[other] n’en pose que { $targets_1 }
    } sur une rangée. Laissez deux longueurs de carte entre voisines, et gardez le reste pour lancer.
    .title = { $first } pose ses cibles
target-guide-second-rows =
    { $second } { $targets_2 ->
        [all] pose deux rangées de neuf
       *[other] n’en pose que { $targets_2 }
    }, avec les mêmes écarts. Chacun garde en main le reste de ses cartes, pour lancer de derrière ses cibles.
    .title = { $second } pose ses cibles
target-guide-second-row =
    { $second } { $targets_2 ->
        [all] pose cinq cartes
       *[other] n’en pose que { $targets_2 }
    } sur une rangée. Laissez deux longueurs de carte entre voisines, et gardez le reste pour lancer.
    .title = { $second } pose ses cibles
target-guide-hit = Voici un exemple. { $first } lance une carte vers les cibles posées par { $second }. Elle s’arrête sur l’une d’elles, et la capture.
    .title = Lancez une carte
target-guide-four = { $second } ramasse la carte et la cible, pour les lancer plus tard. { $first } relance, pile à la jonction de quatre cibles : toutes sont capturées.
    .title = Touché ? Relancez
target-guide-miss = Cette carte n’est sur aucune cible : { $second } la ramasse et lance à son tour. Capturez tout pour gagner, et marquez un point par cible qui vous reste.
    .title = Raté ? Le tour passe
target-guide-speed = Il n’y a pas de tours. Une carte qui s’arrête sur une cible la capture : annoncez votre total. Le premier à tout capturer gagne.
    .title = Lancez en même temps
target-guide-litter = Personne ne ramasse rien, et une carte lancée ne protège rien. Quand vous n’avez plus de cartes, et pas avant, ramassez-en dix.
    .title = Laissez les cartes au sol
target-guide-start = L’écran montre les mêmes cibles que le sol. Quand l’une est prise, touchez-la. L’écran tient le score, et propose un handicap après deux parties.
    .title = Le téléphone près de vous
