## Chapter: Throw and capture

target-lesson-throwing = Throw and capture
target-lesson-targets = Each player has eighteen targets on the floor. Land a card on every one of your opponent's before they clear yours.
target-lesson-swipe = Try a throw. Swipe your card up toward the targets: its direction aims, and a faster swipe goes further.
    .done = A card captures every target that it overlaps, and that earns another throw. A miss passes the turn.
target-lesson-scatter = You can also press a spot and let go. Throws scatter: the dotted oval shows where yours may land. Aim at a gap between targets.
    .done = Aiming at a gap gives a stray card the most to hit.
target-lesson-four = One card can take up to four targets. Press Next to watch a perfect throw.
    .done = Four at once. Your opponent picks those cards up to throw later, which matters only if they run out.

## Chapter: Finish the job

target-lesson-finishing = Finish the job
target-lesson-stranded = A target by itself is the hardest to hit, so try not to leave any stranded far from the rest.
target-lesson-last = Here just one is left. Aim straight at it, and see how you do.
    .done = Whoever captures the last target wins, and scores one for each of their own still standing.

## The coach

target-coach-capture = A card captures every target that it overlaps, and a capture earns another throw.
target-coach-miss = A miss passes the turn. Aim at a gap between targets, so that a stray throw still finds one.
target-coach-empty = Another throw needs a card. Each card thrown at you becomes yours to throw.
target-coach-collect = With no cards left you collect ten from the floor, which takes three seconds.

## Puzzles

target-puzzle-best = Find the best aim. It is judged by where you aim, wherever the card would land.
