### What only a server refuses. A refusal has no capital and no full stop.

server-foreign-name = this server does not answer to that name; give it --public-url if it should
server-foreign-page = requests from other sites' pages are refused
server-needs-code = this server needs its join code; send it as X-Join-Code, or reload the page
server-wrong-code = that is not the join code
server-slow-body = the body came too slowly
server-not-a-socket = this route is for WebSockets
server-bad-message = a message must be text of { $most } bytes at most
server-outcome-unknown = the connection was lost, and that may or may not have been done; look, and try again
server-bad-age = Idempotency-Age is in whole seconds
server-bad-idempotency-key = an Idempotency-Key is 32 to 256 random ASCII characters
server-database-silent = the database is not answering; try again
server-try-again = that did not work; try again

## Limits

server-too-often =
    { $what ->
        [requests] too many requests in a minute; wait { $seconds } s
        [tables] too many new tables in a minute; wait { $seconds } s
        [names] too many new names in a minute; wait { $seconds } s
        [messages] too many messages in a minute; wait { $seconds } s
        [hints] too many hints in a minute; wait { $seconds } s
        [steps] too many steps in the lab in a minute; wait { $seconds } s
        [codes] too many wrong join codes in a minute; wait { $seconds } s
       *[jobs] too many jobs for the bots in a minute; wait { $seconds } s
    }
server-many-sockets = one client may keep { $most } sockets open
server-many-jobs = one client may have { $most } jobs waiting for the bots

## The machine

server-metrics-private = only the server's own machine, and those named with --metrics-from, can read this, and not through a proxy
server-own-machine = only the server's own machine can change this
server-real-time = this server keeps the real time

## Players

server-bad-key = a key is key- and 32 to 256 ASCII characters, with no spaces
server-key-not-replaced = the key could not be replaced with that one
server-name-taken = that name, or one that looks like it, is taken; choose another
server-full = this server is full, with { $most } players
server-no-player = there is no such player

## The lobby

server-no-lobby = this server has no lobby
server-engaged = you are in another game of the lobby or a tournament; finish it first
server-lobby-full = the lobby is full, with { $most } offers; take one of them
server-offer-gone = that offer has just been taken or withdrawn
server-own-offer = that is your own offer
server-offer-rating = that offer is for someone nearer its maker's rating
server-no-rematch = there can be no rematch now, since a player has gone on to another game

## Tournaments

server-no-tournament = there is no such tournament
server-tournament-unreadable = this tournament's stored moves cannot be read
server-many-tournaments = you have { $most } tournaments that are not over; end one first
server-not-organiser = only the organiser can do that
server-many-records = there are over { $most } records; ask for a round at a time, with ?round=1
