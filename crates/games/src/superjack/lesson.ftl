### The lesson, the coach and the puzzles.

## Gems and creatures

superjack-chapter-gems = Gems and creatures
superjack-lesson-goal = You and your opponent each have a deck and 20 health. Bring their health down to 0 and you win.
superjack-lesson-first-gem = Cards from 2 to 7 are gems, which pay for everything else. The word on each is a second use, which comes later. You may play one gem a turn: choose 3H.
    .wrong = Start with 3H.
    .done = A gem stays in play, and gives 1 energy of its colour every turn.
superjack-lesson-cost = Jacks, Queens, Kings and Aces are creatures, which fight. The gold disc shows that your red Jack costs 2 red energy. You have only 1, so end your turn.
    .wrong = Keep your gem, and end the turn.
    .done = Your opponent played a gem too. Each turn starts with drawing a card.
superjack-lesson-second-gem = Play your second red gem.
    .wrong = A black gem cannot pay for a red Jack. Play 6D.
superjack-lesson-summon = Now choose the Jack in your hand to summon it.
    .wrong = Choose JH in your hand.
    .done = The gems that paid are tilted to show that they are used, or “tapped”. They are ready again at the start of your next turn.
superjack-lesson-untrained = A new creature is untrained, and cannot attack until your next turn. End this one.
    .wrong = Keep your gems, and end the turn.
superjack-lesson-attack = The Jack is ready. It is a 1/1: it deals 1 damage, and 1 damage kills it. Attack with it.
    .wrong = Attack with the Jack first.
    .done = Nothing blocked, so your opponent lost 1 health. Queens are 2/2 for 4 energy, and Kings are 3/3 for 5.
superjack-lesson-turn-bar = The bar across the table follows a turn. In Main you play cards and attack. Blocks and Damage settle the fight, Second main lets you play more, and End is everyone's last chance to act.

## Blocking

superjack-chapter-blocking = Blocking
superjack-lesson-block = A Jack attacks you. Any untapped creature can block it, and then the two deal their damage to each other instead. Block with your Queen.
    .wrong = Choose your Queen, and then confirm the block.
superjack-lesson-go = After blocks, each player has a go at quick actions, which later chapters show. You need none here, so pass.
    .wrong = The Queen wins this fight unaided. Pass.
    .done = The 2/2 Queen killed the 1/1 Jack. Her own damage heals when the turn is over.
superjack-lesson-double-block = Several creatures may block one attacker. This King has 3 health, and your Queen and Jack deal 3 between them. Block with both.
    .wrong = Either one alone dies for nothing. Choose both, and then confirm.
    .done = The King fell, but his 3 damage was enough for both blockers. Check the preview before you block.
superjack-lesson-order = Now your Queen is blocked by a Queen and a Jack. Her 2 damage goes to them in the order that you choose. Strike the Queen first.
    .wrong = That kills only the Jack. Choose the Queen first.
    .done = One more thing: attacking taps a creature, so it cannot block until after your next turn begins.

## Sacrificing gems

superjack-chapter-sacrifices = Sacrificing gems
superjack-lesson-fireball = A gem that is not tapped can be sacrificed for a power: it goes to your graveyard, the pile of spent cards. A 2 or 3 is a Fireball, which deals 2 damage to a creature. Choose 2S, and then the enemy Queen.
    .wrong = Throw a Fireball at the Queen.
    .done = A Fireball is a spell: it waits until your opponent has had a chance to answer. It can also deal 1 damage to a player.
superjack-lesson-mine = Your King costs 5 red energy, and you have three red gems. A 4 or 5 can be sacrificed to mine 3 energy, which lasts this turn. Mine 4H.
    .wrong = Choose 4H to mine it.
superjack-lesson-spend-mined = Your two remaining red gems and 3 mined energy make 5. Summon the King.
    .wrong = Choose KH in your hand.
