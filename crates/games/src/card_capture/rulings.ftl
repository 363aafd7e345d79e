### The questions of `web/rulings.toml`. Nobody reads `.words` or the synonyms: they are what people may type.

capture-ruling-capture = How do I capture an enemy?
    .words = take, beat, add up, sum
capture-ruling-suits = Can I capture with different suits?
    .words = other, colour, combine
capture-ruling-more = Can I spend more than I need?
    .words = exact, over, overpay, equal, too much
capture-ruling-two = Can I capture two enemies in one round?
    .words = several, again, second, twice
capture-ruling-any = Can I capture an enemy in any position?
    .words = front, back, order, first
capture-ruling-must = Must I capture if I can?
    .words = choose, refuse
capture-ruling-pass = Can I pass, and do nothing?
    .words = stuck, cannot, wait
capture-ruling-values = What are the Jack, Queen, King and Ace worth?
    .words = value, points, face cards, high, low
capture-ruling-joker = What is a Joker worth?
    .words = wild, copy, value
capture-ruling-joker-alone = Can a Joker capture with no card of that suit?
    .words = alone, itself, only
capture-ruling-jokers = Can both Jokers copy the same card?
    .words = twice
capture-ruling-keep-copied = Can I keep the card that a Joker copies?
    .words = spend, save
capture-ruling-yield = What happens when I yield?
    .words = cannot capture, give up, captured
capture-ruling-sacrifice = How do I bury an enemy?
    .words = sacrifice, bottom, under
capture-ruling-sacrifice-high = Can I sacrifice a high card?
    .words = Jack, Queen, King, Ace, face card
capture-ruling-sacrifice-joker = Can I sacrifice or yield a Joker?
    .words = give up
capture-ruling-keep = Can I keep cards for the next round?
    .words = discard, hold, hand, save
capture-ruling-look = Can I look through my discard pile?
    .words = count, search, gone
capture-ruling-deck = What if my deck runs out?
    .words = shuffle, draw, few
capture-ruling-late-row = Does the row still move when the enemy deck is empty?
    .words = slide, close, gap
capture-ruling-end = When do I win or lose?
    .words = end, finish, over
capture-ruling-start = How does the game start?
    .words = who, set up
capture-ruling-tie = Is a tie enough to capture?
    .words = same value

capture-ruling-synonyms =
    capture, take, kill, beat
    yield, surrender, concede
    sacrifice, sac
    spend, pay, use
    discard, throw away
