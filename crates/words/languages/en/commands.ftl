### What the commands say, but for `play` and the lab's. Commands and flags are never translated.

## Any command. $cause is the operating system's own words.

command-error = error: { $reason }
command-kind-language = a language of Cardfray
command-kind-log-level = a level of logging
command-key-value = write it as KEY=VALUE
command-number-range = give a whole number from { $low } to { $high }
command-bad-file = { $file }: { $reason }
command-bad-line = { $file }, line { $line }: { $reason }
# It follows a file's name.
command-cannot-read = cannot be read: { $cause }
command-cannot-write = cannot write { $file }

## games

command-games-facts = { $game }, by { $designer }. { $players }, about { $minutes } minutes.
command-games-level = { $name }, a bot rated { $rating }. { $style }
command-games-printed = As the rulebook prints it: { $rules-semicolons }.
command-games-rule =
    { $captions-count ->
        [0] { $rule }. { $about } { $default }
       *[other] { $rule }: { $captions-or }. { $about } { $default }
    }
# The name of a rule's value, and what is typed for it.
command-games-value = { $caption } ({ $key })
command-games-default = (default { $value })
command-games-example = cardfray { $verb } GAME
command-games-advice = Learn one with { $rules }, and play it with { $play }.

## replay

command-replay-title =
    { $moves ->
        [one] { $file }: { $game }, { $moves } move
       *[other] { $file }: { $game }, { $moves } moves
    }
command-replay-unfinished = Unfinished, with { $names } to move.
# $state is a sentence.
command-replay-state = { $state } Standing: { $standings-commas }.
command-replay-standing = { $name } with { $standing }

## hint

command-hint-over = the game is over, so there is no move to make
command-hint-not-to-move = it is not seat { $number }'s move

## analyse

command-analyse-title = { $name }'s chance of winning: { $chance }
# $text is notation, $margin is in points, and $reason is a sentence.
command-analyse-option = { $text }: { $chance } ± { $margin }. { $reason }

## review

command-review-impossible = this game cannot be reviewed
command-review-no-choice = { $name } has had no choice to make yet.
command-review-title = { $name }'s chances of winning, on what could be known at each move
command-review-accuracy = Accuracy: { $accuracy }. Points of winning chance given up: { $points }.
command-review-luck = Points won or lost by luck: { $luck }.
command-review-luck-and-rival = Points won or lost by luck: { $luck }. Points given up by the opponent: { $points }.
command-review-swing = Points won or lost by luck and the others' play: { $swing }.
command-review-turning-point = The game turned at move { $number }.
command-review-no-mistake = No move stands out as a mistake.
# $played and $better are notation, and $reason is a sentence.
command-review-mistake = Move { $number }, { $played }, cost about { $points } points. Better: { $better }. { $reason }

## solve

command-solve-which = say which deal to solve, as in --deal 4711
command-solve-own-deal = a record names its own deal, so leave out --deal
command-solve-exists = { $file } already exists; name another file, or add --overwrite
command-solve-not-solitaire = only a solitaire can be solved, and { $game } is for { $players }
command-solve-unnumbered = only a numbered deal can be solved: the record needs a "deal:" header that its shuffles agree with
command-solve-searching = Searching the deal
command-solve-won =
    { $moves ->
        [one] This deal can be won, in { $moves } move, by a player who sees every shuffle.
       *[other] This deal can be won, in { $moves } moves, by a player who sees every shuffle.
    }
command-solve-unwinnable = This deal cannot be won, however it is played.
command-solve-gave-up = The solver gave up: it found no win, but there may be one.

## serve

command-serve-running = Cardfray is running at { $url }
command-serve-already = Cardfray is already running at { $url }
command-serve-open = Open that address in your browser.
command-serve-port-taken = Another program has port { $port }, so Cardfray has taken another and will remember it.
command-serve-friends = Friends can use { $url }
command-serve-unshared = It is no longer shared on your network. Any link's dialog can share it again.
command-serve-stop = Press Ctrl-C to stop. Every move is saved.

## Looking after a server

command-backed-up = Backed up to { $file }
# Tables at which games are played.
command-copied =
    { $tables ->
        [one] Copied { $tables } table.
       *[other] Copied { $tables } tables.
    }
command-new-key = Whoever opens this link on the server is { $name }. The old key no longer works.
command-name-removed = Removed the name { $name }.
command-player-removed = Removed the player { $name }.
command-tournament-open = open
command-tournament-under-way = under way
command-tournament-over = over
command-tournament-ended = Ended the tournament.
command-tournament-removed = Removed the tournament.
