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
organise-bad-places =
    { $seats ->
        [1] give one place: 1 for a win, or 2 for a loss
       *[other] give each of the { $seats } seats a place from 1 to { $seats }, with someone first
    }
organise-seats = a round robin has tables of two; at larger tables, a Swiss mixes the players
organise-games = a match has 1 to { $most } games
organise-cut = a cut keeps 2 to { $most } players
organise-cut-knockout = a cut follows a Swiss or a round robin
organise-race = a race has no matches and no knockout
organise-needs-winner = a knockout's match needs one winner; if it is level, play on
organise-winner-gone-on = this match's winner cannot change now, since the knockout has gone on
organise-apart-same = choose two different people
organise-apart-fixed = who meets whom is fixed in a round robin, and once a knockout is drawn
organise-apart-many = a tournament keeps { $most } pairs apart at most
organise-no-successor = nobody in the club has that name; they must join it first
organise-busy-successor = that player already has { $most } unfinished tournaments
organise-one-entry = give only one of bot, name and names
organise-one-result = give either points or places
entry-bracket-drawn = the knockout has been drawn, and has no place for anyone new
organise-rounds = a tournament has 1 to { $most } rounds
organise-break = a break has { $most } seconds at most
organise-title = a title is one line of { $most } characters at most

## Real cards

entry-real-cards = this tournament is played with real cards, and its organiser enters everyone by name
organise-not-real = names and results are entered only in a tournament with real cards
organise-real-deal = real cards cannot be given the same deal at every table
organise-name-taken = { $name } has been entered already; if this is someone else, add an initial
organise-no-board = that round has no such board
organise-bye-result = a bye takes no result
organise-nothing-to-undo = there is no result to undo

## A list of names. All but the first two are whole sentences, and not refusals.

list-too-long = a list has { $most } names at most; enter a longer one in parts
list-not-text = that file is not UTF-8 text; copy the names and paste them, or save the sheet as CSV UTF-8
list-left-out = "{ $text }" is left out, as it is not a name.
list-other-columns = Other columns are left out, such as "{ $text }".
list-turned = Surnames are put last: "{ $text }" is { $name }.
list-maybe-heading = Is "{ $text }" a person? If it is a heading, delete it.
list-maybe-several = Is "{ $text }" more than one person? If so, put each name on a line of its own.
list-which-reading = "{ $text }" can be read in more than one way. Choose the one that gives the right names.
list-no-name = No name was found in "{ $text }".
list-no-letters = "{ $text }" is left out of "{ $row }", as it has no letters.
list-bad-name = "{ $text }" is left out: { $reason }.
list-twice = { $name } is in the list twice, and counts once. If they are two people, add an initial.
list-entered = { $name } has been entered already. If this is someone else, add an initial.

## Muting and blocking

block-self = you cannot mute or block yourself
block-many = you can mute or block { $most } players at most
