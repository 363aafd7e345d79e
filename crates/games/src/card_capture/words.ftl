card-capture = Card Capture
    .pitch = Start with twos, threes and fours, and capture your way up to the Aces.
    .goal = Clear every enemy card without losing a Jack, Queen, King or Ace.
    .unit =
        { $count ->
            [one] enemy card left
           *[other] enemy cards left
        }

## House rules

card-capture-rule-joker = A Joker copies
    .about = Whether a Joker is worth the best card of the suit in your hand, or only the best one spent with it.
    .hand = Best in hand
    .spent = Best spent
card-capture-rule-late-row = With no enemy deck, the row
    .about = Whether the row still closes up once the enemy deck is empty, or its cards stay where they are, which can leave you with no move.
    .closes = Closes up
    .stays = Stays put
card-capture-rule-jokers = Jokers
    .about = How many Jokers your deck starts with; fewer make a harder game.
card-capture-rule-hand = Hand size
    .about = How many cards you draw up to each round. Three make a hard game. With two, a win is possible but takes extraordinary luck.

## The table

card-capture-marks =
    .high = high
    .front = front
    .danger = danger
    .capturable = capturable
card-capture-badges =
    .position = position { $text }
    .value = value { $text }
capture-phase =
    .set-up = Set-up
    .enemy = Enemy phase
    .discard = Discard phase
    .draw = Draw phase
    .capture = Capture phase
    .over = Game over
capture-zone-enemy = Enemy deck
capture-zone-row = Enemy row
capture-zone-gone = Out of the game
capture-zone-hand =
    { $seat-is ->
        [you] Your hand
       *[other] { $seat }'s hand
    }
capture-zone-deck =
    { $seat-is ->
        [you] Your deck
       *[other] { $seat }'s deck
    }
capture-zone-discard =
    { $seat-is ->
        [you] Your discard pile
       *[other] { $seat }'s discard pile
    }
# About a card in the enemy row.
capture-enemy = Captured by { $card-suited-many } worth { $value } or more.
    .high = { capture-enemy } A high card: it must be captured sooner or later.
    .in-front = { capture-enemy } In position 1, so it leaves the game if you yield.
    .high-in-front = { capture-enemy } A high card in position 1: yielding now loses the game.
# About a card in the hand.
capture-held = Worth { $value } against { $card-suited-many }.
    .high = { capture-held } A high card: yielding it loses the game.
capture-joker =
    .hand = Copies the highest card of the target's suit in your hand.
    .spent = Copies the highest card spent with it.
capture-aid =
    .deck = In your deck: { $cards-spaced }.
    .discards = In your discard pile: { $cards-spaced }.
    .unseen-high = High cards not yet seen: { $cards-spaced }.
    .unseen-low = Other enemies not yet seen: { $cards-spaced }.
    .buried = Under the enemy deck, in order: { $cards-spaced }.
    .gone = Out of the game: { $cards-spaced }.

## Sums

# Follows a sum that Jokers are part of.
capture-copying =
    { $jokers ->
        [0] {""}
        [1] {" "}(the Joker copies { $copied })
       *[other] {" "}(both Jokers copy { $copied })
    }
capture-progress = { $worth } spent, { $need } needed{ capture-copying }
capture-total = { $worth } in { suits }{ capture-copying }

## Events. `.recalled` is what the log keeps, without the cards.

capture-deck-shuffled =
    { $seat-is ->
        [you] Your deck is shuffled.
       *[other] { $seat }'s deck is shuffled.
    }
capture-enemy-shuffled = The enemy deck is shuffled.
capture-reshuffled =
    { $seat-is ->
        [you] Your discard pile is shuffled into a new deck.
       *[other] { $seat }'s discard pile is shuffled into a new deck.
    }
capture-entered = { $card } joins the enemy row.
capture-sent-back = For an easier start, { $card } goes under the enemy deck and is replaced.
capture-advanced = The enemy row closes up.
capture-stayed = The enemy deck is empty, so the row stays as it is.
capture-kept =
    { $seat-is ->
        [you] You keep every card.
       *[other] { $seat } keeps every card.
    }
capture-discarded =
    { $seat-is ->
        [you] You discard { $cards }.
       *[other] { $seat } discards { $cards }.
    }
    .recalled =
        { $seat-is ->
            [you] You discard { card-count }.
           *[other] { $seat } discards { card-count }.
        }
