### The club's players, keys and ratings.

## Shared by the pages

# In place of a name that has been removed.
club-removed-player = Removed player
club-versus = { $one } v { $other }
club-previous = Previous
club-next = Next
club-page = Page { $page } of { $pages }
club-title = The club
club-join = Join
# A kind of game.
club-game = Game
# Said of a game or a tournament.
club-rated = Rated
# Said of a game.
club-not-rated = Not rated
club-name = Name
# Heads the column of places.
club-rank = #
# How one player's game ended.
club-result =
    { $result ->
        [won] Won
        [lost] Lost
        [drawn] Drew
        [placed] Place { $place }
       *[off] Called off
    }

## The first page

club-leaderboards = Leaderboards
club-welcome = Type a name, and you can find opponents, enter tournaments and earn a rating. There is no e-mail and no password.
club-name-removed = The host has removed your name. Choose another.
club-you-are = You are { $name }.
club-name-and-key = Name and key
club-tournaments = Tournaments
club-no-tournaments = Show one link, and everyone joins from their phone.
club-tournament-stage =
    { $stage ->
        [over] Over
        [started] Under way
       *[open] Open for entries
    }
# A button.
club-open-tournament = Open
club-failed = The club cannot be shown

## A player's name and data

club-account = Your name and key
# A button beside the name.
club-rename = Rename
club-adopt =
    { $count ->
        [one] Add this browser's { $count } earlier game
       *[other] Add this browser's { $count } earlier games
    }
club-adopted = They follow your key now.
club-carry-key = Save my key, or carry it to another device
club-replace-key = Replace my key
club-replace-key-ask = Replace your key?
club-replace-key-about = Your other devices will be signed out, and the old link will stop working.
club-replace-key-yes = Replace it
club-replace-key-done = Your key has been replaced.
club-export = Export my data
club-sign-out = Sign out
club-sign-out-ask = Sign out?
club-loses-key = Unless you have saved your key's link, only the host can make you that player again.
club-remove-name = Remove my name
club-remove-name-ask = Remove your name?
club-remove-name-about = It goes from every table, tournament and leaderboard, and your key stops working. This cannot be undone.
club-remove-name-yes = Remove it

## Muting and blocking

club-mutes = Muted and blocked
club-mute = Mute or block
club-mute-one = Mute or block { $name }
club-mutes-about = You see no chat from someone who is muted or blocked. A block also keeps you from each other's offers in the lobby. They are not told.
club-mutes-empty = You have muted nobody. You can do it from an offer, a table's chat or a player's page.
# These three are said of another player.
club-mute-none = Not muted
club-mute-muted = Muted
club-mute-blocked = Blocked

## The key

club-change-player-ask = Be { $name } here?
club-change-player-about = This browser has another player's key. { club-loses-key }
club-change-player = Change player
club-link-replaced = That link's key has been replaced.
# The first line of a saved file. The link follows.
club-key-file = Your Cardfray key. Open this link, or paste it under "{ club-come-back }":
club-key = Your key
club-key-about = Keep this link somewhere safe, or open it on your other device. Whoever has it can play as you, until you replace your key.
club-key-save-file = Save it as a file
club-key-reminder = There is no password, so keep the link that is your key.
club-key-save = Save my key
club-come-back = I have played here before
club-come-back-title = Use your key
club-come-back-about = Paste the link that you saved, even if its address is an old one. If you have none, the host can make you a new one.
club-key-link = Your key's link
club-key-use = Use it
club-not-a-key = that is not a key's link
club-key-unknown = that key has been replaced, or is for another server

## The join code

club-gate = Members only
club-gate-about = Ask this server's host for its join code. You will need it only once.
club-gate-code = Join code
club-gate-enter = Come in

## Leaderboards

club-leaderboard = Leaderboard
club-rating = Rating
club-games = Games
# Said of a bot's rating, in place of its count of games.
club-rating-fixed = fixed
club-leaderboard-about = A rating with ? is provisional, and is ranked after ten games. Only those who have played in the last 90 days are listed.
club-leaderboard-empty = Nobody has a rating yet.
club-leaderboard-failed = This leaderboard cannot be shown

## A player's page

# Describes the graph of a rating.
club-graph =
    { $count ->
        [one] From { $first } to { $last }, over { $count } game
       *[other] From { $first } to { $last }, over { $count } games
    }
club-rated-games =
    { $count ->
        [one] { $count } rated game
       *[other] { $count } rated games
    }
# Beside a rating.
club-rated-games-few = { club-rated-games }, so it is still provisional
club-result-against = { club-result } v { $others }
club-corrected = Corrected by the organiser
club-replay = Replay
club-no-games = None yet. A game against a bot counts too, if it is started with Rated switched on.
club-a-program = A program
club-player-failed = This player cannot be shown

## At a table

club-your-rating =
    { $corrected ->
        [yes] Your rating: { $rating } ({ $change }). A correction changes no rating.
       *[no] Your rating: { $rating } ({ $change })
    }
club-back = Back to the club
