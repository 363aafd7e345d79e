### Watching a game again, and learning from it.

## Stepping through it

replay-title = Replay · { $game }
replay-menu = Moves and review
replay-not-opened = This game cannot be replayed
replay-dealt = The cards are dealt.
replay-controls = Replay
    .first = First move
    .previous = Previous move
    .next = Next move
    .last = Last move
    .play = Play
    .pause = Pause
    .slider = Move
replay-place = Move { $number } of { $count }
    .short = { $number } / { $count }
replay-seen-as = Seen as
    .all = All cards up
replay-moves = Moves
    .deal = The deal
    .move = { $number }. { $move }
replay-copy-link = Copy link
    .done = Copied a link to move { $number }.
replay-download = Download

## Playing on

replay-play-on = Play on from here
    .title = Play on from move { $number }
    .seat = Take the seat of
    .against = Against
    .start = Play on
    .over = The game is over here. Go back a move or more to play on.
# A menu of the players follows.
replay-played-as = You played as
replay-so-far = So far
    .link = Replay the moves

## The review

replay-review = Review
    .start = Review my play
    .busy = Judging your moves…
    .caption = A strong bot's chance of winning from your seat, judged on what you could know.
    .faultless = No move of yours stands out as a mistake.
    .again =
        { $count ->
            [one] Try again: one mistake
           *[other] Try again: { $count } mistakes
        }
replay-accuracy = Accuracy
    .counts =
        { $mistakes ->
            [0] No mistakes
            [one] One mistake
           *[other] { $mistakes } mistakes
        } in { $choices ->
            [one] one choice
           *[other] { $choices } choices
        }
# `rest` is luck and the other players' mistakes together.
replay-luck =
    { $cause ->
        [own] Your own choices mattered most in this game.
        [rival] Your opponent's mistakes mattered most in this game.
        [luck]
            { $helped ->
                [yes] Luck mattered most in this game, and it was on your side.
               *[no] Luck mattered most in this game, and it was against you.
            }
       *[rest]
            { $helped ->
                [yes] Luck and the others' play mattered most, and they helped you.
               *[no] Luck and the others' play mattered most, and they went against you.
            }
    }
    .little = Neither luck nor mistakes changed much in this game.
    .start = Your chance at the start
    .end = At the end
    .cause =
        { $cause ->
            [own] Your choices
            [rival] Opponent's choices
            [luck] Luck
           *[rest] Luck and others' play
        }
    .change =
        { $way ->
            [gain] +{ $size }
            [loss] −{ $size }
           *[none] { $size }
        } { $size ->
            [one] point
           *[other] points
        }
    .splitting = Judging your opponent too, to tell their play from luck…
    .unsplit = Your opponent's play could not be judged.
replay-mistake = You played “{ $played }”. Better was “{ $better }”.
    .move = Move { $number }
    .cost =
        { $points ->
            [one] −{ $points } point
           *[other] −{ $points } points
        }
    .played = Played: { $played }
    .better = Better: { $better }
replay-turning-point = The turning point came with move { $number }: your chance went from { $from } to { $to }.
replay-graph = Winning chances began at { $first }, ranged from { $least } to { $most }, and ended at { $last }.

## The solver

replay-solver = Could it have been won?
    .start = Ask the solver
    .busy = Searching the deal…
    .no = No. Every line of this deal loses, even with all its cards known.
    .gave-up = The solver gave up: it found no win, but could not rule one out.
    .yes = Yes, by someone who knew the order of every shuffle.
    .show = Step through the win
replay-winning-line = A winning line
    .back = Back to my game
# The number is its puzzle's.
replay-solution = Solution { $number }
    .try = Try it
