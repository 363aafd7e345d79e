### Setting a position up by hand.

superjack-arrange-health = Health
superjack-arrange-hidden = Unknown cards in hand
superjack-arrange-gems = Gems
superjack-arrange-creatures = Creatures
    .note = Put a pair of gems after the creature that wears it, and a stacked Jack after the Jack beneath it.
superjack-arrange-graveyard = Graveyard
superjack-arrange-stolen = Creatures from Player { $number }'s deck
superjack-arrange-stolen-dead = Graveyard cards from Player { $number }'s deck
superjack-arrange-mark =
    .tapped = Tapped
    .attacking = Attacking
    .untrained = Untrained
    .charged = Charged
    .stacked = Stacked
superjack-arrange-phase = Phase
    .first = Before or in combat
    .second = After combat
superjack-arrange-played = Gems played this turn
superjack-arrange-defender = Target of any attack
superjack-arrange-turns = Turn number

## Refusals

superjack-arrange-out = Player { $number } has no health, so they are out and have nothing in play
superjack-arrange-unpaid = each steal costs a gem, so Player { $number }'s graveyard needs one for each stolen creature
superjack-arrange-loose-gem = among the creatures, the gem { $card } must come after the one that wears it
superjack-arrange-half-pair = a creature wears { $card } only with the other gem of its rank and colour
superjack-arrange-many-pairs = { $card } can wear two pairs at most
superjack-arrange-no-jack = { $card } is stacked, but no Jack comes before it to lie on
superjack-arrange-out-of-turn = { $card } is attacking, but it is not Player { $number }'s turn
superjack-arrange-untrained = { $card } is untrained, so it cannot attack without a Royal Charge
superjack-arrange-late-attack = no creature can be attacking after combat
superjack-arrange-no-defender = Player { $number }'s attack needs a target who is another player and still in
superjack-arrange-big-hand = Player { $number }'s hand is too large: the cards of their deck that are not placed number only { $left }