capture-drew =
    { $seat-is ->
        [you] You draw { $card }.
       *[other] { $seat } draws { $card }.
    }
capture-drew-joker =
    { $seat-is ->
        [you] You draw a Joker.
       *[other] { $seat } draws a Joker.
    }
capture-captured =
    { $seat-is ->
        [you] You capture { $target } with { $spent }, worth { $worth }{ capture-copying }.
       *[other] { $seat } captures { $target } with { $spent }, worth { $worth }{ capture-copying }.
    }
    .recalled =
        { $seat-is ->
            [you]
                { $high ->
                    [yes] You capture a high card with { card-count }.
                   *[no] You capture an enemy with { card-count }.
                }
           *[other]
                { $high ->
                    [yes] { $seat } captures a high card with { card-count }.
                   *[no] { $seat } captures an enemy with { card-count }.
                }
        }
capture-yielded =
    { $seat-is ->
        [you] You yield: { $given } and { $enemy } leave the game.
       *[other] { $seat } yields: { $given } and { $enemy } leave the game.
    }
    .recalled =
        { $seat-is ->
            [you] You yield: a hand card and the enemy in position 1 leave the game.
           *[other] { $seat } yields: a hand card and the enemy in position 1 leave the game.
        }
capture-sacrificed =
    { $seat-is ->
        [you] You sacrifice { $cards }.
       *[other] { $seat } sacrifices { $cards }.
    }
    .recalled =
        { $seat-is ->
            [you] You sacrifice two cards.
           *[other] { $seat } sacrifices two cards.
        }
capture-buried = { $card } goes under the enemy deck.

## Endings

capture-won =
    { $seat-is ->
        [you] You win: the enemy is cleared, and no high card was lost.
       *[other] { $seat } wins: the enemy is cleared, and no high card was lost.
    }
capture-lost-high =
    { $seat-is ->
        [you] You lose: { $card }, a high card, has left the game.
       *[other] { $seat } loses: { $card }, a high card, has left the game.
    }
capture-out-of-cards =
    { $seat-is ->
        [you] You lose: there are no cards left to draw.
       *[other] { $seat } loses: there are no cards left to draw.
    }
capture-stuck =
    { $seat-is ->
        [you] You lose: there is no capture, yield or sacrifice to make.
       *[other] { $seat } loses: there is no capture, yield or sacrifice to make.
    }
capture-resigned =
    { $seat-is ->
        [you] You resign.
       *[other] { $seat } resigns.
    }

## Prompts

# The size of a full hand, as a word.
capture-hand-size =
    { $size ->
        [2] two
        [3] three
       *[other] four
    }
capture-ask-discard = Pick any cards to discard. Then you draw back up to { capture-hand-size }.
capture-ask-enemy = Choose the enemy to capture.
capture-ask-more = Pick more cards, or choose what to do with these.
capture-ask-enough = That is enough to capture { $target }.
capture-ask-spend = Spend { $target-suited-many } worth { $need } or more to capture { $target }.
capture-ask-yield = Pick a card to give up. It and { $enemy } are gone for good.
capture-ask-sacrifice = Pick two cards to sacrifice.
capture-ask-second = Pick a second card to sacrifice.
capture-ask-bury = Choose the enemy to bury under its deck.
capture-opening = Choose an enemy to capture, or the cards to spend.
    .front-empty = You cannot capture anything, and position 1 is empty: sacrifice two cards.
    .yield-or-sacrifice = You cannot capture anything: yield or sacrifice.
    .yield = You cannot capture anything, so you must yield.
    .sacrifice = You cannot capture anything, and yielding loses: sacrifice two cards.
    .lost = You cannot capture or sacrifice. All that is left is to yield, which loses.

## Offers

capture-offer-capture = Capture { $target }
capture-offer-capture-with = Capture { $target } with { $spent-spaced }
capture-offer-bury = Bury { $enemy }
capture-offer-yield = Yield
capture-offer-yield-card = Yield { $card }
capture-offer-sacrifice =
    { $cards-count ->
        [0] Sacrifice
        [2] Sacrifice both
       *[other] Sacrifice { $cards }
    }
