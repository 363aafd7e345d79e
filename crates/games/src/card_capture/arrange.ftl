### Setting a position up by hand.

capture-arrange-row = Enemy row
    .note = Start with position 1.
capture-arrange-phase = Phase
    .capture = Capture
    .discard = Discard
capture-arrange-discards = Discard pile
capture-arrange-deck = Your deck
    .note = Add the enemies that you have captured. Any 2, 3, 4 or Joker that is nowhere else is here already.
capture-arrange-gone = Out of the game
capture-arrange-buried = Under the enemy deck
    .note = In the order that they went under.

## Refusals

capture-arrange-lost = the high card { $card } is out of the game, so the game is already lost
capture-arrange-won = no enemy is left, so the game is already won
capture-arrange-short-row = the enemy row needs four cards while the enemy deck has any
capture-arrange-short-hand = in the capture phase your hand needs { $size } cards, unless none is left to draw
capture-arrange-no-hand = with no card in your hand there is no move to make
capture-arrange-full-hand = the discard phase comes after a card was spent, so your hand has fewer than { $size }
capture-arrange-stuck = you could neither capture, yield nor sacrifice, so the game is already lost
