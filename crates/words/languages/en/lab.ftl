### What the lab's report, page and commands share.

## Names

# A bot's level, which sentences use as its name.
lab-bot =
    { $level ->
        [random] random
        [easy] easy
        [medium] medium
        [level] level
       *[hard] hard
    }{ $suffix }
lab-against = { $bot } against { $rival }
# The number of players, where it is varied like a house rule.
lab-players = Players
# A house rule with its value, or a word of notation, inside a sentence.
lab-quoted = “{ $name }”
lab-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
lab-ending-won = won
lab-ending-lost = lost
lab-ending-drawn = drawn
lab-ending-resignation = resignation
lab-sample-typical = A typical game
lab-sample-shortest = The shortest
lab-sample-longest = The longest
lab-sample-liveliest = The most lead changes

## Figures. $low and $high are the ends of an interval, and points are percentage points.

lab-estimate = { $value } ({ $low } to { $high })
lab-signed =
    { $negative ->
        [yes] -{ $size }
       *[no] +{ $size }
    }
lab-difference-points = { $value } points ({ $low } to { $high })
lab-no-difference = no clear difference ({ $low } to { $high })

## What a comparison counts. Each is a noun phrase.

lab-figure-games-won = games won
lab-figure-first-seat = seat 1 wins
lab-figure-bot = { $bot } wins
lab-figure-draws = draws
lab-figure-starter = starter wins
lab-figure-starter-index = starter's wins, where even is 100
lab-figure-bot-index = { $bot }'s wins, where even is 100
lab-figure-comebacks = comebacks
lab-figure-ending = the ending “{ $ending }”
lab-figure-turns = turns a game
lab-figure-moves = moves a game

## The search for a fair game

lab-stage-round =
    { $candidates ->
        [one] Round { $round } of { $rounds }: { $candidates } candidate
       *[other] Round { $round } of { $rounds }: { $candidates } candidates
    }
lab-stage-fresh = The best, on fresh deals
lab-stage-strong = The best, with a stronger bot
# A clause, which the verdicts take as $result.
lab-result =
    { $changes-count ->
        [0] with the rules as they are
       *[other] with { $changes }
    }, { $solitaire ->
        [yes] the player wins { $share } when { $bot } plays
       *[no] the starter wins { $share } when { $bot } plays
    }
lab-verdict-no-games = No game has been played yet.
lab-verdict-unconfirmed = The fairest so far, not yet confirmed: { $result }.
lab-verdict-outside-limits = No game was found within the limits on length. The nearest: { $result }.
lab-verdict-no-help =
    None of the changes helps, as far as these games show. { $outcome ->
        [fair] { $result-capital }, which is within a point of even.
        [unfair] { $result-capital }, which is not even.
       *[unsure] { $result-capital }, which may well be even.
    }
lab-verdict-fair = A fair game: { $result }.
lab-verdict-unsure = It may be fair, but that would take more games to show: { $result }.
lab-verdict-unfair = No fair game was found. The fairest: { $result }.
lab-verdict-strong =
    { $uneven ->
        [yes] With the stronger { $bot } it is { $share }, which is not even.
       *[no] With the stronger { $bot } it is { $share }, which may well be even.
    }

## Refusals. $key, $setting and $options are to be typed, as are commands, options and the names of bots.

lab-one-bot-a-seat = { $game } is for { $players }, so name one bot a seat, not { $given }
lab-too-many-values = { $key } is given too many values: { $most } is the most
lab-varied-twice = { $key } is varied twice: give its values together, as in { $key }=A,B
lab-range-backward = a range runs upward: write { $setting }
lab-needs-two-values = a comparison needs two values or more, as in { $key }=A,B
lab-grid-too-large = this grid has { $size } combinations, and { $most } is the most: give fewer values, or try cardfray balance
lab-too-many-candidates = that is more than { $most } games to choose among: allow fewer rules, values or changes
lab-nothing-to-search = no house rule is free to change, so there is nothing to search
lab-players-fixed = a search keeps its number of players: vary house rules only
lab-limits-crossed = the fewest moves allowed are more than the most
lab-too-many-games = a search plays a thousand million games at most
lab-bot-not-offered = the lab's page plays easy, medium or hard:100
lab-unfit-state = this state is not from an answer to the same request: start again without one
lab-not-totals = this is not a file from --totals: { $cause }
lab-unfit-totals = this is not a file from --totals: its totals do not fit its games
lab-other-release = these totals are from release "{ $theirs }", not { $ours }
lab-nothing-to-merge = there is nothing to merge
lab-different-runs = these are different simulations: "{ $first }" and "{ $second }"
lab-ranges-overlap = the ranges overlap: game { $index } is in two of them
lab-games-missing = games are missing: play { $options }
lab-cannot-write = cannot write { $path }
lab-cannot-write-csv = cannot write the CSV file
lab-no-thread = cannot start a thread
