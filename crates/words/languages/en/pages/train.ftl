### Training: mistakes to try again, puzzles of one move, and what reviews add to the statistics.

## A question

train-answer = Answer
train-options = Options
train-earlier = Show earlier moves
train-right = Right! No move is clearly better.
train-wrong = Not that: your chance would fall from { $from } to { $to }. { $reason }
train-near = Close, but there is a better move.
train-best = Best: { $move }
train-guide = Strategy guide

## Mistakes

train-title = Try again
    .failed = This position cannot be opened
train-question = You went wrong here. Find a better move.
train-left = { $count } left
train-next = Next
    .last = Finish
train-returns =
    { $days ->
        [0] This one comes back later today.
        [1] This one comes back tomorrow.
       *[other] This one comes back in { $days } days.
    }
train-unreadable = A mistake could not be opened, and was skipped. { $reason }
train-none = Nothing to try again yet
    .about = Finish a game and open its review. Your mistakes will wait for you here, and come back over the days until you know them.
    .here = No such mistakes are kept
train-done = That is all for now
    .next =
        { $days ->
            [0] The next mistake comes back later today.
            [1] The next mistake comes back tomorrow.
           *[other] The next mistake comes back in { $days } days.
        }
    .chosen = You have been through those
    .guides = Strategy guides
train-due =
    { $count ->
        [one] { $count } mistake is due
       *[other] { $count } mistakes are due
    }
    .short = { $count } due
    .none = Nothing is due

## Statistics

train-accuracy = Accuracy
    .game = Game
    .all = All games
    .latest =
        { $count ->
            [one] { $accuracy } in the one game that you have reviewed.
           *[other] { $accuracy } on average in your last { $count } reviewed games.
        }
    .chart = Your accuracy in each reviewed game, from { $first } in the earliest to { $last } in the latest.
train-recurring = Mistakes that recur
    .none = No kind of mistake has come up twice.
    .times = { $count } times
train-imported =
    { $count ->
        [one] There is { $count } more mistake to try again.
       *[other] There are { $count } more mistakes to try again.
    }