superjack-lesson-draw = A 6 or 7 can be sacrificed to draw a card. Use 6C.
    .wrong = Choose 6C.
    .done = These are quick actions: you may take them whenever it is your move, even in another player's turn. That is enough for a first game, in which a coach explains the rest.

## The Royal Charge

superjack-chapter-charge = The Royal Charge
superjack-lesson-pay-in-a-run = Pay for a creature with gems of consecutive ranks, and it gets a Royal Charge. Your gems are 4, 5, 6 and 7, all red. Summon the Queen.
    .wrong = Choose QH in your hand.
    .done = When it helps, the table picks such gems for you.
superjack-lesson-charged-attack = A charged creature may attack at once, and only its own rank can block it. Those Jacks cannot stop a Queen. Attack.
    .wrong = Attack with the Queen.
    .done = The charge lasts only for the turn in which the creature arrives.

## Pairs

superjack-chapter-pairs = Pairs
superjack-lesson-equip = Your Jack is blocked by a Jack, and both are about to die. But two gems of one rank and colour are a pair, which gives +1/+1. Choose Equip a pair, then your Jack, then a 6.
    .wrong = Equip the Jack with your pair of sixes.
superjack-lesson-win-the-fight = Your Jack is now 2/2. Pass, and let the damage be dealt.
    .wrong = Pass.
    .done = You won the fight and lost nothing. The pair comes off, untapped, at the start of your next turn.
superjack-lesson-answer = A Fireball is flying at your Queen. Before a spell takes effect, you may answer it. Equip her with a pair, of either colour.
    .wrong = Choose Equip a pair, then the Queen, then a 5.
superjack-lesson-survive = At 3/3 she survives 2 damage. Pass.
    .wrong = She is safe already. Pass.
    .done = A creature can hold two pairs. Two pairs of the same rank, like your four fives, give +3/+3.

## Aces

superjack-chapter-aces = Aces
superjack-lesson-cast = An Ace costs 3 and is quick: you can play it, or “cast” it, in anyone's turn. A Jack attacks and you have no blocker, so choose your Ace and summon it.
    .wrong = Choose AH, and then Summon.
    .done = An Ace is a 1/1 that is never untrained: in your own turn it could attack at once.
superjack-lesson-ace-blocks = Block the Jack with it.
    .wrong = Choose the Ace, and then confirm the block.
superjack-lesson-destroy = An Ace can be spent to destroy a gem instead. Your opponent has a pair of sevens. Choose your Ace, then Destroy a gem, and break the pair.
    .wrong = Choose the Ace, then Destroy a gem, then a 7.
superjack-lesson-counter = Now their Ace is aimed at your gem. An Ace's third use is to counter another Ace. Choose yours, and then Counter.
    .wrong = Choose AH, and then Counter.
    .done = The newest spell is settled first, so yours cancelled theirs. Both Aces went to the graveyard.

## Short straights

superjack-chapter-short-straights = Short straights
superjack-lesson-heal = Gems of one colour with consecutive ranks, like 2, 3 and 4, are a straight. Using a straight of three gains 1 health. Choose Heal, and use the black gems.
    .wrong = Heal with 2C, 3S and 4C, and keep the red gems for the next step.
superjack-lesson-research = A straight of four is for research: you draw a card and then discard one. Choose Research.
    .wrong = Choose Research, with the four red gems.
superjack-lesson-discard = You drew a King. Discard the gem, since you have plenty.
    .wrong = Choose 2S.
    .done = A straight keeps its gems, so the best time for one is just before your turn, when they are about to be ready again. In a game, switch on “As a rival's turn ends” to be asked then.

## Long straights

superjack-chapter-long-straights = Long straights
superjack-lesson-revive = A Fireball killed your Queen. A straight of five revives a creature from your graveyard, at the price of one of its gems. Choose Revive, and then the Queen.
    .wrong = Choose Revive, then QH, then the gems.
    .done = She is back, untrained.
