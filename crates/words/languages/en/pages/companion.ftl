### The companion of a game with real cards.

companion-title = With real cards
companion-not-opened = The companion did not open
# $reason is a sentence.
companion-not-resumed = Your last game could not be taken up. { $reason }
companion-unkept = This browser is not saving, so the game and the scores last only as long as this tab.

## The players

companion-who = Who is playing?
    .order = Name them clockwise.
companion-same-names = each player needs a name of their own, since results are kept by name
companion-deal = Cards
    .shuffled = I shuffle them
    .numbered = A numbered deal
    .daily = Today's deal
companion-guided = Show how to set up and play
companion-accept = Use this
companion-start = Start

## The flat screen

companion-less = One less for { $name }
companion-more = One more for { $name }
companion-out = Out
companion-series-wins = { $count } won
companion-undo = Undo
companion-rulings = Can I…?
companion-editor = What would you do?
companion-menu = Menu
companion-guide = How to set up
companion-flat = Turn each side to face its player
companion-new = New game
companion-end = End the game
    .won = { $name } won
    .drawn = It is a draw
    .lost = The cards won

## Results

companion-again = Play again
    .suggested = Play that way
companion-series = This series
companion-scores = Running score
    .about = Results are kept by name in this browser. An export carries them, and Statistics imports it.
companion-column =
    .name = Name
    .won = Won
    .played = Played
    .points = Points
companion-forget = Clear the score
    .question = Forget every result of { $title } with real cards?
    .yes = Forget them
companion-imported =
    { $count ->
        [one] Added { $count } result with real cards.
       *[other] Added { $count } results with real cards.
    }
companion-bad-results = the results with real cards in this file are damaged
