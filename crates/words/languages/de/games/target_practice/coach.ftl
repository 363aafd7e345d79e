target-practice-faults =
    .aim = Zielpunkte mit vielen Fehlwürfen
    .haul = Zielpunkte mit wenig Ausbeute
    .finish = Schwere Reste hinterlassen

target-aim =
    { $angle ->
        [0] { $place }
       *[other] { $place }, um { $angle }° gedreht
    }
target-prospects =
    { $mean-is ->
        [none] trifft zu { $chance }
       *[other] trifft zu { $chance } und erobert im Schnitt { $mean } Ziele
    }
target-which =
    das { $row ->
        [front] vordere
       *[back] hintere
    } in der ursprünglich { $column }. Spalte von links

target-explain-throw = Ein Wurf { $aim }, { $prospects }.
target-explain-strands = Bei { $risk } der Würfe bleibt ein Ziel allein zurück, meist { $target }.
target-explain-collect = Ohne Karten bleibt nur das Aufsammeln.

target-fault-hit = Dein Wurf { $yours }. Ein Wurf { $aim }, { $other }.
target-fault-haul = Dein Wurf erobert im Schnitt { $mean } Ziele. Ein Wurf { $aim }, erobert { $other }.
target-fault-strands = Dein Wurf lässt zu { $risk } ein Ziel allein zurück, wo es schwer zu treffen ist: meist { $target }. Ein Wurf { $aim }, tut das zu { $other }.
target-fault-finish = Dein Wurf hinterlässt schwerere Ziele: Alles abzuräumen kostet im Schnitt { $misses } Fehlwürfe. Nach einem Wurf { $aim }, sind es { $other }.
