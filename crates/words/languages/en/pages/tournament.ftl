### Tournaments: their pages, the projector and calls.

## Making one

tournament-new = New tournament
tournament-create = Create it
tournament-title = Title
tournament-title-example = Club night
tournament-format = Format
tournament-swiss = Swiss
tournament-round-robin = Round robin
tournament-knockout = Knockout
tournament-real = Real cards
tournament-real-about = Nobody needs a phone. You enter the names and the results.
tournament-seats = Players at a table
tournament-games = Length of a match, in games
tournament-games-suggested = { $count } (fair)
tournament-games-about = With { $count }, everyone starts equally often. That takes about { $minutes } minutes.
tournament-cut = Then a knockout
tournament-cut-none = No
tournament-cut-best = Of the best { $count }
# The format of a tournament of solitaire.
tournament-race = Race
tournament-race-about = Everyone races on the same deals: most wins, then fewest turns.
tournament-same-deal-field = Same deal at every table
tournament-same-deal-about = Nobody can watch a round until it is over.
tournament-rounds = Rounds
tournament-rounds-automatic = Automatic
tournament-break = Break between rounds
tournament-break-none = None
tournament-break-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
tournament-break-open = Until I say
tournament-listed = Show it in the lobby

## How it stands

tournament-untitled = { $game } tournament
tournament-same-deal = Same deal
tournament-then-cut = Then a knockout of { $count }
tournament-tables-of = Tables of { $count }
tournament-matches-of = Matches of { $count } games
tournament-paused = The organiser has paused the tournament.
tournament-final =
    { $count ->
        [one] Final standings, after { $count } round
       *[other] Final standings, after { $count } rounds
    }
tournament-not-started =
    { $count ->
        [one] Not started · { $count } entrant
       *[other] Not started · { $count } entrants
    }
tournament-on-break = A break after round { $round } of { $rounds }
tournament-round-of = Round { $round } of { $rounds }
tournament-round-soon = Round { $round } of { $rounds } in { $time }
tournament-round-playing =
    { $count ->
        [one] { tournament-round-of } · { $count } game to finish
       *[other] { tournament-round-of } · { $count } games to finish
    }
tournament-round-matches =
    { $count ->
        [one] { tournament-round-of } · { $count } match to finish
       *[other] { tournament-round-of } · { $count } matches to finish
    }
tournament-round-waits = Round { $round } of { $rounds } begins when its players are free

## Taking part

tournament-join-too = Play in it too
tournament-come-back = Come back
tournament-closed =
    { $knockout ->
        [yes] A knockout takes nobody new once it has been drawn.
       *[no] A round robin takes nobody new once it has started.
    }
tournament-you-are-out = You are out of the knockout.
tournament-you-are-removed = The organiser has removed you.
tournament-wait =
    { $started ->
        [yes] You are in. Keep any page of Cardfray open, and you will be called to your next table.
       *[no] You are in. Keep any page of Cardfray open, and you will be called to your table.
    }
tournament-wait-bye = You have a bye in round { $round }. Keep any page of Cardfray open, and you will be called to your next table.
tournament-go-to-table = Go to your table
tournament-leave = Leave
tournament-leave-ask = Leave the tournament?
# It is closed if it is a round robin that has started.
tournament-leave-about =
    { $closed ->
        [yes] You forfeit any game that you are playing. If you have played fewer than half of your games, none of them counts. You can come back for a later round.
       *[no] You forfeit any game that you are playing. You can come back for a later round.
    }
tournament-leave-knockout = You lose the games that are left of your match, and are out of the knockout.
# The reader's own points are first in the score.
tournament-match-ended = Your match has ended { $score }. { tournament-stay }
tournament-match-goes-on =
    { $decider ->
        [yes] Your match stands at { $score }, so a decider follows.
       *[no] Your match stands at { $score }. Another game follows.
    }
tournament-next-game =
    { $decider ->
        [yes] Play the decider
       *[no] Next game
    }
tournament-game-of = Game { $number } of { $games }
tournament-decider = Game { $number }, a decider
tournament-match-standing =
    { $standing ->
        [ended] The match ended { $score }
        [ahead] You lead { $score }
        [behind] You trail { $score }
        [level] Level at { $score }
       *[watching] The match stands at { $score }
    }
