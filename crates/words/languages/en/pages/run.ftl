# A solitaire's run. `$stage` is 0 once it is done.
run-place =
    { $stage ->
        [0] Run complete
       *[other] Stage { $stage } of { $stages }
    }
run-stars-held = ★ { $stars } of { $most }
run-title = Stage { $stage }
run-next = Next stage
run-try-again = Try again
run-play = Play stage { $stage }
run-path = The run
    .about = { $stars } of { $most } stars. Replay any stage for more.
    .open = All stages
run-stage = Stage { $stage }: { $stars } of 3 stars
    .locked = Stage { $stage }: win the one before to open it

## Par and stars

run-par = Par and stars
run-stars = { $stars } of 3 stars
run-terms = Par is { $par } rounds, the bot's best on this deal. Match it for three stars, or win in { $near } for two.
    .behind =
        { $stars ->
            [one] Par is out of reach, as each enemy takes a round: you can still earn one star.
           *[other] Par is out of reach, as each enemy takes a round: you can still earn { $stars } stars.
        }
    .helped = A win with help earns one star.
    .no-par = The bot found no win here, so there is no par. Any win earns three stars.
run-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
    .against-par = { run-rounds } · par { $par }
run-next-star = A win in { run-rounds } earns another star.
run-cleared = { $done } of { $all } enemies cleared
