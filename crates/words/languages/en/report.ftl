### The lab's report. The first sentence of each answer also stands alone at the top. $bot is an entry `lab-bot`.

## The page

report-title = { $game }: a Cardfray lab report
report-kicker = Cardfray lab report
report-introduction =
    Designed by { $designer }. { $games ->
        [one] { $games } game played by { $bots }
       *[other] { $games } games played by { $bots }
    }, { $rules-count ->
        [0] with the standard rules.
       *[other] with { $rules }.
    }
report-conclusions = Conclusions
# A name that also stands inside sentences, as a heading or a label.
report-heading = { $name-capital }
report-column =
    { $to-is ->
        [none] { $from }
       *[other] { $from } to { $to }
    }: { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $share }
report-interval = { $low }–{ $high }
report-again = Make it again
report-method = Bots move up one seat from each game to the next, and see only what a player in their seat would. A move is one line of a record. Brackets and whiskers are 95% intervals: Wilson's for shares, and normal ones for means and for differences, which are taken deal by deal. These are findings about these bots; people may play otherwise. Cardfray { $version }.

## Fairness

report-fair = Is it fair?
report-solitaire-wins = The { $bot } bot wins { $share } of its games.
report-solitaire-no-seat = A solitaire has no seat to favour.
# The subject, $who, of the sentences below.
report-favoured =
    { $seat-is ->
        [none] whoever starts
       *[other] seat { $seat }
    }
report-disadvantage = No: { $who } is at a disadvantage.
report-slight-disadvantage = Nearly: { $who } is at a slight disadvantage.
report-slight-edge = Nearly: { $who } has a slight edge.
report-advantage = No: { $who } has the advantage.
report-no-advantage = Yes: no seat has a clear advantage.
report-advantage-unknown = No seat has a clear advantage, but it would take more games to rule one out.
report-share-of-wins = { $who-capital } takes { $share } of the wins, where an even share is { $even }.
report-drawn = { $share } of the games are drawn.
report-bots-differ = The bots differ, and a gap in skill can hide a seat's advantage.
report-games-won = Games won
report-wins-by-seat = Share of the wins, by seat. The dashed line is an even share.
report-seat = Seat { $number }
report-starter = Whoever starts

## Skill

report-skill = Does skill matter?
report-skill-yes = Yes: { $bot } takes { $share } of the wins.
report-skill-named = Of the bots named, { $bot } takes { $share } of the wins.
report-skill-unclear = There is no clear difference between the bots named: { $bot } takes { $share } of the wins.
report-one-level = One level played, so this run cannot say.
report-add-ladder = Add --ladder to bring in the others.
report-ladder-solitaire =
    { $clear ->
        [yes] Yes
       *[no] Not clearly
    }: { $bot } wins { $share } of its games, and { $weakest } { $least }.
report-ladder-top =
    { $clear ->
        [yes] Yes
       *[no] Not clearly
    }: { $bot } wins { $share } of its games against { $rival }.
report-every-level-gains = Every level clearly beats those below it.
# Each of $pairings is an entry `lab-against`.
report-no-gain = There is no clear gain for { $pairings }.
report-wins-by-bot = Games won by the bots named
report-ladder = The ladder: games won by the first bot of each line

## The course of a game

report-course = How does it go?
report-length =
    { $typical ->
        [one] A typical game takes { $typical } move, and nine in ten take { $short } to { $long }.
       *[other] A typical game takes { $typical } moves, and nine in ten take { $short } to { $long }.
    }
report-one-ending = Every game has the same ending: { $ending }.
report-commonest-ending = The commonest ending is “{ $ending }”, in { $share } of them.
report-lead-changes = The lead changes hands { $changes } times a game.
report-comebacks = The lead changes hands { $changes } times a game, and where someone leads halfway, another player comes back to win { $share } of the time.
report-by-moves = Games by number of moves
report-by-standing =
    { $solitaire ->
        [yes] Games by final standing: { $unit }
       *[no] Games by the winner's final standing: { $unit }
    }
report-by-lead-changes = Games by number of lead changes
report-leaders = How often the leader wins, as the game goes on
report-leader-wins = The leader after { $part } of the game wins { $share }
report-endings = How games end

