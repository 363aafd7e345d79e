run-place =
    { $stage ->
        [0] Campagne terminée
       *[other] Étape { $stage } sur { $stages }
    }
run-stars-held = ★ { $stars } sur { $most }
run-title = Étape { $stage }
run-next = Étape suivante
run-try-again = Réessayer
run-play = Jouer l’étape { $stage }
run-path = Campagne
    .about = Étoiles : { $stars } sur { $most }. Rejouez une étape pour en gagner plus.
    .open = Les étapes
run-stage = Étape { $stage } : { run-stars }
    .locked = Étape { $stage } : gagnez la précédente pour l’ouvrir

run-par = Par et étoiles
run-stars =
    { $stars } { $stars ->
        [one] étoile
       *[other] étoiles
    } sur 3
run-terms = Le par est de { $par } tours, le record du bot sur cette donne. Égalez-le pour trois étoiles, ou gagnez en { $near } tours pour deux.
    .behind =
        Le par est hors de portée, car chaque ennemi prend un tour : vous pouvez encore gagner { $stars ->
            [1] une étoile.
           *[other] { $stars } étoiles.
        }
    .helped = Une victoire avec aide vaut une étoile.
    .no-par = Le bot n’a pas trouvé de victoire : il n’y a pas de par. Toute victoire vaut trois étoiles.
run-rounds =
    { $rounds ->
        [one] { $rounds } tour
       *[other] { $rounds } tours
    }
    .against-par = { run-rounds } · par { $par }
run-next-star = Gagner en { run-rounds } vaut une étoile de plus.
run-cleared = Ennemis éliminés : { $done } sur { $all }
