### The daily deal, puzzles, statistics and history. A reason has no capital and no full stop.

## The daily deal

progress-today = Today's { $title }
    .next = There is a new deal at midnight.
    .replay = Replay
progress-daily-about =
    { $repeated ->
        [yes] { $date }: you have begun it before, so it counts as played with help.
       *[no] { $date }: the same for everyone, and it can be won.
    }
# The first line of a result that is copied for friends.
progress-daily-heading = Cardfray daily · { $game } · { $date }
progress-move-count =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
progress-daily-outcome =
    { $result ->
        [won] Won in { progress-move-count }
       *[lost] Lost after { progress-move-count }
    }{ $helped ->
        [yes] , with help
       *[no] {""}
    }
# $left is what the player still had: "14 health".
progress-duel-outcome =
    { $result ->
        [won] Won with { $left } left
        [drawn] Drawn
       *[lost] Lost
    }{ $helped ->
        [yes] , with help
       *[no] {""}
    }
progress-streak = Streak: { $days }
# Is read out after a day of the week.
progress-day =
    { $state ->
        [won] won
        [lost] lost
       *[unplayed] not played
    }
progress-copy = Copy result
    .by-hand = Copy your result:

## Puzzles

progress-grade =
    { $grade ->
        [1] Easy
        [2] Medium
        [3] Hard
       *[other] Grade { $grade }
    }
progress-mark =
    { $mark ->
        [failed] Failed
        [shown] Solution seen
        [helped] Solved with help
       *[solved] Solved
    }
progress-puzzle = Puzzle { $number }
    .marked = Puzzle { $number }: { progress-mark }
    .play = Play puzzle { $number }
progress-puzzles = { $game } puzzles
    .solved = { $solved } of { $count } solved
    .tally = { $solved } of { $count }
progress-puzzle-kind =
    { $kind ->
        [best] Find the best move
       *[win] Play to win
    }
    .about =
        { $kind ->
            [best] Each asks for one move, which is clearly better than the rest on what you can know.
           *[win] Each comes from a game between bots, and can be won whatever the unseen cards are.
        }
progress-no-puzzles = No puzzles here
    .reason = { $game } has no puzzles
progress-give-up = Give up
progress-solved = Solved!
    .before = You have solved this puzzle.
    .helped = It counts as solved with help.
progress-failed = Not this time
    .gave-up = You gave up.
    .late = You won, but not within the puzzle's one turn.
    .no-win = Your turn ended without a win.
progress-next-puzzle = Next puzzle
progress-show-solution = Show the solution
progress-all-puzzles = All puzzles

## Statistics

progress-stats = Your statistics
    .about = Your statistics are kept in this browser, with no account. Export them as a file to keep them safe, or to add them to another browser's.
    .failed = The statistics cannot be shown
# Each stands under a number.
progress-figures =
    .played = Played
    .rating = Rating
    .run = Most wins in a row
    .streak = Daily streak
    .puzzles = Puzzles
progress-results = { $game } results
    .none = No results yet.
    .learn = Learn { $game }
# Five must fit across a phone.
progress-columns =
    .against = Against
    .mode = Mode
    .games = Games
    .won = Won
    .unaided = Unaided
    .rate = Rate
    .replay = Replay
    .result = Result
    .date = Date
progress-history = History
    .more = Show earlier games
    .length =
        { $helped ->
            [yes] { progress-move-count }, helped
           *[no] { progress-move-count }
        }
progress-first-result =
    { $result ->
        [won] Your statistics keep this game's first result: won.
        [drawn] Your statistics keep this game's first result: drawn.
       *[lost] Your statistics keep this game's first result: lost.
    }

## Carrying them to another browser

progress-export = Export
progress-import = Import
progress-imported =
    Added { $games ->
        [one] { $games } game
       *[other] { $games } games
    } and { $puzzles ->
        [one] { $puzzles } puzzle result
       *[other] { $puzzles } puzzle results
    }.
    .unfinished =
        { $count ->
            [one] The first page has { $count } game to go on with.
           *[other] The first page has { $count } games to go on with.
        }
# $reason is one of those below, made into a sentence.
progress-not-imported = { $reason } Nothing was changed.
progress-bad-game = game { $number } in this file has a missing or bad "{ $field }"
progress-bad-table = table { $number } in this file is damaged
progress-bad-puzzle = a puzzle's result in this file is damaged
progress-bad-run = the list of stages in this file is damaged
progress-bad-deals = the list of deals in this file is damaged
progress-bad-training = the reviews in this file are damaged
progress-too-big = this file is too big: a history has { $megabytes } MB at most
progress-not-utf8 = this file is not a Cardfray history in UTF-8; if it was edited, save it as UTF-8
progress-not-history = this file is not a Cardfray history, or it has been cut short
progress-other-version = this history is from another version of Cardfray
progress-incomplete = this history lacks its games or its puzzles
progress-no-room = this browser has no room to store it
