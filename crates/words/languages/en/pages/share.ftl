### Links that hold a game. A reason has no capital and no full stop.

## Making a link

share-link = Share a link
    .local = These links open on this computer only. For a friend, save the record and send that.
share-game = The game
    .about = To watch, move by move.
share-position = The position after move { $number }
    .first = The first position
    .about = To play on from, against bots.
share-challenge = A challenge
    .about = To play the same deal from your seat, and try to do better.
share-game-too-long = this game is too long for a link; send its record instead

## Opening one

share-broken = This link does not work
    .damaged = it has been cut short or changed; ask for it again
    .too-long = it is too long to hold a game
    .unfinished = the game in it is not finished
    .no-deal = it does not say which deal and seat to play

## A challenge

share-dare-deal = A challenge on deal { $deal }
# Here and below, $helped is neither `yes` nor `no` if the link does not say.
share-dare =
    { $result ->
        [won] Your friend won this deal in { progress-move-count }
        [drawn] Your friend drew this deal in { progress-move-count }
       *[lost] Your friend lost this deal in { progress-move-count }
    }{ $helped ->
        [yes] , with help.
        [no] , unaided.
       *[unknown] {"."} The link does not say if they had help.
    } Can you do better?
share-terms = Terms
    .against = Against: { $bots-commas }
    .bot =
        { $count ->
            [one] { general-opponent } ({ $count } iteration)
           *[other] { general-opponent } ({ $count } iterations)
        }
    .standard = Standard rules
share-accept = Take the challenge
share-learn = Learn it first
share-watch = Watch their game
    .warning = If you watch first, your game counts as played with help.
    .seen = You have seen this deal, so your game will count as played with help.

## How the two results compare

share-verdict =
    { $better ->
        [you] You did better.
        [friend] Your friend did better.
       *[neither] The challenge is a tie.
    }
share-own-attempt =
    { $result ->
        [won] You won in { progress-move-count }
        [drawn] You drew in { progress-move-count }
       *[lost] You lost in { progress-move-count }
    }{ $helped ->
        [yes] , with help
        [no] , unaided
       *[unknown] {""}
    }.
share-friends-attempt =
    { $result ->
        [won] Your friend won in { progress-move-count }
        [drawn] Your friend drew in { progress-move-count }
       *[lost] Your friend lost in { progress-move-count }
    }{ $helped ->
        [yes] , with help
        [no] , unaided
       *[unknown] {""}
    }.
