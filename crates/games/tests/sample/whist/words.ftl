whist = Short Whist
    .pitch = Seven tricks, and six cards that nobody sees.
    .goal = Win more tricks than your opponent.
    .unit =
        { $count ->
            [one] trick
           *[other] tricks
        }

## Zones

whist-trick = Trick
whist-hand =
    { $owner-is ->
        [you] Your hand
       *[other] { $owner }'s hand
    }
whist-won =
    { $owner-is ->
        [you] Your tricks
       *[other] { $owner }'s tricks
    }

## Events

whist-dealt = The cards are dealt.
whist-played =
    { $seat-is ->
        [you] You play { $card }.
       *[other] { $seat } plays { $card }.
    }
whist-took =
    { $seat-is ->
        [you] You win the trick.
       *[other] { $seat } wins the trick.
    }
whist-resigned =
    { $seat-is ->
        [you] You resign.
       *[other] { $seat } resigns.
    }

## Refusals

whist-not-held = { $card } is not in your hand
whist-must-follow = you must follow { $card } with a { $card-suited }
