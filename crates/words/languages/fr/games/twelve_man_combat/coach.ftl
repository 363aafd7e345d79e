twelve-man-combat-faults =
    .kill = Occasions de tuer manquées
    .twin = Cartes exposées à leur jumelle
    .line = Manque d’anticipation
    .ace = As gaspillés
    .hand = Mauvaises cartes gardées

twelve-twin =
    { $surety ->
        [sure] D’après les cartes vues, { $rival-name } aura la jumelle de votre { $card }, et pourra tuer un soldat.
        [never] { $rival-name } ne peut pas avoir la jumelle de votre { $card } au prochain tour.
       *[about] Dans environ { $chance } des cas, { $rival-name } aura la jumelle de votre { $card }, et pourra tuer un soldat.
    }
twelve-unanswered =
    { $surety ->
        [sure] D’après les cartes vues
       *[about] Dans environ { $chance } des cas
    }, { $rival-name } ne pourra pas parer { $card }, et perdra un soldat.

twelve-explain-twin =
    { $card } est la jumelle de la carte à parer : { $rival-name } perd { $left ->
        [0] son dernier soldat.
       *[other] un soldat, et il lui en reste { $left }.
    }
twelve-explain-only = { $card } est votre seule parade.
twelve-explain-ace =
    { $card } permet de repiocher et de jouer n’importe quelle carte, mais { $aces ->
        [0] c’est le seul As de votre main.
        [one] ne vous laisse qu’un As en main.
       *[other] vous laisse { $aces } As en main.
    }
twelve-explain-keep =
    Vous gardez { $suits ->
        [one] { $suits } couleur
       *[other] { $suits } couleurs
    }{ $ace ->
        [yes] {" "}et un As
       *[no] {""}
    } pour votre prochaine parade.

twelve-fault-kill = { $better } est la jumelle de la carte à parer : { $rival-name } perdrait aussitôt un soldat. { $played } laisse passer l’occasion.
twelve-fault-safer =
    { $surety ->
        [never] La jumelle de votre { $better } ne peut pas être dans sa main.
       *[about] Pour { $better }, le risque est d’environ { $chance }.
    }
twelve-fault-escape = { $better } permet plutôt de repiocher et de jouer n’importe quelle carte.
twelve-fault-answered =
    { $surety ->
        [never] { $played } trouvera à coup sûr une parade.
       *[about] Pour { $played }, la probabilité est d’environ { $chance }.
    }
twelve-within =
    { $turns ->
        [1] d’ici un tour chacun
       *[other] d’ici { $turns } tours chacun
    }
twelve-fault-forced =
    La place de chaque carte est connue : en jouant au mieux, { $played } vous coûte { $men ->
        [1] un soldat
       *[other] { $men } soldats
    } par rapport à { $better }, { twelve-within }.
twelve-fault-likely =
    { $played } fait moins bien en soldats que votre { $better }, { twelve-within }, dans { $count } des { $all } donnes compatibles avec les cartes { $other ->
        [0] vues.
       *[other] vues, et mieux dans { $other } seulement.
    }
twelve-fault-lead = { $better } vous permet de jouer { $card }.
twelve-line =
    { $cut ->
        [yes] Une de ces variantes commence par { $cards-commas }, et pour finir { $end }.
       *[no] Par exemple { $cards-commas } : { $end }.
    }
twelve-line-end =
    .killed = { $rival-name } tue avec la jumelle de votre { $card }
    .stuck = vous ne pouvez pas parer { $card }
    .kills = vous tuez avec votre { $card }
    .sticks = { $rival-name } ne peut pas parer { $card }
twelve-fault-ace =
    { $left ->
        [0] Vous pouvez jouer { $better } et garder { $played }, votre seul As. Il sauve un soldat quand vous n’avez pas d’autre parade.
       *[other] Vous pouvez jouer { $better } et garder { $played }. Chaque As sauve un soldat quand vous n’avez pas d’autre parade.
    }
twelve-fault-last = { $played } est le dernier { suit } de votre main, As mis à part.
twelve-fault-cover = Après { $played }, votre main pare sans As { $count } des 36 cartes ordinaires ; après { $better }, elle en pare { $more }.
twelve-fault-ambush = { $rival-name } aura la jumelle de votre { $played } en piochant au plus { $count } fois. Gardez la vôtre, pour tuer quand l’autre sera jouée.
