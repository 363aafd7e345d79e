### Setting a position up by hand, in any game. A refusal has no capital and no full stop.

arrange-turn = Whose turn
arrange-hand = Hand
# A field, inside a refusal.
arrange-field =
    { $seat-is ->
        [none] "{ $label }"
       *[other] Player { $seat }'s "{ $label }"
    }

## Reading the fields

arrange-unavailable = no position can be set up in this game under these rules
arrange-kind-field = a part of a position in this game
arrange-kind-value = a value of { $field }
arrange-kind-mark = a card or a mark
arrange-given-twice = "place { $key }" is given twice
arrange-too-many = there is room for only { $most } in { $field }
arrange-not-here = { $card } can never be in { $field }
arrange-wrong-mark = { $card } cannot be marked "{ $mark }"
arrange-card-twice =
    { $copies ->
        [1] { $card } is placed twice, and its deck has only one
       *[other] { $card } is placed too often: its deck has only { $copies }
    }
arrange-needs-shuffle = a "shuffle { $pile }:" line must follow the position, or the record needs a "deal:" header
arrange-spare-shuffle = this position leaves nothing to shuffle for "shuffle { $pile }:"

## What several games refuse

arrange-over = fewer than two players are still in, so the game is already over
arrange-turn-out = Player { $number } is out of the game, so it cannot be their turn
