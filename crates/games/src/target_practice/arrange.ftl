### Setting a position up by hand.

target-arrange-targets = Targets
    .note = As the thrower sees them. Empty the places of those that are captured.
target-arrange-cards = Cards to throw

## Refusals

target-arrange-cleared = Player { $number } has no target left, so the game is already over
target-arrange-too-many = that makes { $count } cards with the targets, and the game has only { $most }
target-arrange-no-card = it is Player { $number }'s turn, but they have no card to throw
