### The steps of `web/first-game.toml`. Each must fit under its picture on a small phone.

capture-guide-own =
    From one deck, take all the 2s, 3s and 4s. { $jokers ->
        [0] Put the Jokers away.
        [1] Add one Joker, and put the other away.
       *[other] Add both Jokers.
    } Shuffle these small cards: they are your deck.
    .title = Take out the small cards
capture-guide-enemy = Shuffle the other 40 cards, from the 5s to the Aces: they are the enemy deck. Lay both decks face down. You win by clearing away every enemy.
    .title = The rest are the enemy
capture-guide-row = Lay four cards from the enemy deck face up in a row. The first is in position 1, and the last in position 4.
    .title = Deal four enemies
capture-guide-high = Jacks, Queens, Kings and Aces are the high cards. Just this once, put any that are in the row under the enemy deck, as KS goes here.
    .title = Send high cards back
capture-guide-refill = Here is an example to watch. A round begins with the enemies sliding toward position 1. New ones from their deck make the row up to four.
    .title = Fill the row
capture-guide-draw = Put any cards that you do not want on your discard pile. In the first round you hold none yet. Then draw from your deck until you hold four.
    .title = Discard, then draw
capture-guide-capture = Spend cards of its suit that add up to its value or more. 4S and 3S capture 7S. All three go to your discard pile, so 7S is now yours. That ends the round.
    .title = Capture one enemy
capture-guide-joker = Next round, the Joker counts as your best card of the enemy's suit: 4 + 2 + 4 captures 10H. A Jack takes 11, a Queen 12, a King 13 and an Ace 14.
    .title = A Joker copies a card
capture-guide-yield = One card of yours and the enemy in position 1 both leave the game: here 2C and 9D. If either is a Jack, Queen, King or Ace, you lose.
    .title = No capture? Yield…
capture-guide-sacrifice = With KS in position 1, yielding would lose. Instead, two cards of yours leave the game, and any one enemy goes under its deck. Never give up a high card.
    .title = …or sacrifice
capture-guide-start = The screen takes you through each round, and counts the enemies. If a sum is in doubt, tap "Can I capture it?". For any other rule, tap "Can I…?".
    .title = Now with your cards
