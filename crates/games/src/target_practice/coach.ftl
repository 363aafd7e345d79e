target-practice-faults =
    .aim = Aims that miss too often
    .haul = Aims that capture too few
    .finish = Leaving a hard finish

## Parts of the sentences below

# This is $aim.
target-aim =
    { $angle ->
        [0] { $place }
       *[other] { $place }, with the card turned { $angle }°
    }
# This is $prospects, $yours and $other.
target-prospects =
    { $mean-is ->
        [none] captures { $chance } of the time
       *[other] captures { $chance } of the time, and takes { $mean } targets on average
    }
# This is $target.
target-which =
    { $row ->
        [front] the front one in what began as column { $column } from the left
       *[back] the back one in what began as column { $column } from the left
    }

## What a throw does and risks

target-explain-throw = A throw { $aim }, { $prospects }.
target-explain-strands = In { $risk } of throws it leaves a target on its own, most often { $target }.
target-explain-collect = With no cards left, collecting is the only move.

## Why one aim is worse than another

target-fault-hit = Your aim { $yours }. A throw { $aim }, { $other }.
target-fault-haul = Your aim takes { $mean } targets a throw on average. A throw { $aim }, takes { $other }.
target-fault-strands = In { $risk } of throws your aim leaves a target on its own, where it is hard to hit: most often { $target }. A throw { $aim }, does so in { $other }.
target-fault-finish = Your aim leaves targets that are harder to finish: clearing the floor costs { $misses } misses on average. With a throw { $aim }, it costs { $other }.
