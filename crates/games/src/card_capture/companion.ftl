### The companion, for a game with real cards. Each player reads their own side of a phone, so all of it must be short.

## A round

capture-companion-round = Round { $round } · { $left }
capture-companion-wanted = a phase
capture-companion-enemy =
    { $stays ->
        [yes] If the enemy deck has cards, slide the row toward position 1 and refill it to four. If not, leave the row as it is.
       *[no] Slide the row toward position 1, and refill it to four from the enemy deck.
    }
capture-companion-discard = Discard any cards from your hand, or none.
capture-companion-draw = Draw until you hold { $size }. If your deck runs out, shuffle your discard pile to make a new one.
capture-companion-capture = Capture an enemy with cards of its suit. Or yield a card together with the enemy in position 1. Or sacrifice two cards to bury any enemy. If a Jack, Queen, King or Ace leaves the game, you lose.
capture-companion-next = Next phase
capture-companion-lost = I lost
capture-companion-did = To end the round, tap what you did
    .capture = Captured
    .yield = Yielded
    .sacrifice = Sacrificed

## Whether these cards capture that one

capture-companion-try = Can I capture it?
capture-companion-suit =
    { $suit ->
        [clubs] Clubs
        [diamonds] Diamonds
        [hearts] Hearts
       *[spades] Spades
    }
capture-companion-which = Tap the enemy's suit, the enemy, and your cards.
    .enemy = The enemy
    .own = Your cards of that suit, and Jokers
capture-companion-yes = Yes. Spend { $spent }, worth { $worth }, to capture { $target }.
capture-companion-no = No: { $reason }.
capture-companion-full = a hand holds at most { $size } cards
capture-companion-back = Back to the round

## A deal to lay out

capture-companion-deal = Deal { $number }
capture-companion-pile =
    { $personal ->
        [yes] Your deck: cards { $first } to { $last }
       *[no] The enemy deck: cards { $first } to { $last }
    }
capture-companion-lay = Pile these face up in this order, each on the one before. Ask someone else to do it, and they stay a surprise.
    .personal = Turn the pile over, and do not shuffle it.
    .enemy = Turn the pile over, and deal four into the row. Put any Jack, Queen, King or Ace among them under the deck, from position 1 on.
capture-companion-laid = Done
