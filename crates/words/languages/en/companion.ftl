### The companion of any game with real cards.

companion-end-turn = End turn
companion-i-won = I won
companion-won =
    { $points-is ->
        [none] { $seat } wins!
       *[other] { $seat } wins, and scores { $points }!
    }
companion-lost = The cards win this time.
companion-drawn = The game is drawn.

## Refusals

companion-not-now = that cannot be entered now
companion-too-long = a game has at most { $most } entries, so start a new one
companion-long-name = a name has at most { $most } characters