tournament-stay = You will be taken on when the round is over.
tournament-you-win =
    { $count ->
        [one] You have won the tournament!
       *[other] You share first place in the tournament!
    }
tournament-wins =
    { $count ->
        [one] { $names } has won the tournament!
       *[other] Joint winners of the tournament: { $names }
    }
tournament-many-win = Several players share first place.
tournament-over = The tournament is over.
tournament-sealed = Every table has this deal, so the cards and moves are hidden until the round is over.

## Calls, which are shown on any page

tournament-call-table = Your table is waiting.
tournament-call-start = Round { $round } is yours to start.
tournament-call-open = Open the tournament
tournament-call-bye = You have a bye in round { $round }.

## Its page

tournament-show-link = Show this to your players
tournament-standings = Standings
tournament-entrants = Entrants
tournament-tables = Tables
tournament-standings-pages = Pages of the standings
tournament-tables-pages = Pages of the tables
tournament-round = Round
tournament-round-numbered = Round { $round }
tournament-invite = Invite
tournament-invitation = Join the tournament
tournament-learn = Learn the game
tournament-projector = Projector
tournament-failed = This tournament cannot be shown
tournament-export = Export
tournament-export-standings = Standings, as CSV
tournament-export-results = Results, as CSV
tournament-export-records = Records of the finished rounds
tournament-scan = Scan to join
tournament-type = On a phone, type { $address }
tournament-bracket = Bracket
# By how many rounds follow it.
tournament-last-rounds =
    { $left ->
        [0] Final
        [1] Semi-finals
       *[other] Quarter-finals
    }
tournament-standings-failed = These standings cannot be shown

## The standings and the tables

# After the name of someone who has left, or whom the organiser has removed.
tournament-gone =
    { $status ->
        [removed] removed
       *[left] left
    }
tournament-empty = Nobody has entered yet.
# Points, in a narrow column.
tournament-points = Pts
# Points in the knockout after a cut, in a narrow column.
tournament-knockout-points = KO
tournament-knockout-about = KO is the points won in the knockout, which count first.
tournament-tie-breaks-lag =
    { $finished ->
        [0] Points so far. The columns after them are counted when round { $round } ends.
       *[other] Points so far. The columns after them are as they stood after round { $finished }.
    }
tournament-tie-breaks = How ties are broken
# Heads a narrow column.
tournament-tie-break =
    { $kind ->
        [same_seat] Seat
        [buchholz] Buch.
        [sonneborn_berger] S-B
        [wins] Wins
        [companions] Comp.
        [turns] Turns
       *[left] Left
    }
tournament-tie-break-about =
    { $kind ->
        [same_seat] { $name }: how you did against the others who held your seat on each deal.
        [buchholz] { $name }: Buchholz, the points of all your opponents, with FIDE's stand-ins for rounds that were not played.
        [sonneborn_berger] { $name }: Sonneborn-Berger, the points of those you beat, and half of those you drew with.
        [wins] { $name }: games or matches won at a table.
        [companions] { $name }: companions, the mean points of those at your table, added up over the rounds.
        [turns] { $name }: the turns that your wins took, fewest first.
       *[left] { $name }: what was left to do in your losses, least first; a round that you missed leaves it all.
    }
tournament-game = Game { $number }
tournament-bye = Bye
tournament-called-off = Called off
tournament-playing = Playing
tournament-won = Won
tournament-lost = Lost
# This and the next two follow a game's result.
tournament-not-counted = not counted
tournament-corrected = corrected
tournament-forfeit = forfeit

## The organiser

tournament-start = Start
tournament-start-next = Start the next round
tournament-add-bot = Add a bot
tournament-add-bot-about = With an even number, nobody has a bye.
tournament-end-early = End early
tournament-call-off = Call it off
tournament-end-ask = End the tournament?
tournament-end-about = Games that are still being played are called off, and the standings are final.
tournament-end-yes = End it
tournament-remove = Remove { $name }
tournament-remove-ask = Remove { $name }?
tournament-remove-about = They forfeit any game that they are playing, and cannot enter again.
tournament-remove-yes = Remove
# A button.
tournament-correct = Correct
tournament-correct-title = Correct the result
tournament-correct-about = This changes the result everywhere, and no rating. A game that is still being played ends.
tournament-winner = { $name } won
tournament-draw = A draw
tournament-no-score = Neither scores
