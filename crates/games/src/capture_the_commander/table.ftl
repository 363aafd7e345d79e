## Beside the table, where the cards are in sight. The log and a screen reader have the game's own words, with the slots.

commander-table-attacks =
    { $seat-is ->
        [you] You attack { $rival }.
       *[other] { $seat } attacks { $rival }.
    }
commander-table-beats =
    { $seat-is ->
        [you] { $higher } beats { $lower }. You win the duel.
       *[other] { $higher } beats { $lower }. { $seat } wins the duel.
    }
commander-table-ties = { $first } meets { $second }: a tie!
commander-table-loses =
    { $seat-is ->
        [you] You lose { card-count }.
       *[other] { $seat } loses { card-count }.
    }
commander-table-ask-attacker = Now choose your card for the duel.
commander-table-ask-pick = A tie! Secretly pick one of the lit cards to settle it.
commander-table-captured = Commander captured!

## Small tags on a card

commander-table-secret = Secret
commander-table-wins = Wins
commander-table-tie = Tie

## In the place of a pyramid

commander-table-out = Out of the game, so the rest of this pyramid has left unseen.
