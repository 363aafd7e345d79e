## Stepping through it

replay-title = Revoir · { $game }
replay-menu = Coups et bilan
replay-not-opened = Impossible de revoir cette partie
replay-dealt = Les cartes sont distribuées.
replay-controls = Lecture de la partie
    .first = Premier coup
    .previous = Coup précédent
    .next = Coup suivant
    .last = Dernier coup
    .play = Lecture
    .pause = Pause
    .slider = Coup
replay-place = Coup { $number } sur { $count }
    .short = { $number } / { $count }
replay-seen-as = Vu par
    .all = Cartes sur table
replay-moves = Coups
    .deal = La donne
    .move = { $number }. { $move }
replay-copy-link = Copier le lien
    .done = Lien vers le coup { $number } copié.
replay-download = Télécharger

## Playing on

replay-play-on = Jouer à partir d’ici
    .title = Jouer à partir du coup { $number }
    .seat = Remplacer
    .against = Contre
    .start = Jouer
    .over = La partie finit ici. Reculez d’au moins un coup pour jouer.
replay-played-as = Vous étiez
replay-so-far = Jusqu’ici
    .link = Revoir les coups

## The review

replay-review = Bilan
    .start = Faire mon bilan
    .busy = Examen de vos coups…
    .caption = Les chances de gain d’un bot fort à votre place, d’après ce que vous pouviez savoir.
    .faultless = Aucun de vos coups ne ressort comme une erreur.
    .again =
        { $count ->
            [1] Réviser une erreur
           *[other] Réviser { $count } erreurs
        }
replay-accuracy = Précision
    .counts =
        { $mistakes ->
            [0] Aucune erreur
            [one] Une erreur
           *[other] { $mistakes } erreurs
        } sur { $choices } choix
replay-luck =
    { $cause ->
        [own] Ce sont vos choix qui ont le plus pesé.
        [rival] Ce sont les erreurs adverses qui ont le plus pesé.
        [luck]
            C’est le hasard qui a le plus pesé, { $helped ->
                [yes] en votre faveur.
               *[no] contre vous.
            }
       *[rest]
            Ce sont le hasard et le jeu des autres qui ont le plus pesé, { $helped ->
                [yes] en votre faveur.
               *[no] contre vous.
            }
    }
    .little = Ni le hasard ni les erreurs n’ont beaucoup pesé.
    .start = Vos chances au départ
    .end = À la fin
    .cause =
        { $cause ->
            [own] Vos choix
            [rival] Choix adverses
            [luck] Hasard
           *[rest] Hasard et jeu des autres
        }
    .change =
        { $way ->
            [gain] +{ $size }
            [loss] −{ $size }
           *[none] { $size }
        } { $size ->
            [one] point
           *[other] points
        }
    .splitting = Examen du jeu adverse, pour le distinguer du hasard…
    .unsplit = Le jeu adverse n’a pas pu être évalué.
replay-mistake = Votre coup : « { $played } ». Il valait mieux « { $better } ».
    .move = Coup { $number }
    .cost =
        { $points ->
            [one] −{ $points } point
           *[other] −{ $points } points
        }
    .played = Joué : { $played }
    .better = Mieux : { $better }
replay-turning-point = La partie a basculé au coup { $number } : vos chances sont passées de { $from } à { $to }.
replay-graph = Les chances de gain partent de { $first }, varient de { $least } à { $most }, et finissent à { $last }.

## The solver

replay-solver = Était-ce gagnable ?
    .start = Lancer le solveur
    .busy = Exploration de la donne…
    .no = Non. Toutes les variantes de cette donne perdent, même en connaissant chaque carte.
    .gave-up = Le solveur a renoncé : il n’a pas trouvé de victoire, sans pouvoir l’exclure.
    .yes = Oui, en connaissant l’ordre de chaque mélange.
    .show = Suivre la victoire
replay-winning-line = Une variante gagnante
    .back = Retour à ma partie
replay-solution = Solution { $number }
    .try = Essayer
