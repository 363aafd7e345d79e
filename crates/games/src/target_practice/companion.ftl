### The companion, for a game with real cards. Each player reads their own side of a phone, so all of it must be short.

target-companion-target = Row { $row }, target { $column }
target-companion-wanted = a target
target-companion-start = You throw first. A miss passes the turn.
    .speed = Both throw at once.
target-companion-how = When a card lands on a target, tap that target.
target-companion-again = A hit! Throw again.
target-companion-pick-up = Pick up the thrown card and the target.

## Speed

target-companion-count = Captured: { $count }
target-companion-call = Call out "{ $count }!", and leave the cards where they lie.

## The handicap. $games is never 1.

target-companion-handicap = In your last { $games } games { $seat } captured { $more } to { $fewer }. For an even game, { $seat } lays out only { $targets }.
    .none = Your last games were even, so nobody needs a handicap.
