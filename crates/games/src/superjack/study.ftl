### What the lab counts. A name is a plural noun that can stand inside a sentence.

## Measures

superjack-study-summons = summons
    .about = Creatures that came into play from the hand.
superjack-study-royal-charges = Royal Charges
    .about = Creatures that came into play with a Royal Charge.
superjack-study-fireballs = Fireballs
    .about = Fireballs cast, at creatures or players.
superjack-study-ace-spells = Ace spells
    .about = Aces cast to destroy a gem or to counter.
superjack-study-pairs = pairs
    .about = Pairs attached to creatures.
superjack-study-straights = straights
    .about = Straights tapped to heal, research, revive or steal.
superjack-study-superjacks = Superjacks
    .about = Stacks that reached four Jacks.
superjack-study-royal-sacrifices = Royal Sacrifices
    .about = Creatures destroyed by a Jack, Queen and King.
superjack-study-first-turns = first turns
    .about = One for the player who starts.
superjack-study-turns = turns
    .about = Turns begun.

## Kinds of opening card

superjack-study-gems = gems
    .about = 2s to 7s.
superjack-study-creatures = creatures
    .about = Jacks, Queens, Kings and Aces.

## Kinds of move that a bot can do without

superjack-study-move-jack-summons = Jack summons
    .about = Summoning a Jack from the hand.
superjack-study-move-queen-summons = Queen summons
    .about = Summoning a Queen from the hand.
superjack-study-move-king-summons = King summons
    .about = Summoning a King from the hand.
superjack-study-move-ace-summons = Ace summons
    .about = Casting an Ace as a creature.
superjack-study-move-aces-that-destroy = Aces that destroy
    .about = Casting an Ace to destroy a gem.
superjack-study-move-aces-that-counter = Aces that counter
    .about = Casting an Ace to counter another.
superjack-study-move-fireballs-at-creatures = Fireballs at creatures
    .about = Sacrificing a 2 or a 3 to damage a creature.
superjack-study-move-fireballs-at-players = Fireballs at players
    .about = Sacrificing a 2 or a 3 to damage an opponent.
superjack-study-move-mined-gems = mined gems
    .about = Sacrificing a 4 or a 5 for energy.
superjack-study-move-gems-traded-for-cards = gems traded for cards
    .about = Sacrificing a 6 or a 7 to draw.
superjack-study-move-heals = heals
    .about = Tapping a straight of three for health.
superjack-study-move-researches = researches
    .about = Tapping a straight of four to draw and discard.
superjack-study-move-revivals = revivals
    .about = Tapping a straight of five to bring a creature back.
superjack-study-move-steals = steals
    .about = Tapping a straight of six to take a creature.
superjack-study-move-pairs = pairs
    .about = Attaching a pair to a creature.
superjack-study-move-stacks = stacks
    .about = Putting one Jack on another.
superjack-study-move-royal-sacrifices = Royal Sacrifices
    .about = Destroying a creature with a Jack, Queen and King.
superjack-study-move-royal-charges = Royal Charges
    .about = Attacking with a creature that could not yet attack without its Royal Charge.
superjack-study-move-attacks = attacks
    .about = Attacking with any creature.
superjack-study-move-blocks = blocks
    .about = Blocking with any creature.

## Endings

superjack-study-stalled = 40 turns without progress
superjack-study-last-in = last player in
