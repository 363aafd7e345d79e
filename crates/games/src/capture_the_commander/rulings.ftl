### The questions of `web/rulings.toml`. Nobody reads `.words` or the synonyms: they are what people may type.

commander-ruling-half-target = Can I attack a half-covered card?
    .words = partly, partially, target
commander-ruling-half-attacker = Can a half-covered card of mine attack?
    .words = partly, partially, attacker
commander-ruling-covered = Can I attack a card that is fully covered?
    .words = behind, back, blocked
commander-ruling-covering = Which card covers which?
    .words = uncovered, overlap, layout, pyramid, slots
commander-ruling-look = Can I look at my own cards?
    .words = know, face down
commander-ruling-aces = Does an Ace beat a King?
    .words = high, low, highest, rank
commander-ruling-suits = Do suits matter?
    .words = colour, trump, spades, hearts
commander-ruling-attacker-loses = Do I lose my card if I attack a higher one?
    .words = attacker, lower, fail
commander-ruling-winner = Does the higher card stay face up?
    .words = flip, turn, remember
commander-ruling-pass = Can I pass, or attack twice?
    .words = again, turn, wait
commander-ruling-tie = What happens in a tie?
    .words = same rank, war, draw, both, Jack, Queen, King, Ace
commander-ruling-adjacent = Which cards can I pick in a tie?
    .words = adjacent, next to, beside, diagonal
commander-ruling-pick-covered = Can I pick a covered card, or my Commander, in a tie?
    .words = behind
commander-ruling-tie-again = What if the picks tie again?
    .words = second, twice, double
commander-ruling-no-pick = What if someone has no card to pick in a tie?
    .words = none, alone, run out, count
commander-ruling-commander-attacks = Can my Commander attack, once it is uncovered?
    .words = last card, fight
commander-ruling-anyone = With three or four players, can I attack anyone?
    .words = whom, who, left, right
commander-ruling-out = What happens when a Commander is captured?
    .words = out, lose, end, eliminated
commander-ruling-start = Who starts?
    .words = first turn
commander-ruling-win = Who wins, and how?
    .words = goal, aim
commander-ruling-swap = Can I swap or move my cards?
    .words = switch, rearrange, exchange, change places

commander-ruling-synonyms =
    commander, general, boss, leader
    attack, battle, fight, challenge
    covered, blocked, protected
    uncovered, open, free, exposed
    adjacent, neighbour, neighbor
