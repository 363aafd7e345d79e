### The steps of `web/first-game.toml`. Each must fit under its picture on a small phone.

commander-guide-jokers = You need one deck of 52 cards between you. Put the Jokers away, and shuffle the rest.
    .title = Take out the Jokers
commander-guide-deal =
    Deal face down. { $own_cards ->
        [seen] You may look at your own cards at any time.
       *[hidden] Nobody looks, not even at their own.
    } { $players ->
        [2] Put the other 26 away unseen.
        [3] Put the other 13 away unseen.
       *[other] That is the whole deck.
    } Each player will build a pyramid, facing the middle.
    .title = Deal thirteen each
commander-guide-pyramid = Put one card nearest you: your Commander. In front of it lay rows of two, three, three and four, each overlapping the last. Lose your Commander and you are out.
    .title = Lay your pyramid
commander-guide-covered = A card covers those that it overlaps. At the start only 1 to 4 are uncovered. The screen numbers your cards in the same way.
    .title = The front row is uncovered
commander-guide-attack = Here is an example to watch. { $first } chooses one of their own uncovered cards, and an uncovered card of { $second }'s to attack with it.
    .title = Choose two cards
commander-guide-reveal = The higher rank wins, whatever the suits, and Aces are high. KH beats 4C, so 4C leaves the game. The King goes face down again: remember it!
    .title = Turn both up
commander-guide-half = { $second }'s card 5 is now half covered. It can be attacked, but it cannot attack until card 2 is gone too. The turn passes clockwise, whoever won.
    .title = The way opens
commander-guide-tie = { $second } attacks, and two nines meet. Both stay face up. Each player secretly picks another of their own cards, next to their nine.
    .title = A tie
commander-guide-settle = JC beats 6D, so { $second } loses both cards that were shown. Play goes on like this until only one Commander is left.
    .title = The picks settle it
commander-guide-start = Each of you has a pyramid on the screen. Tap the two cards of a battle, turn up the real ones, and tap whose is higher. The screen shows what may attack next.
    .title = Lay the phone among you
