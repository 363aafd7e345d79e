target-practice-faults =
    .aim = Приціл із частими промахами
    .haul = Приціл, що збиває замало
    .finish = Важка кінцівка

target-aim =
    { $angle ->
        [0] { $place }
       *[other] { $place }, з поворотом на { $angle }°
    }
# $mean is a decimal, which takes the genitive singular.
target-prospects =
    влучає з імовірністю { $chance }{ $mean-is ->
        [none] {""}
       *[other] {" "}і збиває в середньому { $mean } мішені
    }
target-which =
    { $row ->
        [front] передню
       *[back] задню
    } в початковому стовпчику { $column } зліва

target-explain-throw = Кидок ({ $aim }) { $prospects }.
target-explain-strands = У { $risk } кидків він лишає самотню мішень, найчастіше { $target }.
target-explain-collect = Карт немає, тож єдиний хід — зібрати їх.

target-fault-hit = Ваш кидок { $yours }. Кращий ({ $aim }) { $other }.
target-fault-haul = Ваш кидок збиває в середньому { $mean } мішені. Кращий ({ $aim }) збиває { $other }.
target-fault-strands = У { $risk } кидків ваш приціл лишає самотню мішень, у яку важко влучити, найчастіше { $target }. Кращий ({ $aim }) — у { $other }.
target-fault-finish = Після вашого кидка решту збити важче: на це піде в середньому { $misses } промаху. Після кращого ({ $aim }) — { $other }.
