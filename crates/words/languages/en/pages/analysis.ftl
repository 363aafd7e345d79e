### The options in a position, and the analysis board.

analysis-options = The best moves
analysis-margin = ±{ $margin }
analysis-show-me = Show me
analysis-lost = This position is lost, whatever is played.
analysis-line = A likely line.
    .guess = Any unseen card is a guess.
    .stop = Stop
