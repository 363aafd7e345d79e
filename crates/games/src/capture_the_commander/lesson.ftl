## Storm the pyramid

commander-chapter-storm = Storm the pyramid
commander-lesson-pyramids = Each player has thirteen cards that nobody has seen. The one at the back is the Commander. Capture your opponent's to win.
commander-lesson-attack = The numbers on the backs are only places, called slots. Cards fight in pairs, and the higher rank wins. Choose your opponent's slot 1, then your own slot 1 to attack it with.
    .wrong = That is legal too, but for now attack their slot 1 with your slot 1.
    .done = Your King won and turned face down again. Remember where it is! Then their slot 3, an 8, beat your slot 2.
commander-lesson-remember = Their slot 5 is now only half covered, so it can be attacked. Use your King. Where was it? (Against bots, the Memory aid button labels the cards that you have seen.)
    .wrong = Your King is in slot 1. Attack their slot 5 with it.
    .done = The King wins again. You need not clear a whole row: one path to the Commander is enough.
commander-lesson-dig = A half-covered card cannot attack; only an uncovered one can. Keep digging: their slot 8 is open.
    .wrong = Stay on the path: attack their slot 8 with the King in your slot 1.
    .done = Their 8 attacked your slot 3 and met a 9. An attacker can lose too.
commander-lesson-shield = One card still shields the way. Take their slot 11.
    .wrong = Attack their slot 11 with the King in your slot 1.
commander-lesson-strike = Their Commander is half covered. Strike!
    .wrong = Attack the Commander with your best card, the King in slot 1.
    .done = You win. Only an Ace could have beaten your King.

## Break a tie

commander-chapter-tie = Break a tie
commander-lesson-unseen = Your slot 2 has won twice: it is an Ace. Now try an unseen card. Attack their slot 2 with your slot 3.
    .wrong = For now, attack their slot 2 with your slot 3.
    .done = Two nines: a tie.
commander-lesson-pick = In a tie each side secretly picks a card beside, in front of or behind the one that tied. Pick the one that you know is highest.
    .wrong = Nobody has seen that card. Your slot 2 is an Ace.
    .done = Your Ace wins, and the loser gives up every card they showed: two at once.

## The coach

commander-coach-count = When either side has no neighbouring card to pick, the bigger pyramid wins the tie.
commander-coach-tie = In a tie both sides secretly pick a neighbouring card. The loser gives up every card that they showed.
commander-coach-reveal = A winning card turns face down again and the log keeps no ranks, so remember the high cards on both sides, or turn on the memory aid.
commander-coach-capture = A gap opens the cards behind it. Half-covered cards can be attacked, but only uncovered ones can attack.
commander-coach-fall = A player whose Commander is captured is out, however many cards they had left.

## Puzzles

commander-puzzle-best = Remember which cards have been shown, and find the best move.
