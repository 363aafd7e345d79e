target-practice = Tir sur cibles
    .pitch = Lancez vos cartes sur les cibles adverses, posées au sol. Quand vous touchez, vous relancez.
    .goal = Touchez toutes les cibles adverses avant de perdre les vôtres.
    .unit =
        { $count ->
            [one] cible
           *[other] cibles
        }

## House rules

target-practice-rule-distance = Distance en mètres
    .about = La distance entre les camps : plus elle est grande, plus un lancer dévie.
target-practice-rule-deck = Paquet
    .about = Un jeu de 52 cartes chacun, ou un seul jeu partagé en deux fois 26.
    .full = 52 chacun
    .split = 26 chacun
target-practice-rule-targets-1 = Cibles du joueur 1
    .about = Un handicap : avec moins de cibles à perdre, le joueur 1 est battu plus vite. En Vitesse, 5 au plus.
target-practice-rule-targets-2 = Cibles du joueur 2
    .about = Le même handicap pour le joueur 2.
target-practice-rule-variant = Variante
    .about = En Vitesse, pas de tours : les deux lancent en même temps, sur cinq cibles chacun.
    .classic = Classique
    .speed = Vitesse
target-practice-rule-gaps = Écart entre les cibles
    .about = Un peu moins d’une carte, et un lancer peut en capturer quatre ; ou une carte entière, et il peut en capturer deux. La Vitesse a son propre écart.
    .close = Serré
    .printed = Une carte
target-too-many = en Vitesse, { $key } doit aller de 1 à { $most }, et non valoir { $targets }

## The floor

target-practice-marks =
    .target = cible
    .captured = capturée
    .thrown = lancée
target-practice-badges =
    .distance = distance { $text }
    .scatter = dispersion { $text }
    .gaps = écart { $text }
    .aim = visée { $text }
    .misses = ratés { $text }
    .clock = chrono { $text }
    .ready = prêt { $text }
    .captured = captures { $text }
target-metres = { $metres } m
target-scatter = { $x } × { $y } mm
target-time = { $time } ms
target-whole-card = une carte
target-misses = { $count } sur { $most } avant la nulle
target-phase-throw = Lancer
target-phase-speed = Vitesse
target-phase-over = Partie terminée
target-zone-floor =
    { $seat-is ->
        [you] Vos cibles
       *[other] Cibles ({ $seat })
    }
target-zone-deck =
    { $seat-is ->
        [you] Vos cartes
       *[other] Cartes ({ $seat })
    }
target-name-target = cible en ({ $x }, { $y })
target-name-thrown = carte lancée en ({ $x }, { $y })
target-about-target = Une cible : toute carte lancée qui s’arrête en la chevauchant la capture.
target-about-captured = Une cible déjà capturée.
target-about-thrown = Une carte lancée. Elle ne protège rien.
target-whereabouts =
    { $side ->
        [left] à { $cm } cm à gauche
        [right] à { $cm } cm à droite
       *[ahead] droit devant
    }, { $depth ->
        [short] en deçà des cibles
        [front] sur la première rangée
        [between] derrière la première rangée
        [back] sur la rangée du fond
       *[beyond] au-delà des cibles
    }
target-count =
    { $count ->
        [one] { $count } cible
       *[other] { $count } cibles
    }

## Choosing a move

target-prompt-throw =
    { $left ->
        [1] { $rival-name } n’a plus qu’une cible : lancez une carte.
       *[other] { $rival-name } a { $left } cibles : lancez une carte.
    }
target-prompt-speed =
    Pas de tours : lancez sans arrêt ! Encore { $left } { $left ->
        [one] cible.
       *[other] cibles.
    }
target-prompt-collect = Vous n’avez plus de cartes. Ramassez-en.
target-offer-aim = Viser ({ $x }, { $y })
target-offer-collect = Ramasser
target-preview-aim =
    { $mean-is ->
        [none] { $chance } de réussite.
       *[other] { $chance } de réussite ; cibles en moyenne : { $mean }.
    }
target-preview-collect = Ramasser { card-count } prend { $seconds } secondes.
target-why-not-own = C’est votre cible. Visez celles d’en face.
target-move-throw = lancer { $place }
target-move-collect = ramasser des cartes

## Refusals

target-wanted-x = le x de la visée
target-wanted-y = le y de la visée
target-wanted-time = l’instant
target-time-in-classic = seule la variante Vitesse note les instants : retirez « at »
target-collect-in-classic = on ne ramasse des cartes qu’en Vitesse : lancez plutôt
target-no-time = en Vitesse, un coup se termine par son instant en millisecondes, comme « at 1250 »
target-backwards = le temps ne recule jamais, et { $at } précède le dernier coup, joué à { $now }
target-too-early = c’est { $early } ms trop tôt : vous pourrez rejouer à { $ready }
target-no-cards = vous n’avez pas de carte à lancer : ramassez-en d’abord
target-cards-left = on ne ramasse qu’une fois à court de cartes, et il vous reste { card-count }

## Events

target-threw =
    { $seat-is ->
        [you] Vous lancez
       *[other] { $seat } lance
    } { $place }.
target-fell-short =
    { $seat-is ->
        [you] Votre carte tombe trop court.
       *[other] { $seat } a lancé trop court.
    }
target-flew-far =
    { $seat-is ->
        [you] Votre carte va trop loin.
       *[other] { $seat } a lancé trop loin.
    }
target-missed =
    { $seat-is ->
        [you] Vous ratez.
       *[other] { $seat } rate.
    }
target-captured =
    { $seat-is ->
        [you] Vous capturez
       *[other] { $seat } capture
    } { target-count } : il en reste { $left }.
target-captured-last =
    { $seat-is ->
        [you] Vous capturez
       *[other] { $seat } capture
    } la dernière cible.
target-captured-in-speed =
    { $seat-is ->
        [you] Vous capturez
       *[other] { $seat } capture
    } { target-count } : { $total } en tout, il en reste { $left }.
target-captured-last-in-speed =
    { $seat-is ->
        [you] Vous capturez
       *[other] { $seat } capture
    } la dernière cible : { $total } en tout.
target-picked-up =
    { $seat-is ->
        [you] Vous récupérez
       *[other] { $seat } récupère
    } { card-count }.
target-ran-out =
    { $seat-is ->
        [you] Vous n’avez
       *[other] { $seat } n’a
    } plus de carte : le tour passe.
target-collected =
    { $seat-is ->
        [you] Vous ramassez
       *[other] { $seat } ramasse
    } { card-count } par terre.
target-resigned =
    { $seat-is ->
        [you] Vous abandonnez.
       *[other] { $seat } abandonne.
    }

## The end

target-won =
    { $winner-is ->
        [you] Vous gagnez en capturant la dernière cible, et marquez { $score } pour vos cibles restantes.
       *[other] { $winner } gagne en capturant la dernière cible, et marque { $score } pour ses cibles restantes.
    }
target-won-by-resignation =
    { $winner-is ->
        [you] Vous gagnez
       *[other] { $winner } gagne
    } : { $loser-is ->
        [you] vous avez
       *[other] { $loser } a
    } abandonné.
target-stalemate = Partie nulle : { $count } lancers de suite sans capture.
