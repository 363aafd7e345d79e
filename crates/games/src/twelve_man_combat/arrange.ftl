### Setting a position up by hand.

twelve-arrange-hand-note = Six cards for the player to move, and five for the other. Any that you leave out are dealt.
twelve-arrange-combat = Combat pile
    .note = Oldest first. The last is the card to answer.
twelve-arrange-men = Men standing
twelve-arrange-under = Bottom of the attack pile
    .note = The cards that both players saw go under, in that order.
twelve-arrange-play = The player to move
    .answer = Must answer
    .lead = Leads any card

## Refusals

twelve-arrange-ace = Player { $number } played an Ace last, so it is still their turn
twelve-arrange-twins = { $card } tops both combat piles, but that would have killed a man and cleared Player { $number }'s pile
twelve-arrange-sixth = Player { $number } holds six cards, but only the player to move has drawn a sixth
twelve-arrange-no-hand = Player { $number } has too few cards left for a hand of { $held }
twelve-arrange-no-answer = Player { $number } has no answer to { $card }, so a man would fall before anyone could move
