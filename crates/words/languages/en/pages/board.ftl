### The table component, whatever its game.

## Around the felt

board-goal = Goal
board-hint = Hint: { $reason }
board-to-move = { $names } to move.
board-sure = Are you sure?
board-next-step = Next step
# Is read out before a button's words.
board-risky = Risky:
board-continue = Continue
board-play-hint = Play the hint
board-more = More
board-less = Less
board-choose = Choose what to do

## Seats

# Is read out after a player's name.
board-has-turn = has the turn
# Stands beside a player's name.
board-out =
    { $why ->
        [resigned] Resigned
        [time] Out of time
        [left] Left
        [removed] Removed
       *[rules] Out
    }

## Cards and zones

# All that a screen reader says of a card. The next two can be among the facts.
board-facts = { $facts-commas }
board-face-down = face down
board-recalled = seen to be { $card }
board-zone = { $zone }, { card-count }
    .browse = Look through: { $zone }, { card-count }
board-top-first = The top card comes first.
# The caption under a seat's zone, by its role. A game's `GAME-zones` comes first.
board-zones =
    .hand = Hand
    .deck = Deck
    .discard = Discard
    .graveyard = Graveyard
    .creatures = Creatures
    .gems = Gems
    .men = Men
    .attack = Attack
    .combat = Combat
