card-capture-faults =
    .discard = Discards
    .given = Giving up the wrong cards
    .front = High cards left to reach the front
    .missed = Missed captures
    .capture = Choice of capture

# Opens a sentence about a discard.
capture-keeping =
    { $kept-count ->
        [0] Drawing a whole new hand
       *[other] Keeping { $kept }
    }

## What a move does and risks

capture-why-lost = No move can win this deal.
capture-why-wins = { $enemy } is the last enemy, so clearing it wins.
capture-why-high =
    Spending { $spent } wins you the high card { $target }, { $count ->
        [0] the last one.
       *[other] with { $count } more to capture.
    }
capture-why-low =
    { $stronger ->
        [yes] Spending { $spent } wins you { $target }, which replaces { $best } as your best { $target-suited }.
       *[no] Spending { $spent } wins you { $target }, though { $best } is still your best { $target-suited }.
    }
capture-why-yield =
    Your { $card } and the enemy { $enemy } leave the game for good, with { $count ->
        [one] one enemy
       *[other] { $count } enemies
    } to go.
capture-why-bury =
    { $given } leave the game for good, and { $enemy } { $count ->
        [0] comes straight back at the end of the row.
        [one] comes back after one more enemy.
       *[other] comes back after { $count } more enemies.
    }
capture-why-thin = In { suits } you then have only { $cards }, with { $high } still to capture.
capture-why-front = { $enemy } is then in position 1, where it blocks a yield; if you keep its suit, { $chance } of draws capture it.
capture-why-nothing = { capture-keeping } gives you no chance of a capture this round.
capture-why-sure = { capture-keeping } makes sure that you can capture { $target } this round.
capture-why-chance = { capture-keeping } lets you capture { $target } this round in { $chance } of draws.
capture-why-chances = { capture-keeping } lets you capture { $target } this round in { $chance } of draws, and some enemy in { $any }.
capture-why-dead = In { $risk } of draws, every move then loses the game.

## Why one move is worse than another

capture-fault-dead = After your discard, { $risk } of draws leave no capture and nothing safe to give up, which loses the game. { capture-keeping } cuts that to { $other }.
capture-fault-odds =
    { $target-is ->
        [none] { capture-keeping } lets you capture some enemy this round in { $chance } of draws. Your discard does so in { $other }.
       *[other] { capture-keeping } lets you capture { $target } this round in { $chance } of draws. Your discard does so in { $other }.
    }
capture-fault-fodder = After your discard, { $risk } of draws capture nothing, and you must then give up a card. Keep { $card } as a cheap one to lose.
capture-fault-shelved = Once discarded, { $card } cannot come back before the next shuffle, and your deck has { card-count }. In your hand it stays ready for { $high }.
capture-fault-shelved-joker =
    A discarded Joker cannot come back before the next shuffle, and your deck has { card-count }. In your hand it stays ready for { $high ->
        [one] the last high card.
       *[other] any of the { $high } high cards left.
    }
capture-fault-idle =
    { $cards-count ->
        [one] No enemy in the row has the suit of { $cards }, so keeping it costs you a draw.
       *[other] No enemy in the row shares a suit with { $cards-or }, so keeping them costs you { $cards-count } draws.
    }
capture-fault-stale = Keeping { $cards } does nothing for your chances against this row. Drawing instead brings your other cards round sooner.
capture-fault-hasty = Discarding { $cards } does nothing for your chances against this row. It only uses up your deck, which holds { $wanted } for the rounds to come.
capture-fault-thin = Giving up { $given } leaves you only { $cards } in { suits }, with { $high } still to capture.
capture-fault-joker =
    Your move gives up a Joker for good. It doubles your best card in any suit, and you still have { $count ->
        [one] a high card
       *[other] { $count } high cards
    } to capture.
capture-fault-dear = Your move gives up { $card } for good, where the weaker { $cheap } would do.
capture-fault-needed = { $card } can still help to capture { $high }. Give up { $spare } instead: fewer high { $spare-suited-many } are left.
capture-fault-two-for-one = The sacrifice costs two cards, { $given }, and { $buried } comes back. Yielding costs only { $card }, and clears { $enemy } for good.
capture-fault-wasted = Yielding throws away { $enemy }, which you could capture later. Your best { $enemy-suited } is only { $best }, with { $high } still to capture.
capture-fault-front = Your move leaves { $enemy } in position 1, where it blocks a yield. If you keep its suit, { $chance } of draws capture it; with no capture, you must sacrifice two cards.
capture-fault-fronts =
    { $same ->
        [yes] { $enemy } is in position 1 next round. If you keep its suit, { $chance } of draws capture it after your move, and { $other } after the better one.
       *[no] Your move leaves { $enemy } in position 1, and if you keep its suit, { $chance } of draws capture it. The better move leaves { $easier } there, and { $other } of draws capture that.
    }
capture-fault-looming = Capture { $enemy } while you can. Your move leaves it in position { $position }, the nearest high card to the front, where it blocks every yield.
capture-fault-unburied = Your move leaves the high card { $enemy } in the row, and your best { $enemy-suited } is { $best }. Burying it buys time to gather a hand for it.
capture-fault-missed =
    { $high ->
        [yes] You can capture { $target } with { $spent }, and a high card must be captured some time. Your move gives up { $given } for good instead.
       *[no] You can capture { $target } with { $spent }, which loses no card and makes it yours. Your move gives up { $given } for good instead.
    }
capture-fault-high-first = Take { $target } while your hand can pay for it: a high card must be captured some time, while { $taken } can be yielded.
capture-fault-lesser =
    { $high ->
        [yes] Both must be captured, but { $target } takes { $worth } and { $taken } only { $less }. Take the harder one while your hand can pay for it.
       *[no] { $target } would be worth { $worth } in your deck, and { $taken } only { $less }.
    }
capture-fault-hurried = { $taken } can wait: the hard one is { $hard }, in the weakest suit that you still need. Sacrificing { $given } thins your deck, and gains a round in which to draw for it.
capture-fault-builds = Your best { $target-suited } is only { $best }, with { $high } still to capture. { $target } would strengthen the suit that needs it.
capture-fault-follow-up = The better move leaves { $kept } in your hand, enough to capture { $next } next round.
capture-fault-overpaid = You can capture { $target } with { $spent }, which keeps { $card } in your hand for the next round.
capture-fault-clutter = { $taken } adds little, as you already have { $best }. Giving up { $given } instead thins your deck, so that your strong cards come round sooner.
