twelve-man-combat-faults =
    .kill = Missed chances to take a man
    .twin = Playing into a twin
    .line = Not looking far enough ahead
    .ace = Wasted Aces
    .hand = Keeping the wrong cards

## What the rival can do about $card. Only $surety `about` is an estimate.

twelve-twin =
    { $surety ->
        [sure] By the cards seen so far, { $rival-name } will hold the twin of { $card }, and can kill a man with it.
        [never] { $rival-name } cannot have the twin of { $card } next turn.
       *[about] About { $chance } of the time, { $rival-name } will hold the twin of { $card }, and can kill a man with it.
    }
twelve-unanswered =
    { $surety ->
        [sure] By the cards seen so far, { $rival-name } can have no answer to { $card }, and loses a man.
       *[about] About { $chance } of the time, { $rival-name } will have no answer to { $card }, and lose a man.
    }

## What a card does and risks

twelve-explain-twin =
    { $left ->
        [0] { $card } is the twin of the card to answer, so it kills { $rival-name }'s last man.
       *[other] { $card } is the twin of the card to answer, so it kills one of { $rival-name }'s men, leaving { $left }.
    }
twelve-explain-only = { $card } is your only answer.
twelve-explain-ace =
    { $card } lets you draw again and play any card, but { $aces ->
        [0] it is the only Ace in your hand.
        [one] leaves one Ace in your hand.
       *[other] leaves { $aces } Aces in your hand.
    }
twelve-explain-keep =
    You keep { $suits ->
        [one] { $suits } suit
       *[other] { $suits } suits
    }{ $ace ->
        [yes] {" "}and an Ace
       *[no] {""}
    } for your next answer.

## Why one card is worse than another

twelve-fault-kill = { $better } is the twin of the card to answer, so it kills one of { $rival-name }'s men at once. { $played } lets that go.
twelve-fault-safer =
    { $surety ->
        [never] The twin of { $better } cannot be there.
       *[about] For { $better }, the risk is about { $chance }.
    }
twelve-fault-escape = { $better } lets you draw again and play any card instead.
twelve-fault-answered =
    { $surety ->
        [never] { $played } is sure to be answered.
       *[about] For { $played }, the chance is about { $chance }.
    }
twelve-within =
    { $turns ->
        [one] within a turn each
       *[other] within { $turns } turns each
    }
twelve-fault-forced =
    Every card's place is known, and with best play { $played } leaves you { $men ->
        [one] a man
       *[other] { $men } men
    } worse off than { $better } { twelve-within }.
twelve-fault-likely =
    { $other ->
        [0] { $played } leaves you worse off in men than { $better } { twelve-within }, in { $count } of { $all } deals that fit the cards seen.
       *[other] { $played } leaves you worse off in men than { $better } { twelve-within }, in { $count } of { $all } deals that fit the cards seen. It does better in only { $other }.
    }
twelve-fault-lead = { $better } frees you to play { $card }.
twelve-line =
    { $cut ->
        [yes] One such line starts { $cards-commas }, and in the end { $end }.
       *[no] One such line is { $cards-commas }: { $end }.
    }
twelve-line-end =
    .killed = { $rival-name } kills with the twin of your { $card }
    .stuck = you have no answer to { $card }
    .kills = you kill with your { $card }
    .sticks = { $rival-name } has no answer to { $card }
twelve-fault-ace =
    { $left ->
        [0] You can play { $better } and keep { $played }, your only Ace. It saves a man when you have no other answer.
       *[other] You can play { $better } and keep { $played }. Each Ace saves a man when you have no other answer.
    }
twelve-fault-last = { $played } is the last { suit } in your hand, Aces aside.
twelve-fault-cover = After { $played }, your hand answers { $count } of the 36 plain cards without an Ace; after { $better }, it answers { $more }.
twelve-fault-ambush = { $rival-name } will have the twin of { $played } within { $count } draws. Keep yours, and you can kill when that one is played.
