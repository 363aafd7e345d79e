### `cardfray simulate`, `merge` and `balance`. $bot is an entry `lab-bot`, and $rules are house rules with their values.

## A simulation

simulate-heading =
    { $games ->
        [one] { $games } game of { $game } by { $bots }
       *[other] { $games } games of { $game } by { $bots }
    }{ $rules-count ->
        [0] {""}
       *[other] , with { $rules }
    }, seed { $seed }
simulate-stopped = Stopped early. To play the rest, go on with --from { $index }.
simulate-wins = Wins
simulate-wins-by-seat = Wins by seat
simulate-seat = seat { $number }
simulate-drawn = drawn
simulate-starter = Whoever starts takes { $share } of the wins.
simulate-ladder = Ladder
simulate-compared = By “{ $rule }”: { $figure }
simulate-grid =
    { $solitaire ->
        [yes] The grid: games won, and moves a game
       *[no] The grid: the starter's share of the wins, and moves a game
    }
simulate-length = Moves a game: { $moves }.
simulate-intervals = Brackets hold 95% intervals.
simulate-time =
    { $moves ->
        [one] Played { $moves } move in { $seconds } s.
       *[other] Played { $moves } moves in { $seconds } s.
    }
simulate-no-ctrl-c = cannot listen for Ctrl-C

## A search for a fair game

# $stage is one of the entries `lab-stage-…`.
balance-stage =
    { $deals ->
        [one] { $stage }, { $deals } deal
       *[other] { $stage }, { $deals } deals
    }
# There are two candidates at least.
balance-heading =
    { $games ->
        [one] { $candidates } candidates for { $game }, in { $games } game
       *[other] { $candidates } candidates for { $game }, in { $games } games
    }
balance-start =
    { $rules-count ->
        [0] Starting from the standard rules, for { $players }, played by { $bot }.
       *[other] Starting from { $rules }, for { $players }, played by { $bot }.
    }
balance-stopped = Stopped early.
balance-in-search = In the search
balance-fresh = On fresh deals
balance-no-better = Not shown to help
balance-column-changes = changes
balance-column-bot = bot
balance-column-games = games
balance-column-wins =
    { $players ->
        [1] games won
        [2] the starter wins
       *[other] wins, from the starter on
    }
balance-changes =
    { $changes-count ->
        [0] none
       *[other] { $changes-commas }
    }
balance-shares = { $shares-commas }
# A command follows.
balance-report = For a report on the first:
