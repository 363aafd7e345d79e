### For people with real cards: the steps of a first game, and "Can I…?". Each game's own words come with its handout.

handout-not-loaded = this did not load, so check the connection and try again

## A first game

first-game = How to set up and play
first-game-part =
    .setup = Set-up
    .round = An example
    .start = Your game
first-game-place = { $part } · { $number } of { $count }
first-game-skip = Skip
first-game-back = Back
first-game-next = Next
first-game-done = Start playing
first-game-again = Try again
first-game-house = At your table, these differ from the standard game.
    .title = Your house rules

## Rulings

rulings-title = Can I…?
rulings-field = Type a word or two
rulings-none = Nothing has those words. Try others, or look through these questions.
rulings-count =
    { $count ->
        [one] { $count } answer
       *[other] { $count } answers
    }
rulings-answer =
    .yes = Yes
    .no = No
rulings-source =
    .rulebook = Rulebook:
    .designer = Designer:
    .ruling = Our ruling:
rulings-side =
    .near = You
    .far = Opponent
rulings-house = A house rule at your table changes what follows. { $setting }. { $about }
rulings-read = Read it in the rules
rulings-folds =
    .open = Unfold all
    .close = Fold up again

# Nobody reads these: they tell the search how the language works, so write them afresh and do not translate them.
# Case and accents never matter. A line of synonyms has words and phrases with one meaning, in any game.
# Fillers help to rank the answers, but find none beside a word that tells more.
rulings-vocabulary =
    .endings = s es d ed ped ing ping ning er ers e
    .ignored = a an the i im me my we our you your he she his her it its they their them is are am be was do does did can could may should would will to of in on at by for with from as that this these there if and or so when what whats how happens allowed ok okay have has got get please
    .fillers = who whos whom which where why card cards game games player players play go goes one any not no just up about
    .synonyms =
        j, jack, knave
        q, queen
        k, king
        joker, jester
        face card, face cards, court, picture card, picture cards, royals
        2, two, double, both
        3, three
        4, four
        5, five
        6, six
        7, seven
        8, eight
        9, nine
        10, ten
        colour, color
        opponent, rival, other player
        start, begin, go first, goes first, play first, plays first, throws first, first player
        win, won, winner, victory, game over
        lose, lost, losing, loser
        look, see, peek, check
        pass, skip
        must, have to, forced
        empty, run out, runs out, ran out, out of cards, no cards
        same, equal, identical, match
        tie, tied, stalemate
        rank, number, value
        shuffle, reshuffle, mix
        deck, pack
        several, many, multiple, more than one
        myself, yourself, self, own