capture-offer-discard =
    { $cards-count ->
        [0] Discard nothing
       *[other] Discard { $cards }
    }
capture-offer-discard-all = Discard all
capture-offer-pick = Pick { $card }
capture-offer-spend = Spend { $card }
capture-preview-takes = Takes { $need }; your { $target-suited-many } make { $worth }.
capture-preview-capture = { $progress }. { $target } joins your discard pile.
capture-preview-bury = { $cards } leave the game, and { $enemy } goes under the enemy deck.
capture-preview-yield-high = Loses the game: { $enemy } is a high card.
capture-preview-yield-any = { $enemy } and one of your cards leave the game.
capture-preview-yield =
    { $stays ->
        [yes] { $card } and { $enemy } leave the game, and position 1 stays empty.
       *[no] { $card } and { $enemy } leave the game.
    }
capture-preview-sacrifice = Two of your cards leave the game, and one enemy goes under its deck.
capture-preview-draw =
    { $shuffles ->
        [yes] You draw { card-count }; your discard pile is shuffled into a new deck.
       *[no] You draw { card-count }.
    }
capture-warning-high = This loses the game at once: { $card } is a high card.
capture-warning-emptied = This loses the game at once: you will have no cards left.

## Why a tap does nothing

capture-not-third = Two cards are enough: choose an enemy.
capture-not-usable = No capture or sacrifice uses { $card }, and position 1 is empty, so you cannot yield.
capture-not-together = No capture or sacrifice uses { $card } together with { $picked }.
capture-not-yet = Discard and draw first. Captures come after that.
capture-not-held = { $enemy } takes { $enemy-suited-many }, and you hold none.
capture-not-enough = { $enemy } takes { $need }, and your { $enemy-suited-many } make only { $worth }.
capture-not-the-target = You are capturing { $target }. Cancel to choose another enemy.
capture-not-yielded = Yielding always removes the enemy in position 1. Pick one of your own cards.
capture-not-paid-for = Pick two of your own cards first.

## Moves in a replay or a review

capture-move-discard =
    { $cards-count ->
        [0] discard nothing
       *[other] discard { $cards-spaced }
    }
capture-move-capture = capture { $target } with { $spent-spaced }
capture-move-yield = yield { $card }
capture-move-sacrifice = sacrifice { $given-spaced } to bury { $buried }

## Refusals

capture-discard-what = name the cards to discard, or say "discard none"
capture-sacrifice-is-two = a sacrifice is exactly two cards, not { $count }
capture-only-two-jokers = there are only two Jokers
capture-discard-first = the discard phase comes first: discard some cards, or say "discard none"
capture-no-discard-now = it is the capture phase: capture, yield or sacrifice
capture-not-in-hand = { $card } is not in your hand
capture-one-joker = you hold only one Joker
capture-not-in-row = { $card } is not in the enemy row
capture-wrong-suit = only { $target-suited-many } and Jokers can capture { $target }, and { $card } is a { $card-suited }
capture-nothing-to-copy = a Joker needs a { $target-suited } in your hand to copy
capture-nothing-spent-to-copy = a Joker needs a { $target-suited } spent with it to copy
capture-too-little = { $target } takes { $need } to capture, and you are spending only { $worth }
capture-high-sacrifice = { $card } is a high card, and a Jack, Queen, King or Ace cannot be sacrificed
capture-nothing-in-front = position 1 is empty, so there is no enemy to yield to

## Why a deal is lost

capture-doom =
    .none = You have no { suits } left, so you can never capture { $enemies-or }.
    .last =
        { $cards-count ->
            [one] { $cards } is your last { suit }
           *[other] { $cards } are your last { suits }
        }, so you could never capture { $enemies-or }. That loses the game.
    .weak = Your { suits } can never make more than { $reach }, so you can never capture { $enemies-or }.
    .weakened = Without { $cards }, your { suits } could never make more than { $reach }, too little for { $enemies-or }. That loses the game.
    .unyieldable =
        { $after ->
            [yes] That loses the game: you could never capture { $enemies-or }, and would have too few low cards to yield.
           *[no] You can never capture { $enemies-or }, and have too few low cards to yield.
        }
    .cornered = A hand of { $cards } captures nothing here, and loses the game whatever it gives up.
