## Capture

capture-chapter-capture = Capture
capture-lesson-row = These four cards are the enemy row, and 36 more wait in the enemy deck. Clear them all to win. You start with only 2s, 3s, 4s and two Jokers.
capture-lesson-spend = To capture an enemy, spend cards of its suit that add up to its value or more. Capture 7S with your two spades.
    .wrong = That would cost you cards. Choose 7S, and spend 4S and 3S on it.
    .done = 7S and your spades went to your discard pile. After the next shuffle, 7S fights for you.
capture-lesson-discard = The row has closed up and a new enemy has joined. Each round you may discard, and then you draw back up to four. Aim for 10H: keep your heart and discard 3D.
    .wrong = Keep 2H, which counts against 10H, and discard only 3D.
capture-lesson-joker = A Joker copies your highest card of the enemy's suit, here 4H. With your two hearts, that makes 10. Capture 10H.
    .wrong = Go for 10H, with 4H, 2H and the Joker.
    .done = Big captures now pay for bigger ones later.

## When you cannot capture

capture-chapter-stuck = When you cannot capture
capture-lesson-yield = Nothing is in reach, so yield: the enemy in position 1 leaves the game, and so does one of your cards. Give up your weakest.
    .wrong = Yield, and give up 2C. It is the card that you will miss least.
    .done = Losing a weak card is no disaster: your good ones now come round sooner.
capture-lesson-high = Jacks, Queens, Kings and Aces are the high cards, worth 11 to 14. If one ever leaves the game, you lose. KS is now in position 1, so you must not yield.
capture-lesson-sacrifice = Sacrifice instead: give up two of your cards to bury any enemy under its deck. Sacrifice 2D and 3D to bury KS.
    .wrong = Yielding would lose, and KS is the danger. Sacrifice your two diamonds and bury it.
    .done = KS will be back at the very end. By then you should be strong enough.
capture-lesson-plan = So every high card must be captured sooner or later. Build up each suit, and keep a few low cards for emergencies: high cards cannot be sacrificed.

## The coach

capture-coach-capture = A captured card comes back to you after the next shuffle. You may not look through the piles, so the log does not name it.
capture-coach-yield = Yielded cards are gone for good. Yielding a weak card makes your later hands stronger.
capture-coach-bury = A buried enemy comes back after all the others. Each sacrifice costs two cards, so you cannot do it for ever.
capture-coach-stay = With the enemy deck empty, the row stays put until you bury a card. You cannot yield to an empty position 1, and with no move you lose.
capture-coach-return = At the start, each J, Q, K or A in the row goes under the enemy deck, to come back last. Its replacement stays, high or not.
capture-coach-threat = When a Jack, Queen, King or Ace joins the row, start collecting its suit: once it reaches position 1, you cannot yield.
capture-coach-joker = A Joker copies your highest card of the enemy's suit, so it is worth most beside a big card.
capture-coach-reshuffle = When your deck runs out, your discards become the new one, with everything that you have captured in it.

## Puzzles

capture-puzzle-goal = Find the play that wins whatever you draw.
capture-puzzle-deck = Your deck holds { $cards }.
capture-puzzle-discards = Your discard pile holds { $cards }.
# The last item of $cards above: those of suits that no enemy has. $high of them are high cards.
capture-puzzle-others =
    { $high ->
        [0] { card-count } of other suits
        [one] { card-count } of other suits ({ $high } high card)
       *[other] { card-count } of other suits ({ $high } high cards)
    }
