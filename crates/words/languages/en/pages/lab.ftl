### The lab's page.
lab-page-title = The lab
lab-page-about = Change a rule, and watch bots play it thousands of times.
lab-page-not-opened = The lab cannot be opened
lab-page-stop = Stop
lab-page-go-on = Go on
lab-page-play-more = Play more
lab-page-played = { $games } of { $wanted } games

## The dials

lab-page-dials = Dials
lab-page-game = Game
lab-page-bots = Bots
lab-page-players = Players
lab-page-easy = Easy
lab-page-medium = Medium
lab-page-hard = Hard (slow)
lab-page-unused = The link asks for what this game does not have: { $asked }.

## What results are about

# $bot, $stronger and $weaker in the entries below.
lab-page-bot =
    { $level ->
        [random] random play
        [easy] the easy bot
        [medium] the medium bot
       *[hard] the hard bot
    }
lab-page-standard-rules = Standard rules
lab-page-subject =
    { $players-is ->
        [none] { $game } ({ $rules }), played by { $bot }.
       *[other] { $game } for { $players } ({ $rules }), played by { $bot }.
    }
lab-page-search-subject =
    { $players-is ->
        [none] From { $game } ({ $rules }), played by { $bot }.
       *[other] From { $game } for { $players } ({ $rules }), played by { $bot }.
    }

## The figures. Each has a chart's title, and a label that shares a phone's width with two others.

lab-page-fairness = Fairness
    .label = Starter wins
    .about = The share of the wins that goes to whoever starts.
    .mark = even
lab-page-difficulty = Difficulty
    .label = Games won
    .about = The share of games that { $bot } wins.
    .mark = half
lab-page-length = Length
    .label =
        { $unit ->
            [turns] Turns a game
           *[moves] Moves a game
        }
    .about =
        { $unit ->
            [turns] The mean number of turns in a game, by all players.
           *[moves] The mean number of moves in a game, by all players.
        }
    .about-alone =
        { $unit ->
            [turns] The mean number of turns in a game.
           *[moves] The mean number of moves in a game.
        }
lab-page-skill = Skill
    .label = Skill wins
    .label-alone = Skill adds
    .about = The share of the wins that { $stronger } takes against { $weaker }.
    .about-alone = How much more often { $stronger } wins than { $weaker }.
    .mark = all luck
lab-page-interval = { $low } to { $high }
lab-page-estimate = { $value } ({ $low } to { $high })
# In place of an interval, until there are enough games.
lab-page-playing = playing
lab-page-charts = Charts
lab-page-charts-note = Each chart runs across the games played, and its band is a 95% interval. These are findings about bots; people may play otherwise.
lab-page-key-own = These rules { $value }
lab-page-key-standard = Standard { $value }
lab-page-near-even = It is fair to within two points.
lab-page-advantage = Starting is an advantage.
lab-page-disadvantage = Starting is a disadvantage.
lab-page-no-difference = Starting makes no clear difference so far.
lab-page-shares = From the starter on, the players take { $shares-commas }.
lab-page-drawn = { $share } of games are drawn.

## The search for a fair game

lab-page-find = Find a fair game
    .about = Starts from the rules on the dials, and spends most of its games on the promising changes.
lab-page-search = Search
lab-page-search-progress = The search
lab-page-may-change = Rules that may change: { $count }
lab-page-most-changes = Changes at most
# How far the length of a game may stray from what it is now.
lab-page-slack = Length
    .any = Any
    .quarter = Within a quarter
    .tenth = Within a tenth
lab-page-nothing-varied = Let one rule change at least.
lab-page-stopped = Stopped early.
# There are many of both.
lab-page-searched = { $candidates } candidates, { $games } games.
lab-page-outcome =
    { $outcome ->
        [fair] The first is a fair game, confirmed on fresh deals:
        [unsure] The first may be fair, but it would take more games to show it:
        [unfair] No fair game was found. These come nearest:
        [outside_limits] No game was found within the limit on length. These come nearest:
       *[unconfirmed] The fairest so far, not yet confirmed on fresh deals:
    }
lab-page-none-helps = None of the changes helps, as far as these games show. Keep the game as it is:
lab-page-no-better = Not shown to help:
lab-page-no-change = With no change:
lab-page-finding =
    { $solitaire ->
        [yes] Games won { $share }
       *[no] The starter wins { $share }
    }, { $moves ->
        [one] in { $moves } move.
       *[other] in { $moves } moves.
    }
lab-page-finding-strong = With { $bot }: { $share }.
lab-page-use = Use

## What can be done with the rules

lab-page-try = Try these rules
lab-page-play = Play them
lab-page-invite = Invite a friend
lab-page-copy = Copy a link
lab-page-copied = The link is copied. It opens these rules, ready to play.
lab-page-save = Save the report
lab-page-testing = Testing moves: { $progress }
lab-page-report-file = { $game }-report.html
lab-page-watch = Watch the bots
lab-page-typical = A typical game
lab-page-shortest = The shortest
lab-page-longest = The longest
lab-page-liveliest = The most lead changes
