### A tournament with real cards: its names, its results and its slips.

## Names

desk-who-plays = Who is playing?
desk-names = Names
desk-names-prompt = Type the names, one to a line, or paste them from a list or a spreadsheet.
desk-open-file = Open a file
desk-read-as = Read the list as
desk-name-count =
    { $count ->
        [one] { $count } name
       *[other] { $count } names
    }
desk-enter-names =
    { $count ->
        [0] Enter the names
        [one] Enter { $count } name
       *[other] Enter { $count } names
    }
desk-latecomers = Add a latecomer
desk-latecomers-about = They play from the next round.
desk-edit = Change the entry of { $name }
desk-has-left = Has gone home
desk-is-back = Is back
desk-remove-about = They are not paired again, and have no rank.

## Results

desk-table = Table { $board }
# A table has four places at most.
desk-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
desk-help =
    { $seats ->
        [1] Tap the name of each player who has won.
        [2] Tap the winner of each table.
       *[other] Tap the names in the order of their places, the winner first.
    }
desk-help-done = These tables have finished.
# These three are buttons.
desk-tie = A tie
desk-change = Change
desk-save = Save
desk-places-about = Those who tied share a place.
desk-undo = Undo
desk-undo-ask = Undo the last result?
desk-undo-about = Round { $round } opens again, and round { $next } is paired anew after it. To keep round { $next } as it is, choose round { $round } and change the result there.
desk-undo-yes = Undo it
desk-undone = The last entry for table { $board } of round { $round } has been undone.

## Slips

desk-slips = Slips to print
desk-print = Print
desk-no-slips = No round has been paired yet.
desk-seat = Seat
desk-place-heading = Place
desk-slip-about =
    { $games ->
        [one] Write everyone's place, with 1 for the winner, and hand this in.
       *[other] Play { $games } games, and start in turn from seat 1. Write everyone's place in the match, with 1 for the winner, and hand this in.
    }
