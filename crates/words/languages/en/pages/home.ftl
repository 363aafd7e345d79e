### The first page: starting a game, and coming back to one.

## Seats

home-seats = Seats
home-players = Players
home-seat = Seat { $number }
    .name = Name at seat { $number }
home-name = Name
# Who takes a seat.
home-seat-here = At this device
home-seat-invited = Friend, by link

## The deal

# A noun.
home-deal = Deal
home-deal-number = Deal number
    .about = The same number always deals the same cards.
    .random = Random
home-winnable = Winnable deal
    .about = One that the hard bot has won without peeking.
# The button that starts the game.
home-start = Deal
    .busy = Dealing…
    .invite = Create invitation

## Playing online

home-online = Online
    .more = Waiting and seating
home-clock = Clock
    .about = Each player's time for the whole game.
    .or-days = Time for the whole game, or days for each move.
    .none = None
    .setting = { $minutes } min + { $seconds } s
home-patience = Wait for someone away
    .about = After that, the others may claim the game.
home-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
home-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
home-seat-at-random = Seat at random

## Rules and ratings

home-rules-usual = Our usual rules. As printed follows the rulebook to the letter.
home-rules-dropped = These rules leave no room for { $changes }, which is back to the standard.
home-rated = Rated
    .about = Standard rules or As printed, with seats drawn by lot. No hint or undo, and a day away loses it.
home-other-rated = Give up your other rated game?
    .warning = You have not finished a rated game of { $game }. If you start another, that one is lost.
    .yes = Give it up

## The daily deal

home-daily-played =
    { $result ->
        [won] Won today
        [drawn] Drawn today
       *[lost] Lost today
    }
home-daily-begun = Carry on
home-daily-ready = Ready
# $state is one of the three above.
home-daily-streak = { $state } · streak { $days }

## How each of the player's games stands

home-called-off = Called off
home-drawn = A draw
home-nobody-won = Nobody won
home-won-by = { $name } won
home-own-result =
    { $result ->
        [won] You won
        [drawn] A draw
       *[lost] You lost
    }
home-lost-by =
    { $exit ->
        [time] You ran out of time, and lost
        [left] You were away too long, and lost
        [removed] You were removed, and lost
       *[resigned] You resigned, and lost
    }
home-others-play-on =
    { $exit ->
        [resigned] You resigned; the others play on
        [time] You ran out of time; the others play on
        [left] You were away too long; the others play on
        [removed] You were removed; the others play on
       *[rules] You are out; the others play on
    }
home-waiting = Waiting for players
home-stood-in = A bot is playing your seat
home-your-move = Your move
home-their-move = Waiting for { $names }
home-your-move-by = Your move, { $time } left
home-unread = New message
home-paste-link = Paste a link
home-asks-take-back = { $name } asks to take back a move
home-asks-rematch = { $name } asks for a rematch
home-awaits-rematch = Waiting for a rematch
home-unseated = No longer your seat
# The other players. $seated is whether the reader is still at the table.
home-company =
    { $seated ->
        [yes] with { $names-commas }
       *[no] { $names-commas }
    }
home-stale = The server cannot be reached, so this list may be out of date.

## Taking a game off the list

home-decline-rematch = Decline the rematch of { $game }
home-withdraw-rematch = Withdraw from the rematch of { $game }
home-dismiss = Dismiss this game of { $game }
home-withdraw = Withdraw from this invitation to { $game }
    .question = Withdraw?
    .warning = If you sent the invitation, its link will stop working.
    .yes = Withdraw
home-forget = Forget this game of { $game }
    .question = Forget this game?
    .warning = This browser will lose its seat at the table.
    .by-the-day = This browser will lose its seat at the table, and your time will run out.
    .daily = If you start today's deal again, it will count as played with help.
    .yes = Forget it
