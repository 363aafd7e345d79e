## Under each of the two cards of a battle

commander-table-slot =
    { $seat-is ->
        [you] Your slot { $slot }
       *[other] { $seat }'s slot { $slot }
    }
commander-table-commander =
    { $seat-is ->
        [you] Your Commander, slot { $slot }
       *[other] { $seat }'s Commander, slot { $slot }
    }

## Small tags on a card

commander-table-secret = Secret
commander-table-wins = Wins
commander-table-tie = Tie

## In the place of a pyramid

commander-table-out = Out of the game, so the rest of this pyramid has left unseen.
