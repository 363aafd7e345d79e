### The questions of `web/rulings.toml`. Nobody reads `.words` or the synonyms: they are what people may type.

twelve-ruling-answer = Which cards can I play?
    .words = answer, follow, suit, rank
twelve-ruling-colour = Can I answer with the same colour?
    .words = red, black, higher
twelve-ruling-pass = Can I pass, or keep my only answer?
    .words = must, refuse, save, hold
twelve-ruling-first = Can the first card be any card?
    .words = open, lead
twelve-ruling-draw = Do I draw before I play?
    .words = hand, size, six, pick up
twelve-ruling-ace = What does an Ace do?
    .words = wild, extra turn, again
twelve-ruling-aces = Can I play an Ace after an Ace?
    .words = two, another, several, chain
twelve-ruling-twin = What if I play the very same card?
    .words = kill a man, twin, exact
twelve-ruling-twin-ace = Does the twin kill after an Ace?
    .words = same, wild
twelve-ruling-stuck = What do I do when I cannot play, or lose a man?
    .words = cant, stuck, no answer, falls, dies, killed
twelve-ruling-shuffle = Do I shuffle after losing a man?
    .words = order, under, bottom
twelve-ruling-whose-turn = Whose turn is it after a man falls?
    .words = next, who, several, row, again
twelve-ruling-winner-keeps = Do I pick up my cards when my opponent loses a man?
    .words = both, new hand
twelve-ruling-empty = What if my attack pile runs out?
    .words = deck, draw
twelve-ruling-men = Can I play a Jack, Queen or King?
    .words = face cards, men
twelve-ruling-end = When does the game end?
    .words = lose, finish
twelve-ruling-start = Who starts?
    .words = first turn
twelve-ruling-win = Who wins, and how?
    .words = goal, aim
twelve-ruling-tie = Can the game end in a tie?
    .words = drawn, forever, endless

twelve-ruling-synonyms =
    man, men, soldier, life, lives
    twin, duplicate, copy
    answer, respond, reply, follow
