twelve-man-combat = Combat des Douze
    .pitch = Parez chaque carte ou perdez un soldat. Rien n’est remélangé : une bonne mémoire est une arme fatale.
    .goal = Parez par valeur ou couleur. Le dernier debout gagne.
    .unit =
        { $count ->
            [one] soldat
           *[other] soldats
        }

## House rules

twelve-man-combat-rule-men = Soldats
    .about = Le nombre de soldats de chacun ; moins il y en a, plus la partie est courte.
twelve-man-combat-rule-under = Cartes remises sous la pile
    .about = La main et les cartes jouées de qui perd un soldat gardent leur ordre, ou sont d’abord mélangées.
    .in-order = Dans l’ordre
    .shuffled = Mélangées
twelve-man-combat-rule-after-loss = Après un soldat perdu
    .about = Vous devez encore parer la dernière carte adverse, ou vous jouez la carte de votre choix.
    .answer = Parer
    .lead = Entame libre

## The table

twelve-man-combat-marks =
    .fallen = tombé
    .target = à parer
    .twin = jumelle
    .wild = pare tout
twelve-man-combat-badges =
    .answer = à parer : { $text }
    .draw-in = nulle dans { $text }
twelve-any-card = rien
twelve-phase-set-up = Mise en place
twelve-phase-free = Carte libre
twelve-phase-answer = Parade
twelve-phase-over = Partie terminée
twelve-zone-men =
    { $seat-is ->
        [you] Vos soldats
       *[other] Soldats ({ $seat })
    }
twelve-zone-hand =
    { $seat-is ->
        [you] Votre main
       *[other] Main ({ $seat })
    }
twelve-zone-attack =
    { $seat-is ->
        [you] Votre pile d’attaque
       *[other] Pile d’attaque ({ $seat })
    }
twelve-zone-combat =
    { $seat-is ->
        [you] Votre pile de combat
       *[other] Pile de combat ({ $seat })
    }
twelve-answers = un { $target-ranked }, un { $target-suited } ou un As
twelve-about-man = Un soldat. Qui perd tous ses soldats perd la partie.
twelve-about-fallen = Un soldat tombé.
twelve-about-held = Pare un { $card-ranked } ou un { $card-suited }.
twelve-about-ace = Un As pare tout. Son joueur repioche ensuite et joue n’importe quelle carte.
twelve-about-twin = La jumelle de la carte à parer : la jouer tue un soldat.
twelve-about-target = La carte à parer, avec { twelve-answers }.
twelve-about-played = Jouée. Elle revient quand son joueur perd un soldat.
twelve-about-played-shuffled = Jouée. Elle revient, mélangée aux autres, quand son joueur perd un soldat.

## Choosing a move

twelve-prompt-open = Ouvrez avec la carte de votre choix.
twelve-prompt-answer = Parez { $target } avec { twelve-answers }.
twelve-prompt-after-ace = Après votre As, jouez ce que vous voulez.
twelve-prompt-lead = Soldat perdu : entamez avec la carte de votre choix.
twelve-offer-play = Jouer { $card }
twelve-preview-kill = { $rival-name } perd un soldat.
twelve-preview-ace = Vous repiochez et jouez ce que vous voulez.
twelve-preview-answer = { $rival-name } devra parer avec { twelve-answers }.
twelve-move-play = jouer { $card }

## Refusals

twelve-not-in-deck = { $card } ne se joue jamais : les piles d’attaque ne contiennent que les As et les cartes de 2 à 10
twelve-not-in-hand = { $card } n’est pas dans votre main
twelve-no-answer = { $card } ne pare pas { $target } : jouez { twelve-answers }

## Events

twelve-shuffled =
    { $seat-is ->
        [you] Votre pile d’attaque est mélangée.
       *[other] { $seat } mélange sa pile d’attaque.
    }
twelve-drew =
    { $seat-is ->
        [you] Vous piochez
       *[other] { $seat } pioche
    } { $cards }.
twelve-drew-unseen =
    { $seat-is ->
        [you] Vous piochez
       *[other] { $seat } pioche
    } { card-count }.
twelve-played =
    { $seat-is ->
        [you] Vous jouez
       *[other] { $seat } joue
    } { $card }.
twelve-played-twin =
    { $seat-is ->
        [you] Vous jouez
       *[other] { $seat } joue
    } { $card }, la jumelle de la carte à parer.
twelve-played-ace =
    { $seat-is ->
        [you] Vous jouez { $card } et pouvez
       *[other] { $seat } joue { $card } et peut
    } enchaîner avec n’importe quelle carte.
twelve-man-falls =
    { $left ->
        [0] le dernier soldat est tombé
       *[other] un soldat est tombé, il en reste { $left }
    }
twelve-fell-to-twin =
    { $seat-is ->
        [you] Votre { $card }
       *[other] Chez { $seat }, { $card }
    } a rencontré sa jumelle : { twelve-man-falls }.
twelve-fell-unanswered =
    { $seat-is ->
        [you] Vous n’avez
       *[other] { $seat } n’a
    } pas pu parer { $card } : { twelve-man-falls }.
twelve-regrouped =
    { $seat-is ->
        [you] Votre main et votre pile de combat passent
       *[other] { $seat } glisse sa main et sa pile de combat
    } sous la pile d’attaque.
twelve-shuffled-under =
    { $seat-is ->
        [you] Votre main et votre pile de combat, mélangées, passent
       *[other] { $seat } mélange sa main et sa pile de combat, et les glisse
    } sous la pile d’attaque.
twelve-leads =
    { $seat-is ->
        [you] Vous n’avez
       *[other] { $seat } n’a
    } rien à parer : l’entame est libre.
twelve-recycled =
    { $seat-is ->
        [you] Votre pile d’attaque est vide
       *[other] { $seat } a épuisé sa pile d’attaque
    } : la pile de combat la remplace.
twelve-resigned =
    { $seat-is ->
        [you] Vous abandonnez.
       *[other] { $seat } abandonne.
    }

## The end

twelve-men-standing =
    { $men ->
        [1] un soldat debout
       *[other] { $men } soldats debout
    }
twelve-won =
    { $winner-is ->
        [you] Vous gagnez
       *[other] { $winner } gagne
    } avec { twelve-men-standing } : { $loser-is ->
        [you] votre dernier soldat est tombé.
       *[other] { $loser } a perdu son dernier soldat.
    }
twelve-won-by-resignation =
    { $winner-is ->
        [you] Vous gagnez
       *[other] { $winner } gagne
    } : { $loser-is ->
        [you] vous avez
       *[other] { $loser } a
    } abandonné.
twelve-stalemate = Partie nulle : { $count } cartes jouées sans soldat perdu.

## The memory aid

twelve-aid-holds = { $rival-name } a en main { $cards }.
twelve-aid-in-pile = { $rival-name } a dans sa pile d’attaque { $cards }.
twelve-aid-coming =
    { $seat-is ->
        [you] Vous piocherez
       *[other] { $seat } piochera
    } : { $draws-commas }.
twelve-aid-unknown = inconnue
