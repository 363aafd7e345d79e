### Playing with people on other devices.

## A table's terms

online-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
online-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
online-standard-rules = Standard rules
online-no-clock = No clock
# $time is "4:07", or one of the two above.
online-clock-days = { $time } a move
online-clock = { $time } each, plus { $increment } s a move

## An invitation

# The game's title follows, as a heading.
online-invited-by =
    { $hosts-count ->
        [one] { $hosts } invites you to play
       *[other] { $hosts } invite you to play
    }
online-your-name = Your name
online-take-seat = Take a seat
online-learn-first = Learn it first
online-just-watch = Just watch
online-seat-will-not-last = This browser cannot save anything, so your seat will last only until you close this tab.
online-link-cut = This link has been cut short. Ask for it again.
online-called-off = This invitation has been called off.
online-game-over = This game is over.
online-full = Every seat is taken.
online-link-brings-seat = This link brings your seat to this device.
online-play-here = Play on this device
online-playing-as = You are playing as { $name }
online-seat-kept = This browser keeps the seat that it has. The link was not used.
online-go-to-table = Go to the table
online-link-failed = This link does not work
online-link-unknown = its table is gone, or it was mistyped

## The waiting room

online-waiting-room = Waiting room
online-waiting-for =
    { $count ->
        [one] Waiting for { $count } more player
       *[other] Waiting for { $count } more players
    }
online-no-deal-yet = No card is dealt until all are seated.
online-waiting = Waiting for players.
online-show-invitation = Show the invitation
online-invite = Invite your friends
online-invite-about = Send this link. The game begins when every seat is taken.
online-seat = Seat { $number }
online-seat-open = Seat { $number } is open
online-seat-own = { $name } (you)
online-seat-bot = Seat a bot
online-not-here = Not here yet
online-leave-ask = Leave before it begins?
online-leave = Leave
online-leave-arranged = Nobody wins or loses, and no rating changes.
online-leave-invited = If you sent the invitation, its link will stop working. Nobody wins or loses.

## Reopening a seat

online-reopen-title = Reopen a seat
online-reopen-why = Did the wrong person get the link, or a friend lose their seat? Until the first move you can open it again.
online-reopen = Reopen
online-reopen-label = Reopen the seat of { $name }
online-reopen-ask = Reopen seat { $number }?
online-reopen-about = { $name } will lose it, the cards will be dealt anew, and the invitation will work again.
online-reopen-yes = Reopen it

## Passing a link on

online-link = The link
online-qr = The link as a QR code
online-copy = Copy
online-copy-failed = Copy it by hand
online-share = Share
online-private = So far only this computer can reach your Cardfray. Share it, and any device on the same Wi-Fi can too.
online-share-network = Share on this network
online-shared = It works on your network only.
online-stop-sharing = Stop sharing
online-tunnelled = It works anywhere while your tunnel runs.
online-stop-tunnel = Stop using the tunnel
online-tunnel = Friends far away?
online-tunnel-install = Install Cloudflare's free { $program } and run:
online-tunnel-paste = Leave it running, and paste the address that it prints:
online-tunnel-address = The tunnel's address
online-tunnel-use = Use it

## Other devices

online-move-device = Move to another device
online-device-link =
    { $minutes ->
        [one] Open this on your other device. It works once, within { $minutes } minute, and whoever opens it can play your seat.
       *[other] Open this on your other device. It works once, within { $minutes } minutes, and whoever opens it can play your seat.
    }
online-link-expired = The link has expired.
online-link-used = The link has been used.
online-new-link = Make a new link
online-devices =
    { $count ->
        [one] { $count } device added by link
       *[other] { $count } devices added by link
    }
online-sign-out = Sign other devices out
online-sign-out-ask = Sign other devices out?
online-sign-out-about = Only this browser will be able to play your seat, and every link to it will stop working.
online-sign-out-yes = Sign them out
online-signed-out = Your other devices have been signed out.
online-watch-link = Link to watch
online-watch-about = Anyone with this link can watch. They see only what is public.
online-seat-lost = You are only watching: this device was signed out, or the host reopened its seat.
online-seat-unsaved = This browser cannot save anything. Your seat lasts until you close this tab.

## Who is here

online-presence = Who is here
# After a seat's name.
online-state =
    { $state ->
        [bot] bot
        [bot-standing-in] bot standing in
        [open] open
        [away] away
       *[here] here
    }
# After the name of a player that is a computer program.
online-program = program
# Games.
online-won = { $count } won
online-watching = { $count } watching
online-replaced = A bot is playing your seat.
online-return = Take it back
# Here and below, $name is never the reader.
online-not-seated = { $name } has not sat down yet.
online-away = { $name } is away.
online-forfeit-in = They forfeit in { $time }.
online-claim-in = You can claim the game in { $time }.
online-gone = { $name } has kept the table waiting.
online-wait = Wait
online-stop-waiting = Stop waiting
online-let-bot = Let a bot play
online-play-on = Play on without them
online-claim = Claim the game
# A browser tab's title.
online-your-move = ● Your move · { $title }

## Chat

online-chat = Chat
online-chat-unread =
    { $count ->
        [one] { $count } unread message
       *[other] { $count } unread messages
    }
online-chat-message = Message
online-chat-prompt = Say something
online-chat-send = Send
online-chat-mute = Mute chat
online-chat-off = The organiser has turned chat off.
online-chat-author = { $name }:

## Requests that everyone must agree to

online-asks =
    { $wish ->
        [take_back] { $name } asks to take back a move.
        [rematch] { $name } asks for a rematch.
       *[same_deal] { $name } asks to play this deal again.
    }
online-asked-and-left =
    { $wish ->
        [take_back] { $name } asked to take back a move, but has left the table.
        [rematch] { $name } asked for a rematch, but has left the table.
       *[same_deal] { $name } asked to play this deal again, but has left the table.
    }
online-you-asked =
    { $wish ->
        [take_back] You have asked to take back a move.
        [rematch] You have asked for a rematch.
       *[same_deal] You have asked to play this deal again.
    }
online-you-agreed =
    { $wish ->
        [take_back] { $name } asked to take back a move, and you have agreed.
        [rematch] { $name } asked for a rematch, and you have agreed.
       *[same_deal] { $name } asked to play this deal again, and you have agreed.
    }
online-declined =
    { $wish ->
        [take_back] { $name } declined your request to take back a move.
        [rematch] { $name } declined your request for a rematch.
       *[same_deal] { $name } declined your request to play this deal again.
    }
online-withdrew =
    { $wish ->
        [take_back] { $name } withdrew the request to take back a move.
        [rematch] { $name } withdrew the request for a rematch.
       *[same_deal] { $name } withdrew the request to play this deal again.
    }
online-request-ended =
    { $wish ->
        [take_back] The request to take back a move was declined or withdrawn.
        [rematch] The request for a rematch was declined or withdrawn.
       *[same_deal] The request to play this deal again was declined or withdrawn.
    }
online-awaiting = Waiting for { $names }.
# Only in a game of two, so there is one name.
online-left-can-agree = { $names } has left, but can still agree from their list of games.
online-left-bots-play =
    { $names-count ->
        [one] { $names } has left, so a bot will stand in.
       *[other] { $names } have left, so bots will stand in.
    }
online-agree = Agree
online-decline = Decline
online-withdraw = Withdraw
online-rematch-begun = The rematch has begun.
online-go-to-rematch = Go to it
online-games-won = Games won: { $scores }
online-score = { $name } { $count }
