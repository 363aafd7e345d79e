### The words of the table's own scripts. All but the last group must be short.

## The steps of a turn, on a bar across the table

superjack-step-main = Main
superjack-step-blocks = Blocks
superjack-step-damage = Damage
superjack-step-second-main = Second main
superjack-step-end = End

## On a card

superjack-label-gem = Gem
superjack-label-superjack = Superjack
superjack-label-doomed = Dies
superjack-label-tapped = Tapped
superjack-label-untrained = Untrained
superjack-label-charged = Charge
superjack-label-stolen = Stolen
# On the spell that is settled first.
superjack-label-next = Next

## Across the whole table

superjack-feat-your-turn = Your turn
superjack-feat-countered = Countered!
superjack-feat-stolen = Stolen!
superjack-feat-knocked-out = Knocked out!

## An empty row

superjack-empty-creatures = No creatures
superjack-empty-gems = No gems
superjack-empty-hand = No cards in hand

## What a screen reader says of a folded row. $zone is its label.

superjack-folded-creatures = { $zone }: { $count }
# $facts is a list of the next two.
superjack-folded-gems = { $zone }: { $facts-semicolons }
superjack-folded-colour =
    { $mined ->
        [0]
            { $colour ->
                [red] { $ready } of { $all } red ready
               *[black] { $ready } of { $all } black ready
            }
       *[other]
            { $colour ->
                [red] { $ready } of { $all } red ready, and { $mined } mined
               *[black] { $ready } of { $all } black ready, and { $mined } mined
            }
    }
superjack-folded-hand = { $count } in hand
