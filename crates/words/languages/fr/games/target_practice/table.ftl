target-table-throw = Lancer
target-table-rotate = Pivoter
target-table-suggest = Visée conseillée
target-table-hand = Lancer la carte
target-table-grip = Zone de lancer
target-table-collect = Ramasser
target-table-keys = Flèches pour viser, Q et E pour pivoter, S pour un conseil, Entrée pour lancer.
target-table-gestures = Glissez la carte vers le haut, vite pour aller loin. Ou appuyez sur un point et relâchez.
target-table-stop-first = Arrêtez-vous avant de relâcher
target-table-flick-up = Glissez vers les cibles, et relâchez dans l’élan

target-table-good-length = Bien dosé
target-table-little-hard = Un peu fort
target-table-little-soft = Un peu faible
target-table-too-hard = Trop fort
target-table-too-soft = Trop faible

target-table-floor = { $label }, { $count } en jeu
target-table-captured = { $name }, capturée
target-table-suggestion = { $label }. { $preview }
target-table-aim-close = Visée { $x }, { $y }, angle de { $angle } degrés. Cibles proches : { $count }.
target-table-aim-wide =
    Visée { $x }, { $y }, angle de { $angle } degrés. Cible la plus proche : { $across } { $side ->
        [left] à gauche
       *[right] à droite
    }, { $along } { $depth ->
        [nearer] plus près
       *[further] plus loin
    }.

target-table-cards = cartes
target-table-get-ready =
    { $away-count ->
        [0] À vos marques
       *[other] À vos marques : on attend { $away }
    }
target-table-paused =
    { $away-count ->
        [0] Pause
       *[other] Pause : on attend { $away }
    }
target-table-go = Partez !
target-table-collecting = Ramassage…

target-table-hit =
    { $count ->
        [1] Touché !
        [2] Coup double !
       *[other] { $count } d’un coup !
    }
target-table-cleared = Carton plein !

target-table-practice = S’exercer
target-table-practice-mat = le tapis d’essai
target-table-nothing-counts = Ici, rien ne compte.
target-table-hits = Réussis : { $hits } sur { $throws }
