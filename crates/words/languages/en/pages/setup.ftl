### The editor in which a position is set up by hand.

setup-title = Set up a position
setup-not-opened = This position cannot be opened
setup-terms = Players and rules
setup-own-seat = Your seat
    .about = You see the table from here, and play from here.
setup-clear = Clear
setup-back = Back to our game
setup-look = See table
setup-no-picture = The table is shown here once the position is possible.

## The fields. $field is a `setup-field`, or a label alone.

setup-seat =
    { $own ->
        [yes] Player { $number } (you)
       *[other] Player { $number }
    }
setup-shared = The game
setup-rare = More
setup-field = Player { $number }: { $label }
    .named = { $name }: { $label }
setup-add = Add cards. { $field }
setup-less = One less. { $field }
setup-more = One more. { $field }
# A card and its marks.
setup-card = { $facts-commas }
setup-slot = Slot { $number }: { $name }
setup-empty = Empty
setup-unknown = Face down

## The grid of cards

setup-picker = Cards to choose from
setup-used = { $name }, already placed. { $field }
setup-remove = Remove
setup-next = Next
setup-done = Done

## What can be done with a position

setup-analyse = Analyse
setup-play = Play
    .title = Play this position
    .about = The game counts as helped, and is never rated.
setup-share = Share
setup-link-analysis = To analyse
    .about = It opens this position on the analysis board.
setup-link-play = To play
    .about = It starts a game from this position, in your seat.
setup-save = Save
    .title = Save this position
setup-name = Name
    .about = It replaces a position of the same name.
    .usual = Position { $number }
setup-download = Download .fray
setup-kept = The position is saved on this device.
    .briefly = This browser will keep the position only until the tab is closed.
setup-saved = Saved
    .title = Saved positions
    .none = No position of this game is saved on this device.
setup-delete = Delete { $name }
