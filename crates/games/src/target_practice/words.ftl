target-practice = Target Practice
    .pitch = Flick cards across the floor and land them on your opponent's targets. A hit earns another throw.
    .goal = Hit all your rival's targets before they hit yours.
    .unit =
        { $count ->
            [one] target
           *[other] targets
        }

## House rules

target-practice-rule-distance = Distance in metres
    .about = Metres between the sides: the further, the more a throw scatters.
target-practice-rule-deck = Deck
    .about = A full deck of 52 cards each, or one deck split into 26 each.
    .full = 52 each
    .split = 26 each
target-practice-rule-targets-1 = Seat 1's targets
    .about = A handicap: with fewer targets to lose, seat 1 is beaten sooner. The speed variant has 5 at most.
target-practice-rule-targets-2 = Seat 2's targets
    .about = The same handicap for seat 2.
target-practice-rule-variant = Variant
    .about = In speed there are no turns: both throw at once, at five targets each.
    .classic = Classic
    .speed = Speed
target-practice-rule-gaps = Gaps between targets
    .about = A little under a card, so that a throw can capture four, or a whole card, so that it can capture two. Speed has its own.
    .close = Close
    .printed = A whole card
target-too-many = in the speed variant { $key } must be from 1 to { $most }, not { $targets }

## The floor

target-practice-marks =
    .target = target
    .captured = captured
    .thrown = thrown
target-practice-badges =
    .distance = distance { $text }
    .scatter = scatter { $text }
    .gaps = gaps { $text }
    .aim = aim { $text }
    .misses = misses { $text }
    .clock = clock { $text }
    .ready = ready { $text }
    .captured = captured { $text }
target-metres = { $metres } m
target-scatter = { $x } × { $y } mm
target-time = { $time } ms
# The gaps between targets.
target-whole-card = a whole card
# Throws running with no capture.
target-misses = { $count } of { $most } for a draw
target-phase-throw = Throw
target-phase-speed = Speed
target-phase-over = Game over
target-zone-floor =
    { $seat-is ->
        [you] Your targets
       *[other] { $seat }'s targets
    }
target-zone-deck =
    { $seat-is ->
        [you] Your cards
       *[other] { $seat }'s cards
    }
target-name-target = target at ({ $x }, { $y })
target-name-thrown = thrown card at ({ $x }, { $y })
target-about-target = A target: any thrown card that comes to rest overlapping it captures it.
target-about-captured = A target that has been captured.
target-about-thrown = A thrown card. It shields nothing.
# Where a throw is aimed, as the thrower sees it. It is the $place of other entries.
target-whereabouts =
    { $side ->
        [left] { $cm } cm left
        [right] { $cm } cm right
       *[ahead] straight ahead
    }, { $depth ->
        [short] short of the targets
        [front] at the front row
        [between] behind the front row
        [back] at the back row
       *[beyond] beyond the targets
    }
target-count =
    { $count ->
        [one] { $count } target
       *[other] { $count } targets
    }

## Choosing a move

target-prompt-throw =
    { $left ->
        [one] Throw a card at { $rival-name }'s last target.
       *[other] Throw a card at { $rival-name }'s { $left } targets.
    }
target-prompt-speed =
    { $left ->
        [one] No turns: keep throwing! { $left } target to go.
       *[other] No turns: keep throwing! { $left } targets to go.
    }
target-prompt-collect = You are out of cards. Collect some from the floor.
target-offer-aim = Aim at ({ $x }, { $y })
target-offer-collect = Collect cards
target-preview-aim =
    { $mean-is ->
        [none] { $chance } to capture.
       *[other] { $chance } to capture, { $mean } targets on average.
    }
target-preview-collect = Picking up { card-count } takes { $seconds } seconds.
target-why-not-own = That is your own target. Throw at the other side's.

## A move in a list of moves

target-move-throw = throw { $place }
target-move-collect = collect cards

## Refusals. "at" is notation.

target-wanted-x = the aim's x
target-wanted-y = the aim's y
target-wanted-time = the time
target-time-in-classic = only the speed variant has times: leave out "at"
target-collect-in-classic = cards are collected only in the speed variant: throw instead
target-no-time = a move in the speed variant ends with its time in milliseconds, as in "at 1250"
target-backwards = times never decrease, and { $at } is before the last move, at { $now }
target-too-early = that is { $early } ms too early: you may move again at { $ready }
target-no-cards = you have no card to throw: collect some from the floor first
target-cards-left = you may collect only when you have no cards, and you still have { card-count }

## Events

target-threw =
    { $seat-is ->
        [you] You throw { $place }.
       *[other] { $seat } throws { $place }.
    }
target-fell-short =
    { $seat-is ->
        [you] Your card falls short.
       *[other] { $seat }'s card falls short.
    }
target-flew-far =
    { $seat-is ->
        [you] Your card flies too far.
       *[other] { $seat }'s card flies too far.
    }
target-missed =
    { $seat-is ->
        [you] Your card misses.
       *[other] { $seat }'s card misses.
    }
target-captured =
    { $seat-is ->
        [you] Your card captures { target-count }: { $left } left.
       *[other] { $seat }'s card captures { target-count }: { $left } left.
    }
target-captured-last =
    { $seat-is ->
        [you] Your card captures the last target: none left.
       *[other] { $seat }'s card captures the last target: none left.
    }
target-captured-in-speed =
    { $seat-is ->
        [you] Your card captures { target-count }: { $total } in all, { $left } left.
       *[other] { $seat }'s card captures { target-count }: { $total } in all, { $left } left.
    }
target-captured-last-in-speed =
    { $seat-is ->
        [you] Your card captures the last target: { $total } in all, none left.
       *[other] { $seat }'s card captures the last target: { $total } in all, none left.
    }
target-picked-up =
    { $seat-is ->
        [you] You pick up { card-count }.
       *[other] { $seat } picks up { card-count }.
    }
target-ran-out =
    { $seat-is ->
        [you] You have no card left, so the turn passes.
       *[other] { $seat } has no card left, so the turn passes.
    }
target-collected =
    { $seat-is ->
        [you] You collect { card-count } from the floor.
       *[other] { $seat } collects { card-count } from the floor.
    }
target-resigned =
    { $seat-is ->
        [you] You resign.
       *[other] { $seat } resigns.
    }

## The end

target-won =
    { $winner-is ->
        [you] You win by capturing the last target, with a score of { $score } for the targets kept.
       *[other] { $winner } wins by capturing the last target, with a score of { $score } for the targets kept.
    }
target-won-by-resignation =
    { $winner-is ->
        [you] You win: { $loser } resigned.
       *[other]
            { $loser-is ->
                [you] { $winner } wins: you resigned.
               *[other] { $winner } wins: { $loser } resigned.
            }
    }
target-stalemate = A draw: { $count } throws running captured nothing.
