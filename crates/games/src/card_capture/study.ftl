### What the lab counts. A name is a plural noun that can stand inside a sentence.

## Measures

card-capture-study-captures = captures
    .about = Enemy cards captured.
card-capture-study-high-captures = high captures
    .about = Jacks, Queens, Kings and Aces captured; a win takes all sixteen.
card-capture-study-jokers-spent = Jokers spent
    .about = Jokers spent on captures.
card-capture-study-yields = yields
    .about = Rounds in which a hand card left the game with the enemy in position 1.
card-capture-study-sacrifices = sacrifices
    .about = Rounds in which two cards were given up to bury an enemy.
card-capture-study-cards-discarded = cards discarded
    .about = Cards put away in discard phases.
card-capture-study-reshuffles = reshuffles
    .about = Times that the discard pile became the deck.

## Kinds of opening card

card-capture-study-high-enemies = high enemies
    .about = Jacks, Queens, Kings and Aces in the first row.
card-capture-study-matching-cards = matching cards
    .about = Cards in the first hand with the suit of an enemy in the first row.

## Kinds of move that a bot can do without

card-capture-study-move-discards = discards
    .about = Putting any card away in the discard phase.
card-capture-study-move-captures-with-a-joker = captures with a Joker
    .about = Spending a Joker on a capture.
card-capture-study-move-yields = yields
    .about = Giving up a card along with the enemy in position 1.
card-capture-study-move-sacrifices = sacrifices
    .about = Giving up two cards to bury an enemy.

## Endings

card-capture-study-cleared = enemy cleared
card-capture-study-lost-high = high card lost
card-capture-study-out-of-cards = no cards left
card-capture-study-stuck = no move left
