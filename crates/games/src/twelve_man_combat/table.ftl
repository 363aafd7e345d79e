twelve-table-falls = Men who have just fallen

## Captions of the piles, where there is little room

twelve-table-attack-pile = Attack pile
twelve-table-attack = Attack
# The two combat piles.
twelve-table-yours = Yours
twelve-table-theirs = Theirs

## Ribbons, no wider than a card

twelve-table-to-answer = To answer
twelve-table-wild = Wild
twelve-table-kills = Kills
