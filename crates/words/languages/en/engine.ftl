### Reading and checking a move, and what any game says by default.
### A refusal has no capital and no full stop. Words in quotes are notation, which is never translated.

# Ends a refusal, if there is a near miss.
did-you-mean =
    { $meant-is ->
        [none] {""}
       *[other] ; did you mean "{ $meant }"?
    }

## A word that names nothing

# $kind is one of the entries `kind-…`, here or in another catalogue.
unknown = "{ $word }" is not { $kind } (choose from { $known-commas }){ did-you-mean }
kind-move = a move in this game
kind-bot = a bot
kind-game = a game
kind-preset = a preset
kind-house-rule = a house rule of { $game }
kind-rule-value = a value of { $key }

## Notation. $wanted is one of the entries `wanted-…`.

line-ends = the line ends where { $wanted } should come
bad-number = { $wanted } must be a whole number from { $low } to { $high }, not "{ $word }"
wanted-card = a card
wanted-seat = a seat
wanted-seat-number = a seat's number
wanted-pile = the name of a pile
wanted-angle = the angle
wanted-budget = the budget of hard
wanted-level = the level
wanted-keyword = "{ $keyword }"
bot-no-such-level =
    { $levels ->
        [0] { $game } has no levels: name easy, medium or hard
       *[other] { $game } has the levels level:1 to level:{ $levels }
    }
wrong-keyword = "{ $keyword }" should come where "{ $word }" stands
word-left-over = "{ $word }" does not belong here{ did-you-mean }
not-a-card =
    { $meant-is ->
        [none] "{ $word }" is not a card; write its rank and then its suit, C, D, H or S
       *[other] "{ $word }" is not a card; did you mean { $meant }?
    }
more-than-a-deck = that is more cards than a deck holds
card-named-twice = { $card } is named twice
bad-line-start = a line starts with a seat's number, shuffle or lands, not "{ $word }"{ did-you-mean }
nearly-resign = "{ $word }" is not a move; did you mean "resign"?
missing-colon = the colon is missing; did you mean "{ $meant }"?
missing-seat = a move starts with its seat and a colon; did you mean "{ $meant }"?
no-move-starts-with = no legal move starts with "{ $text }"
bad-deal = a deal is a whole number from 0 to { $most }

## Whose line comes next

seat-numbered = seat { $number }
game-over = the game is already over
no-chance-here = nothing is left to chance here: a move by { $awaited } comes next
no-such-seat = this game has no seat { $number }
seat-is-out = seat { $number } is out of the game
out-of-turn = it is for { $awaited } to move, not seat { $number }
chance-comes-first = a "{ $heading }:" line must come first
place-late = "place" lines must come first, straight after the headers
bad-shuffle = a shuffle lists exactly the { $count } cards of its pile: { $faults-semicolons }
shuffle-repeats = { $card } is there too often
shuffle-adds = { $card } is not in this pile
shuffle-lacks =
    { $cards-count ->
        [one] { $cards } is missing
       *[other] { $cards } are missing
    }

## Players and house rules

wrong-players = { $game } is for { $allowed }, not { $players }
rule-given-twice = the house rule { $key } is given twice
no-house-rules = { $game } has no house rules

## For a game that has no words of its own for these

prompt-move = Choose your move.
prompt-go-on = Go on from "{ $draft }".
offer-notation = { $text-capital }
why-not = { $reason-capital }.
explain-by-chance = After "{ $text }" your chance of winning is about { $chance }.
final-standings = The game ends: { $standings }.
final-standing = { $seat } with { $standing }
final-standing-out = { $seat } out
