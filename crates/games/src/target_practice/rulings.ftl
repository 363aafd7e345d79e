### The questions of `web/rulings.toml`. Nobody reads `.words` or the synonyms: they are what people may type.

target-ruling-corner = Does it count if only a corner lies on the target?
    .words = overlap, partly, tip, barely
target-ruling-touch = Does it count if the edges only touch?
    .words = beside, against, next to
target-ruling-slide = Does it count if the card hits a target and slides off?
    .words = bounce, skid, over, past
target-ruling-several = Can one card capture several targets?
    .words = two, three, four, at once
target-ruling-again = Do I throw again after a hit?
    .words = turn, extra, another, miss
target-ruling-pick-up = Who picks up the cards?
    .words = keep, collect, gets, captured, thrown
target-ruling-no-cards = What if I have no card left to throw?
    .words = run out, empty
target-ruling-distance = How far apart do we sit?
    .words = distance, paces, steps, metres, meters, feet, closer
target-ruling-layout = How do the targets lie?
    .words = gap, space, layout, set up, rows
target-ruling-one-deck = Can we play with one deck?
    .words = split, half, share, Jokers
target-ruling-handicap = Can the better player take a handicap?
    .words = fair, child, younger, easier, even
target-ruling-score = How is the game scored?
    .words = points, end
target-ruling-speed = How is Speed played?
    .words = fast, race, same time, variant
target-ruling-shield = In Speed, does a thrown card shield a target?
    .words = cover, block, protect, top
target-ruling-collect = In Speed, can I collect cards before I run out?
    .words = pick up, floor, refill
target-ruling-start = Who starts?
    .words = first turn
target-ruling-win = Who wins, and how?
    .words = goal, aim
target-ruling-tie = Can the game end in a tie?
    .words = drawn, forever, endless

target-ruling-synonyms =
    throw, toss, flick, shot
    hit, capture, land
