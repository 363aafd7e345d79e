card-capture-faults =
    .discard = Défausses
    .given = Mauvaises cartes données
    .front = Honneurs laissés arriver en tête
    .missed = Captures manquées
    .capture = Choix de la capture

capture-keeping =
    { $kept-count ->
        [0] Renouveler toute la main
       *[other] Garder { $kept }
    }

capture-why-lost = Aucun coup ne peut gagner cette donne.
capture-why-wins = { $enemy } est le dernier ennemi : éliminez-le, et vous gagnez.
capture-why-high =
    Dépenser { $spent } vous rapporte l’honneur { $target }, { $count ->
        [0] le dernier.
       *[other] et il en reste { $count } à capturer.
    }
capture-why-low =
    Dépenser { $spent } vous rapporte { $target }, { $stronger ->
        [yes] qui devient votre meilleur { $target-suited } devant { $best }.
       *[no] mais { $best } reste votre meilleur { $target-suited }.
    }
capture-why-yield =
    Votre { $card } et l’ennemi { $enemy } quittent le jeu pour de bon ; il reste { $count ->
        [one] { $count } ennemi.
       *[other] { $count } ennemis.
    }
capture-why-bury =
    { $given } quittent le jeu pour de bon, et { $enemy } revient { $count ->
        [0] aussitôt au bout de la rangée.
        [one] après un autre ennemi.
       *[other] après { $count } autres ennemis.
    }
capture-why-thin = À { suit }, il vous reste alors seulement { $cards }, avec encore { $high } à capturer.
capture-why-front = { $enemy } est alors en position 1 et empêche de céder ; si vous gardez sa couleur, { $chance } des tirages permettent sa capture.
capture-why-nothing = { capture-keeping } ne vous laisse aucune chance de capture ce tour-ci.
capture-why-sure = { capture-keeping } vous assure de pouvoir capturer { $target } ce tour-ci.
capture-why-chance = { capture-keeping } permet de capturer { $target } ce tour-ci dans { $chance } des tirages.
capture-why-chances = { capture-keeping } permet de capturer { $target } ce tour-ci dans { $chance } des tirages, et un ennemi quelconque dans { $any }.
capture-why-dead = Dans { $risk } des tirages, tous les coups sont alors perdants.

capture-fault-dead = Après votre défausse, { $risk } des tirages ne laissent rien à capturer ni à donner sans danger, et la partie est perdue. { capture-keeping } ramène ce risque à { $other }.
capture-fault-odds =
    { capture-keeping } permet de capturer { $target-is ->
        [none] un ennemi
       *[other] { $target }
    } ce tour-ci dans { $chance } des tirages, contre { $other } avec votre défausse.
capture-fault-fodder = Après votre défausse, { $risk } des tirages ne capturent rien, et il faut alors donner une carte. Gardez { $card }, qui coûte peu à perdre.
capture-fault-shelved = Une fois dans la défausse, { $card } ne revient pas avant le prochain mélange, et votre pioche compte { card-count }. En main, cette carte reste prête pour { $high }.
capture-fault-shelved-joker =
    Un Joker défaussé ne revient pas avant le prochain mélange, et votre pioche compte { card-count }. En main, il reste prêt pour { $high ->
        [1] le dernier honneur.
       *[other] l’un des { $high } honneurs restants.
    }
capture-fault-idle =
    Aucun ennemi de la rangée n’est de la couleur de { $cards-or } : { $cards-count ->
        [one] garder cette carte vous empêche d’en piocher une.
       *[other] garder ces cartes vous empêche d’en piocher { $cards-count }.
    }
capture-fault-stale = Garder { $cards } n’améliore pas vos chances contre cette rangée. Piocher fait revenir plus tôt vos autres cartes.
capture-fault-hasty = Défausser { $cards } n’améliore pas vos chances contre cette rangée. Cela ne fait qu’user votre pioche, qui contient { $wanted } pour les tours à venir.
capture-fault-thin = Donner { $given } vous laisse seulement { $cards } à { suit }, avec encore { $high } à capturer.
capture-fault-joker =
    Votre coup donne un Joker pour de bon. Il double votre meilleure carte dans toute couleur, et il vous reste { $count ->
        [1] un honneur
       *[other] { $count } honneurs
    } à capturer.
capture-fault-dear = Votre coup donne { $card } pour de bon, quand { $cheap }, plus faible, suffirait.
capture-fault-needed = { $card } peut encore aider à capturer { $high }. Donnez plutôt { $spare } : il reste moins d’honneurs à { $spare-suited }.
capture-fault-two-for-one = Le sacrifice coûte deux cartes, { $given }, et { $buried } reviendra. Céder coûte seulement { $card }, et élimine { $enemy } pour de bon.
capture-fault-wasted = Céder gaspille { $enemy }, que vous pourriez capturer plus tard. Votre meilleur { $enemy-suited } est seulement { $best }, avec encore { $high } à capturer.
capture-fault-front = Votre coup laisse { $enemy } en position 1, ce qui empêche de céder. Si vous gardez sa couleur, { $chance } des tirages permettent sa capture ; sans capture, il faudra sacrifier deux cartes.
capture-fault-fronts =
    { $same ->
        [yes] { $enemy } sera en position 1 au prochain tour. Si vous gardez sa couleur, { $chance } des tirages permettent sa capture après votre coup, et { $other } après le meilleur.
       *[no] Votre coup laisse { $enemy } en position 1 : si vous gardez sa couleur, { $chance } des tirages permettent sa capture. Le meilleur coup y laisse { $easier }, capturable dans { $other } des tirages.
    }
capture-fault-looming = Capturez { $enemy } tant que vous le pouvez. Votre coup laisse cet honneur en position { $position } : c’est le plus proche de la tête, où il empêchera de céder.
capture-fault-unburied = Votre coup laisse l’honneur { $enemy } dans la rangée, et votre meilleur { $enemy-suited } est { $best }. L’enterrer donne le temps de réunir la main qu’il faut.
capture-fault-missed =
    Vous pouvez capturer { $target } avec { $spent }, { $high ->
        [yes] et un honneur doit être capturé tôt ou tard.
       *[no] ce qui vous rapporte une carte sans en perdre.
    } Au lieu de cela, votre coup donne { $given } pour de bon.
capture-fault-high-first = Prenez { $target } tant que votre main le permet : un honneur doit être capturé tôt ou tard, alors qu’on peut céder { $taken }.
capture-fault-lesser =
    { $high ->
        [yes] Les deux sont à capturer, mais il faut { $worth } pour { $target }, et seulement { $less } pour { $taken }. Prenez le plus dur tant que votre main le permet.
       *[no] { $target } vaudrait { $worth } dans votre pioche, et { $taken } seulement { $less }.
    }
capture-fault-hurried = { $taken } peut attendre : le plus dur est { $hard }, dans la plus faible des couleurs encore utiles. Sacrifier { $given } allège votre pioche, et fait gagner un tour pour piocher ce qu’il faut.
capture-fault-builds = Votre meilleur { $target-suited } est seulement { $best }, avec encore { $high } à capturer. { $target } renforcerait la couleur qui en a besoin.
capture-fault-follow-up = Le meilleur coup vous laisse { $kept } en main, de quoi capturer { $next } au prochain tour.
capture-fault-overpaid = Vous pouvez capturer { $target } avec { $spent }, et garder { $card } en main pour le prochain tour.
capture-fault-clutter = { $taken } apporte peu, car vous avez déjà { $best }. Donner plutôt { $given } allège votre pioche, et vos grosses cartes reviennent plus tôt.
