### What many pages use.

## Buttons

general-cancel = Cancel
general-close = Close
general-retry = Try again
general-dismiss = Dismiss
general-reload = Reload
general-go-back = Go back
general-copied = Copied
general-rules = Rules
general-choose-game = Choose a game
general-all-games = All games

## Names

# The reader, where a name would stand alone.
general-you = You
# A kind of opponent.
general-opponent =
    { $kind ->
        [nobody] Solitaire
        [random] Random bot
        [easy] Easy bot
        [medium] Medium bot
        [hard] Hard bot
       *[people] People
    }
# How a game went for the reader.
general-result =
    { $result ->
        [won] Won
        [lost] Lost
        [drawn] Drawn
       *[shared] Shared device
    }
general-daily =
    { $solitaire ->
        [yes] Daily deal
       *[no] Daily duel
    }
general-house-rules = House rules
general-rules-standard = Standard
general-rules-printed = As printed
# A browser tab's title.
general-title = { $page } · Cardfray

## Failures. One without a capital and a full stop is a reason, which `general-reason` makes into a sentence.

general-reason = { $reason-capital }.
general-reconnecting = Reconnecting…
general-unreachable = the server cannot be reached; try again in a moment
general-bad-status = the server answered with status { $status }
general-no-such-game = there is no such game
general-real-time-shared = in real time everyone plays at once, so two people cannot share a device
general-not-loaded = This page did not load
    .advice = Check your connection, and reload it. Every move is saved.

## Settings

general-settings = Settings
general-language = Language
general-sound = Sound
general-haptics = Vibration
general-four-colour = Four-colour deck
    .about = Green clubs and blue diamonds.
general-animation = Animation
general-speed =
    { $speed ->
        [slow] Slow
        [normal] Normal
        [fast] Fast
       *[off] Off
    }
general-memory-aid = Memory aid
    .about = Lists the hidden cards that you have already seen, in a solitaire or against bots.
