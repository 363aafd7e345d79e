### What the lab counts. A name is a plural noun that can stand inside a sentence.

## Measures

twelve-man-combat-study-kills = kills
    .about = Men killed by playing the twin of the card to answer.
twelve-man-combat-study-men-lost-unanswered = men lost unanswered
    .about = Men lost for want of a card to play.
twelve-man-combat-study-falls-in-a-row = falls in a row
    .about = Men lost with a fresh hand, before a card of it was played.
twelve-man-combat-study-aces = Aces
    .about = Aces played.
twelve-man-combat-study-empty-attack-piles = empty attack piles
    .about = Times that the combat pile became the attack pile.

## Kinds of move that a bot can do without

twelve-man-combat-study-move-kills = kills
    .about = Playing the twin of the card to answer.

## Endings

twelve-man-combat-study-stalled = 400 cards with no man lost
twelve-man-combat-study-last-man = last man fell
