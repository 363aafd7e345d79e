### The companion, for a game with real cards. Each player reads their own side of a phone, so all of it must be short.

twelve-companion-fall = I lose a man
twelve-companion-open = You start: draw a sixth card and play any.
twelve-companion-when = A man falls if you have no card to play, or if the twin of your last card is played.

## After a man falls

twelve-companion-under = Put your hand under your attack pile in the order you drew it, then your combat pile, oldest first.
    .shuffled = Shuffle your hand and your combat pile together, and put them under your attack pile.
twelve-companion-draw = Draw { $count }.
twelve-companion-next = It is your turn: draw one more, and answer your opponent's last card.
    .lead = It is your turn: draw one more, and play any card.
