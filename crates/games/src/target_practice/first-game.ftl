### The steps of `web/first-game.toml`. Each must fit under its picture on a small phone.

target-guide-decks =
    { $deck ->
        [split] Take half of one deck each: no need to count.
       *[full] Take a deck each, or about half each of one.
    } Which card is which never matters, and old cards are best: you will be throwing them.
    .title = Put the Jokers away
target-guide-apart =
    Face each other across a clear floor. You will each lay targets in front of you, { $distance ->
        [1] one long pace
        [2] three paces
        [3] four paces
        [4] five paces
       *[other] seven paces
    } from the other player's. Farther is harder.
    .title = Sit on the floor
    .apart =
        { $distance ->
            [1] 1 long pace
            [2] 3 paces
            [3] 4 paces
            [4] 5 paces
           *[other] 7 paces
        } · { $distance } m
target-guide-first-rows =
    { $first } lays out { $targets_1 ->
        [all] 18 cards in two rows of nine
       *[other] only { $targets_1 }, as in the picture
    }, pointing at the other player. Leave { $gaps ->
        [printed] a card's width between neighbours, and a card's length
       *[close] a little under a card's width between neighbours, and a little under a card's length
    } between the rows.
    .title = { $first }'s targets
target-guide-first-row =
    { $first } lays out { $targets_1 ->
        [all] five cards
       *[other] only { $targets_1 }
    } in one row. Leave two card lengths between neighbours, and keep the other cards to throw.
    .title = { $first }'s targets
target-guide-second-rows =
    { $second } lays out { $targets_2 ->
        [all] two rows of nine
       *[other] only { $targets_2 }
    }, with the same gaps. You both hold the rest of your cards, to throw from behind your own targets.
    .title = { $second }'s targets
target-guide-second-row =
    { $second } lays out { $targets_2 ->
        [all] five cards
       *[other] only { $targets_2 }
    } in one row. Leave two card lengths between neighbours, and keep the other cards to throw.
    .title = { $second }'s targets
target-guide-hit = Here is an example to watch. { $first } flicks a card at { $second }'s targets. It comes to rest on one of them, and captures it.
    .title = Throw a card
target-guide-four = { $second } picks up the thrown card and the target, to throw later. { $first } throws again, and lands where four targets meet: all four are captured.
    .title = A hit earns another throw
target-guide-miss = This card lies on no target, so { $second } picks it up and throws next. Capture every target to win, and score one for each of your own that is left.
    .title = A miss passes the turn
target-guide-speed = There are no turns. A card that comes to rest on a target captures it: call out how many you now have. The first to capture them all wins.
    .title = Both throw at once
target-guide-litter = Nobody picks anything up, and a thrown card shields nothing. Only when you have no cards left, collect ten from the floor.
    .title = Leave the cards where they lie
target-guide-start = The screen has the same targets as the floor. When one is hit, tap it there. The screen keeps the score, and suggests a handicap after two games.
    .title = Lay the phone beside you