superjack-lesson-steal = All six ranks of one colour steal a creature, again for one of the gems. Choose Steal, and take the King.
    .wrong = Choose Steal, then KS, then the gems.
    .done = He is yours for good, and can attack from your next turn.

## The Superjack

superjack-chapter-superjack = The Superjack
superjack-lesson-stack = Jacks stack, for good and for free. Two make a 2/2 and three a 4/4. Choose Stack Jacks, and put JD on JH.
    .wrong = Choose Stack Jacks, then JD, then JH.
superjack-lesson-third-jack = Put JS on the stack too.
    .wrong = Choose Stack Jacks, then JS, then JH.
superjack-lesson-stack-waits = You have added two Jacks to the stack in this turn, so it must wait a turn to attack. End this one.
    .wrong = Keep the last Jack for next turn, and end this one.
superjack-lesson-fourth-jack = Gaining just one is fine. Add the fourth Jack.
    .wrong = Put JC on top. The other way round, the stack gains three cards and cannot attack.
superjack-lesson-trample = This is the Superjack: an 8/8 that tramples, so damage beyond its blockers hits the player. Your opponent has 6 health. Attack.
    .wrong = Attack with the Superjack.
    .done = The Queen soaked up 2, and the other 6 won the game.

## The Royal Sacrifice

superjack-chapter-royal = The Royal Sacrifice
superjack-lesson-sacrifice-the-jack = Three stacked Jacks attack you. You have an untapped Jack, Queen and King of one colour, who can destroy any creature for the life of the Jack. Choose Royal Sacrifice, then the three, and then the stack.
    .wrong = Aim the Royal Sacrifice at the stack of Jacks.
    .done = The whole stack is gone. You have now met every card and combination, and any card explains itself if you hover over it or hold it.

## The coach

superjack-coach-charge = A creature paid for with consecutive gems has a Royal Charge: it may attack at once, and only its own rank can block it.
superjack-coach-gem = Play a gem every turn if you can. Red gems pay for red creatures, and black for black.
superjack-coach-summon = A new creature can block at once, but attacks only from its player's next turn, unless it is an Ace.
superjack-coach-attack = Attackers are tapped, so they cannot block until their player's next turn.
superjack-coach-block = A blocked attacker and its blockers damage each other. First, both players get a go at quick actions.
superjack-coach-wound = Damage on a creature that survives heals when the turn is over.
superjack-coach-fireball = A Fireball waits for answers. A pair can make its target big enough to survive.
superjack-coach-instant-fireball = With the printed timing a Fireball hits at once, and nobody can answer it. Throw yours in your main phase or your go in combat.
superjack-coach-mine = Mined energy lasts only until this turn is over.
superjack-coach-sacrifice = A 6 or 7 in play can be traded for a new card.
superjack-coach-ace = Whenever an Ace is played, it first waits for answers, so another Ace can counter it.
superjack-coach-destroy = An Ace can destroy a gem. If that gem is untapped, its player can still spend it on an answer.
superjack-coach-counter = The newest spell is settled first, so a counter beats the Ace before it.
superjack-coach-equip = A pair gives +1/+1 until its player's next turn.
superjack-coach-stack = Stacked Jacks are one creature: 2/2, then 4/4, then the 8/8 Superjack.
superjack-coach-heal = A straight of three in one colour gains health, and keeps its gems.
superjack-coach-research = A straight of four draws a card and then discards one.
superjack-coach-revive = A straight of five brings a creature back, for one of its gems.
superjack-coach-steal = A straight of six takes a creature for good, for one of its gems.
superjack-coach-royal = A Jack, Queen and King of one colour can destroy any creature, for the life of the Jack.

## Puzzles

superjack-puzzle-win = Win this turn.
superjack-puzzle-block = You are attacked. What is your best answer?
superjack-puzzle-attack = Should you attack, and with what? Find the best move.
superjack-puzzle-gems = Make the most of your gems. Find the best move.