## What causes wins

report-matters = What matters?
report-cards = The opening cards
report-cards-note = They are dealt at random, so what goes with winning here causes it. The dashed line is par, { $par }. Green and red mark what is too far from it to be luck.
report-kind-of-card = Kind of card
report-rank = Rank
report-ranks =
    { $rank ->
        [joker] Jokers
        [jack] Jacks
        [queen] Queens
        [king] Kings
        [ace] Aces
       *[number] { $number }s
    }
report-cards-won =
    { $solitaire ->
        [yes] Games won with more than usual
       *[no] Games won by whoever is dealt the most
    }
# An item of $help or $hurt.
report-card-effect = { $name } ({ $share })
report-cards-no-effect = No opening card clearly helps or hurts.
report-cards-help = It helps to start with { $help }.
report-cards-hurt = It hurts to start with { $hurt }.
report-cards-help-and-hurt = It helps to start with { $help }, and hurts to start with { $hurt }.
report-cards-figures =
    { $solitaire ->
        [yes] Those are the games won with more than usual.
       *[no] Those are the games won by whoever is dealt the most.
    }
report-moves = Each kind of move
report-moves-note =
    { $deals ->
        [one] On { $deals } deal
       *[other] On each of { $deals } deals
    }, one medium bot plays once freely, and once without each kind of move. What it then loses is what that move is worth to it.
report-kind-of-move = Kind of move
report-worth = Worth, in points of its wins
# An item of $kinds.
report-move-effect = { $name } ({ $points } points)
report-moves-needed = A bot loses most when it must do without { $kinds }.
report-moves-no-effect = A bot does about as well without any one kind of move.
report-moves-harmful = It does better without { $kinds }.
report-all-moves-used = These bots find a use for every kind of move.
report-moves-unused = Never played, as not worth doing or not open under these rules: { $verbs }.
report-usage = How often things happen
report-move = Move
report-own-measures = This game's own measures
report-times-a-game = Times a game
# Heads the share of games in which it happens.
report-in-games = In games

## A grid of house rules

report-grid = Which mix?
report-grid-nearest =
    { $solitaire ->
        [yes] Nearest to even is { $rules }, where the player wins { $share }.
       *[no] Nearest to even is { $rules }, where the starter wins { $share }.
    }
report-grid-furthest = Furthest is { $rules }, with { $share }.
report-grid-no-better = No mix is shown to be fairer than the rules that the run started from.
report-grid-note =
    { $deals ->
        [one] Every combination plays the same deal.
       *[other] Every combination plays the same { $deals } deals.
    } The best of many looks better than it is, so try it again with another seed.
report-grid-wins =
    { $solitaire ->
        [yes] Games won. White is half, orange more and blue fewer.
       *[no] The starter's share of the wins. White is even, orange more and blue less.
    }
report-grid-length = Moves a game. Darker is longer.

## Compared values

report-what-if = What if?
report-same-deals = Each value meets the same deals, and is held against the first.
# A figure's $number where the rule has $value.
report-figure-at =
    { $numeric ->
        [yes] { $number } at { $value }
       *[no] { $number } at “{ $value }”
    }
# An item of $figures in the entry after next. $first and $furthest are the entry above.
report-figure-moved = { $figure } ({ $first }, { $furthest })
report-change-no-effect = Changing “{ $rule }” makes no clear difference.
report-change-affects = Changing “{ $rule }” affects { $figures }.
report-change-leaves = It makes no clear difference to { $figures }.
report-nothing-to-compare = This game has no settings to compare.
report-nothing-compared = Nothing was compared in this run.
report-add-compare = Add --compare KEY=A,B, or --grid KEY=A,B for each of several, where the keys are { $keys }.

## Sample games

report-samples = Sample games
# $replay and $review are commands.
report-samples-note = Each link saves a record for { $replay } or { $review }.
report-sample-ending = The first to end “{ $ending }”
report-sample =
    { $moves ->
        [one] Game { $index }, { $moves } move
       *[other] Game { $index }, { $moves } moves
    }
