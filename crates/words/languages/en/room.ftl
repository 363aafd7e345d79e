### A table and its people. A refusal has no capital and no full stop.

## Opening a table

kind-seat = a kind of seat
room-seat-count = this game has { $players } seats
room-too-many-names = there are more names than seats
room-clock-kind = a clock has seconds, or else from 1 to { $most } days
room-real-time-clock = a game in real time has no clocks
room-bad-clock = a clock or a patience is from 1 to { $most } seconds
room-budget = on a server, hard may have { $most } iterations at most in this game
room-invited-deal = a table with an invited seat cannot choose its deal
room-no-daily = there is no daily deal for this game under these rules
room-no-stage = there is no such stage
room-stage-is-set = a stage sets its own seat, deal and house rules
room-no-par = only a solitaire has a par
room-no-puzzle = there is no such puzzle
room-no-chapter = there is no such chapter
room-winnable-solitaire = only a solitaire has winnable deals
room-no-winnable = no winnable deal was found under these rules

## Seats

room-needs-token = this needs a seat's token, as Authorization: Bearer TOKEN
room-unknown-token = that token is for no seat at this table
room-bad-token = a token is 32 to 256 ASCII characters, with no spaces
room-token-taken = that token belongs to another seat
room-wrong-invitation = that invitation is not for this table; ask for the link again
room-invitation-cancelled = that invitation has been cancelled
room-full = every seat is taken, but you may watch
room-cannot-reopen = only the host can reopen an invited seat, and only before play begins
room-two-seats = you hold another seat at that table
room-seat-taken = that seat is another player's
room-many-devices = a seat may have { $most } other devices at most; sign them out first
room-link-spent = that link has been used or has expired; make a new one on the other device
room-arranged = that cannot be done at a table of the lobby or a tournament
room-arranged-link = your player's key, and no link, holds your seat at a table of the lobby or a tournament
room-still-here = that player has not kept the table waiting long enough
room-presence-unknown = the server cannot tell just now who is connected; try again in a moment

## Names and chat

room-name-control = a name cannot hold control characters
room-name-long = a name may have { $most } characters at most
room-chat-control = a line of chat cannot hold control characters
room-chat-long = a line of chat may have { $most } characters at most
room-chat-off = the organiser has turned chat off
room-chat-empty = there is nothing to say

## Play

room-over = the game is over
room-not-over = the game is not over yet
room-not-begun = the game begins when every seat is taken, and everyone has come
room-stale = the game has moved on since that view
room-stood-in = a bot is playing this seat; take it back first
room-held = the organiser has paused the tournament
room-paused = the game is paused, or the countdown is still running
room-not-a-program = only a seat that was taken by a program has observations
room-not-your-decision = that decision is not this seat's to make now

## Take-backs and rematches

room-tournament-consent = a tournament has no take-backs or rematches
room-rated-undo = a rated game has no undo or take-back
room-real-time-undo = there is no move to take back in real time
room-nothing-to-undo = there is no move to take back
room-fresh-deal = a game played online always has a fresh deal
room-seat-never-taken = a seat was never taken, so start a new game instead

## Help

room-review-early = the review must wait until the game is over
room-help-sealed = other tables have this deal, so this must wait until the round is over
room-help-rated = in a rated game, this must wait until the game is over
room-help-people = in a game between people, this must wait until the game is over
room-gone-on = the game has gone on; ask again
room-cannot-solve = only a numbered deal of a solitaire can be solved

## Results that the game did not come to

room-called-off = The game was called off, so nobody wins or loses.
room-called-off-early = The game was called off before it began.
room-deserted = Everyone left the game, so nobody wins.
room-nobody-came = Nobody sat down in time, so nobody wins.
room-ruled-win =
    { $winner-is ->
        [you] You win, by the organiser's decision.
       *[other] { $winner } wins, by the organiser's decision.
    }
room-ruled-draw = It is a draw, by the organiser's decision.
room-ruled-void = Nobody wins, by the organiser's decision.
