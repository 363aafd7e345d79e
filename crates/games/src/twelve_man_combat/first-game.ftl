### The steps of `web/first-game.toml`. Each must fit under its picture on a small phone.

twelve-guide-decks = You need two decks, one for { $first } and one for { $second }. Put the Jokers away. The decks never mix.
    .title = Two decks, no Jokers
twelve-guide-men =
    Take out your Jacks, Queens and Kings. { $men ->
        [12] Lay all twelve face up beside you.
       *[other] Lay { $men } of them face up beside you, and put the others away.
    } These are your men, and are never played. Lose them all and you lose the game.
    .title = Lay out your men
twelve-guide-pile = Your other 40 cards are the Aces and the 2s to 10s. Shuffle them, and lay them face down as your attack pile.
    .title = Shuffle the rest
twelve-guide-hand = Each of you draws five cards, and keeps them secret. Leave room between you for the cards that you will play: your combat pile.
    .title = Draw five
twelve-guide-open = Here is an example to watch. { $first } starts: draw a sixth card, and play one face up. The first card of the game may be any card.
    .title = Draw one, play one
twelve-guide-answer = { $second } draws, and must answer 7H with a 7, a heart or an Ace. 7D will do. Then { $first } must answer that, and so on.
    .title = Match the rank or the suit
twelve-guide-ace = Later, { $first } has no 3 and no club to answer 3C. But an Ace answers anything. After it, draw again and play any card at all.
    .title = An Ace is wild
twelve-guide-twin = { $first } follows the Ace with 10H, and { $second } holds the other 10H: its twin. Playing it kills one of { $first }'s men. You also lose a man if you have no card to play.
    .title = The same card kills
twelve-guide-fall = { $first } turns a man face down, puts hand and combat pile under the attack pile, and draws five. Then it is { $first }'s turn: draw a sixth, and answer 10H.
    .title = A man falls
twelve-guide-start = The screen says who starts. Play your cards without it until a man falls. Then tap "I lose a man" on your side, and it tells you what to do.
    .title = Lay the phone between you
