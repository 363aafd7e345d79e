### The options in a position, and the analysis board.

analysis-options = The best moves
analysis-move = { $move-capital }
analysis-margin = ±{ $margin }
analysis-show-me = Show me
analysis-lost = This position is lost, whatever is played.
    .short = Lost, whatever is played
analysis-line = A likely line.
    .guess = Any unseen card is a guess.
    .stop = Stop

## The board

analysis-board = Analysis board
analysis-title = Analysis · { $game }
analysis-menu = More
analysis-not-opened = This position cannot be analysed
analysis-switch = Analyse
analysis-thinking = Thinking…
analysis-paused = Pause to see the best moves
analysis-over = The game is over here
analysis-failed = The analysis failed
analysis-chance = { $name }: { $chance } to win
    .basis = Judged only on what { $name } could know, if everyone plays on like a strong bot.
analysis-see-as = See it as { $name }
analysis-try = Play on the table to try a line.
analysis-line-place = Your line: { $number }/{ $count }
analysis-back = Back to the game
    .start = Back to the start
analysis-set-up = Set up a position
    .choose = Choose a game to set up a position in, or press Analyse in the replay of any game.
analysis-share = This analysis
    .about = To study on the board, at this move and with any line that you have tried.
    .position = This position
