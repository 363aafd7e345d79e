target-practice-faults =
    .aim = Visées qui ratent trop
    .haul = Visées qui capturent trop peu
    .finish = Fins de partie compliquées

target-aim =
    { $angle ->
        [0] { $place }
       *[other] { $place }, carte tournée de { $angle }°
    }
target-prospects =
    { $mean-is ->
        [none] touche dans { $chance } des cas
       *[other] touche dans { $chance } des cas (cibles prises en moyenne : { $mean })
    }
target-which =
    { $row ->
        [front] celle de devant
       *[back] celle du fond
    } dans la colonne { $column } du départ, en comptant de la gauche

target-explain-throw = Un lancer { $aim }, { $prospects }.
target-explain-strands = Dans { $risk } des cas, il laisse une cible isolée, le plus souvent { $target }.
target-explain-collect = Sans cartes, le seul coup possible est d’en ramasser.

target-fault-hit = Votre visée { $yours }. Un lancer { $aim }, { $other }.
target-fault-haul = En cibles prises par lancer, votre visée a une moyenne de { $mean }. Un lancer { $aim }, atteint { $other }.
target-fault-strands = Dans { $risk } des cas, votre visée laisse une cible isolée, donc dure à toucher : le plus souvent { $target }. Un lancer { $aim }, le fait dans { $other } des cas.
target-fault-finish = Votre visée laisse des cibles plus dures à finir : pour tout capturer, la moyenne des ratés est de { $misses }. Avec un lancer { $aim }, elle est de { $other }.
