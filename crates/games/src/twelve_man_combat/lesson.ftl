## Chapter: Answer the card

twelve-lesson-answering = Answer the card
twelve-lesson-men = These Jacks, Queens and Kings are your twelve men. Your opponent has twelve too. Whoever loses them all loses the game.
twelve-lesson-opening = Each of you has a deck of your own, the attack pile. Each turn you draw a sixth card from it, then play one. The first can be any card: play 7H.
    .wrong = Any card may open a real game. For now, play 7H.
    .done = Your opponent answered with 7D, a card of the same rank.
twelve-lesson-rank-or-suit = Now you must answer 7D with the same rank or the same suit. Find the card that does.
    .done = 3D is a diamond, like 7D. Your opponent answers with another 3.
twelve-lesson-ace = You have no 3 and no club. But you have just drawn an Ace, and an Ace answers anything.
    .done = An Ace also gives you another go: you draw again.
twelve-lesson-after-ace = After an Ace you may play any card at all. Try 10H.
    .wrong = That is allowed too. For now, play 10H and see what happens.
    .done = Your opponent played the twin of your card: the same rank and suit, from their own deck. That kills one of your men.
twelve-lesson-regroup = When you lose a man, your hand and played cards go under your attack pile, and you draw a new hand. Then it is your turn to answer.

## Chapter: Make their men fall

twelve-lesson-attacking = Make their men fall
twelve-lesson-twin = In this short game each side has two men. Your opponent played 4H. You have two answers, and one of them kills.
    .wrong = That answers the card, but only its twin kills: the same rank and the same suit.
    .done = One down. Your opponent drew a new hand, and had to answer your 4H.
twelve-lesson-no-answer = A man also falls when a player has no answer. Suppose you know that your opponent has no hearts, no 8s and no Aces, but does have a 3 and some diamonds. Win the game.
    .wrong = Your opponent has a 3 and some diamonds, and could answer that.
    .done = No answer to 8H, and the last man falls.
twelve-lesson-advice = Keep your Aces and a mix of suits, so that you always have an answer. And nothing is ever reshuffled: cards come back in the order they went under, so remember what you can.

## The coach

twelve-coach-kill = The twin of the card to answer kills a man. A card is safe from that while its twin lies among the cards that your opponent has played.
twelve-coach-fall = Whoever loses a man draws a new hand and moves next. If there is a card to answer and that hand cannot, another man falls.
twelve-coach-lead = At this table, whoever loses a man has no card to answer: any card may be played, and none kills.
twelve-coach-ace = An Ace answers anything and gives another go, to choose what must be answered next. It is often worth saving.
twelve-coach-play = Each card must match the opponent's last one in rank or suit, or be an Ace.
twelve-coach-regroup = When a man falls, that player's cards go under their attack pile unshuffled, and come back in the same order.
twelve-coach-mix = At this table, a loser's cards are shuffled before they go under. You can know which come back last, but not in what order.
twelve-coach-recycle = When an attack pile runs out, that player's played cards are turned over and drawn again in the same order.

## Puzzles

twelve-puzzle-best = Few men are left. Which card is best?
