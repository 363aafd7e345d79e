### What Rust and the pages both use.

# A number, a card, notation or a user's text, alone.
plain = { $value }
sentences = { $sentences-sentences }
# What stands between the items of a list: `$cards-commas`.
separator =
    .commas = {", "}
    .semicolons = {"; "}
    .spaced = {" "}
    .sentences = {" "}
percent = { $number }%

## Names

# A seat that is the reader's, inside a sentence.
name-you = you
name-missing = Player { $number }
name-removed = Removed player
name-bot =
    { $level ->
        [random] Random
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }{ $suffix } bot
name-level = Level { $level } bot
# A bot that appears as a court card.
name-figure =
    { $figure-ranked } of { $figure-suit ->
        [clubs] Clubs
        [diamonds] Diamonds
        [hearts] Hearts
       *[spades] Spades
    }
# The second of two bots of one level.
name-numbered = { $name } { $number }
# A person who has given a name like one of those above.
name-lookalike = { $name } (person)

## Cards

# A card in words. Each attribute is a facet of any card: `$card-ranked` is "Queen".
card =
    { $rank ->
        [joker] joker
       *[other] { card.spoken-rank } of { suits }
    }
    .spoken-rank =
        { $rank ->
            [ace] ace
            [king] king
            [queen] queen
            [jack] jack
            [two] two
            [three] three
            [four] four
            [five] five
            [six] six
            [seven] seven
            [eight] eight
            [nine] nine
           *[ten] ten
        }
    .ranked = { rank }
    .suited = { suit }
    .suited-many = { suits }
rank =
    { $rank ->
        [joker] Joker
        [ace] Ace
        [king] King
        [queen] Queen
        [jack] Jack
        [two] 2
        [three] 3
        [four] 4
        [five] 5
        [six] 6
        [seven] 7
        [eight] 8
        [nine] 9
       *[ten] 10
    }
suit =
    { $suit ->
        [clubs] club
        [diamonds] diamond
        [hearts] heart
       *[spades] spade
    }
suits =
    { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }
# What stands in a card's corner. Write each as a literal.
card-index =
    .A = {"A"}
    .K = {"K"}
    .Q = {"Q"}
    .J = {"J"}
card-count =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }

## Any game

standing = { $count } { $unit }
players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
players-range = { $least }–{ $most } players
rule-setting = { $rule }: { $value }
rule-value-all = All
