### What the club refuses. A refusal has no capital and no full stop.

entry-name-blank = a name needs something that can be seen
entry-name-reserved = that name means something else here; choose another

## Offers and rated games

entry-solitaire = a solitaire has no opponent; race it in a tournament
entry-matching-two = only a game for two is matched by rating
entry-rated-clock = a rated game's clock has at least { $least } seconds
entry-rated-seats = a rated table has one person, and bots in any other seats
entry-rated-deal = a rated table cannot choose its deal
entry-rated-rules = a game against bots or alone is rated only under the standard rules or as printed
entry-rated-budgets = a rated table's bots have their usual budgets, and a level is rated only for two players under the standard rules

## Tournaments

kind-format = a format
entry-over = this tournament is over
entry-removed = the organiser has removed you from this tournament
entry-too-late = this round robin has started, and its schedule has no place for anyone new
entry-full = this tournament is full, with { $most } entrants
organise-budgets = a tournament's bots have their usual budgets
organise-many-bots = a tournament has { $most } bots at most
organise-not-entered = that player has not entered
organise-too-few =
    { $count ->
        [one] it needs { $count } entrant to start
       *[other] it needs { $count } entrants to start
    }
organise-no-table = this tournament has no such table
organise-bad-points = give each seat 1, 0.5 or 0 points, and no more than 1 in all
organise-seats = a tournament's tables have one or two seats
organise-rounds = a tournament has 1 to { $most } rounds
organise-break = a break has { $most } seconds at most
organise-title = a title is one line of { $most } characters at most
