### What the lab counts. A name is a plural noun that can stand inside a sentence.

## Measures

target-practice-study-misses = misses
    .about = Throws that captured nothing.
target-practice-study-single-captures = single captures
    .about = Throws that captured one target.
target-practice-study-double-captures = double captures
    .about = Throws that captured two targets.
target-practice-study-triple-captures = triple captures
    .about = Throws that captured three targets.
target-practice-study-quadruple-captures = quadruple captures
    .about = Throws that captured four targets, the most possible.
target-practice-study-misses-at-the-last-target = misses at the last target
    .about = Misses made when one capture would have won.
target-practice-study-empty-hands = empty hands
    .about = Extra throws lost for want of a card, or in speed, collections.

## Kinds of move that a bot can do without

target-practice-study-move-turned-throws = turned throws
    .about = Throws aimed to land at an angle to the targets.

## Endings

target-practice-study-stalled = too many misses running
target-practice-study-cleared = last target captured
