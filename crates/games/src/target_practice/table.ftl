## Throwing

target-table-throw = Throw
target-table-rotate = Rotate
target-table-suggest = Suggest an aim
# These two are for a screen reader: the card in hand, and the area around it.
target-table-hand = Throw the card
target-table-grip = Throwing
# It is written on the card in hand, when there is none.
target-table-collect = Collect
# Q, E and S are keys.
target-table-keys = Arrows aim, Q and E rotate the card, S suggests an aim, and Enter throws.
target-table-gestures = Swipe the card up to throw; faster goes further. Or press a spot and let go.
target-table-stop-first = Stop on a spot before you let go
target-table-flick-up = Flick up toward the targets, and let go while moving

## How a flick's length was

target-table-good-length = Good length
target-table-little-hard = A little hard
target-table-little-soft = A little soft
target-table-too-hard = Too hard
target-table-too-soft = Too soft

## For a screen reader. Distances are in millimetres.

target-table-floor = { $label }, { $count } standing
target-table-captured = captured { $name }
# $label names an aim, and $preview gives its odds in a sentence.
target-table-suggestion = { $label }. { $preview }
target-table-aim-close = Aim { $x }, { $y }, turned { $angle } degrees. Targets close by: { $count }.
target-table-aim-wide =
    Aim { $x }, { $y }, turned { $angle } degrees. The nearest target is { $side ->
        [left] { $across } left
       *[right] { $across } right
    }, { $depth ->
        [nearer] { $along } nearer
       *[further] { $along } further
    }.

## The scoreboard and the speed variant

# Under the number of a seat's cards.
target-table-cards = cards
target-table-get-ready =
    { $away-count ->
        [0] Get ready
       *[other] Get ready: waiting for { $away }
    }
target-table-paused =
    { $away-count ->
        [0] Paused
       *[other] Paused: waiting for { $away }
    }
target-table-go = Go!
target-table-collecting = Collecting…

## Over the floor, as a card lands

target-table-hit =
    { $count ->
        [1] Hit!
        [2] Double hit!
       *[other] { $count } at once!
    }
target-table-cleared = Every target hit!

## Practice

target-table-practice = Practice
# The name of the other seat.
target-table-practice-mat = the practice rug
target-table-nothing-counts = Nothing here counts.
target-table-hits = Hits: { $hits } of { $throws }
