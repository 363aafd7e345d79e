twelve-table-falls = Men who have just fallen

## Why a man fell, on a ribbon beside him

twelve-table-unanswered = Had no answer to { $card }
twelve-table-killed = Killed by the twin { $card }
# Under two cards that are the same.
twelve-table-twins = Twins! A man is killed
twelve-table-last-man = The last man falls

## Captions of the piles, where there is little room

twelve-table-attack = Attack
# The two combat piles.
twelve-table-yours = Yours
twelve-table-theirs = Theirs

## Ribbons, no wider than a card

twelve-table-to-answer = To answer
twelve-table-wild = Wild
twelve-table-kills = Kills
