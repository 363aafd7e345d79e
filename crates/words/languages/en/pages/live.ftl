### The page of a game that is being played.

## The frame

live-sidebar = About this game
live-menu = Log and more
live-part-failed = Part of this page has failed, but you can play on.
live-not-opened = This table cannot be opened
live-closed = This table has closed
live-log = Log
# Follows a house rule that has been changed.
live-usual-value = (standard: { $value })

## Controls

live-stops = When to ask me
    .about = The table passes for you when nothing is at stake.
    .always = At every chance to act
    .end-step = As a rival's turn ends
    .fights = In every fight, and at every spell
live-resign = Resign
    .question = Resign?
    .warning = You will lose this game.
live-out = You are out.
    .skip = Skip to the result
    .finishing = The bots are finishing the game…

## Help

live-undo = Undo
live-hint = Hint
live-hint-cost =
    { $kind ->
        [stage] After a hint, a win earns one star.
       *[daily] After a hint, today's result says “with help”.
    }
    .yes = Show the hint
live-thinking = Thinking…
live-no-hint = There is no hint this time. { $reason }
live-tutor = Tutor
    .about = Asks before a blunder. The game counts as played with help.
live-memory-empty = Nothing to remember yet.
live-memory-hidden-pile = You may not look through that pile. Memory aid, in Settings, lists what you have seen.
live-memory-on = Cards that you have seen now keep their labels.
live-memory-off = The labels are off: remembering is up to you.

## Advice

# On a button, which opens the options.
advice-chance = { $chance } to win
    .lost = This game is lost
advice-options = The best moves
    .about = Each has your chance of winning after it, judged on what you know.
advice-cost = Your chance of winning would fall from { $from } to { $to }.
advice-better = Better: { $move }
advice-tutor = Think again?
    .looking = The tutor is looking at your move…
    .move = Your move: { $move }
    .back = Take it back
    .better = Show a better move
    .play = Play it anyway
advice-lost = This deal is lost.
    .back =
        { $count ->
            [one] Go back { $count } move
           *[other] Go back { $count } moves
        }
    .play-on = Play on

## Passing the device

live-pass = Pass to { $name }
    .label = Pass the device to { $name }
    .take = I am { $name }
    .others = Everyone else, look away.
    .undo = Undo my move

## The result

live-result = Result
live-called-off = Called off
live-game-over = Game over
live-others-draw = The others draw
live-draw = A draw
live-you-win = You win!
live-wins = { $name } wins
live-play-again = Play again
