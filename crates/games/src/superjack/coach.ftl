### Reasons: what a move does, and why one is worse than another. "You" is the seat that moves, and "they" its rival.

superjack-faults =
    .opening = Opening hands
    .gems = Use of gems
    .summon = Summoning
    .attack = Attacks
    .block = Blocks
    .boost = Pairs and stacks
    .spell = Fireballs, Aces and removal
    .answer = Answers to spells

## Parts of the sentences below

superjack-when =
    { $later ->
        [yes] by the end of the next turn
       *[no] this turn
    }
superjack-gems-counted =
    { $count ->
        [one] { $count } gem
       *[other] { $count } gems
    }
superjack-one-pair = the untapped pair { $gems-spaced }
superjack-two-pairs = two untapped pairs, { $one-spaced } and { $other-spaced }
superjack-by-pairs = with { $pairs }
superjack-by-stacking = by stacking { $jacks }
superjack-by-both = by stacking { $jacks }, and with { $pairs }

## What is only likely. $by is the cards in sight that usually do it, and may be empty.

superjack-fact-defeat =
    { $by-count ->
        [0] With only { $health } health, you risk being put out { superjack-when }.
       *[other] With only { $health } health, you risk being put out by their { $by } { superjack-when }.
    }
superjack-fact-missed-win =
    { $by-count ->
        [0] They have only { $health } health, and you miss a chance to take it all { superjack-when }.
       *[other] They have only { $health } health, and you miss a chance to take it all { superjack-when } with your { $by }.
    }
superjack-fact-loss =
    { $by-count ->
        [0] After your move, you are likely to lose your { $own } { superjack-when }.
       *[other] After your move, you are likely to lose your { $own } to their { $by } { superjack-when }.
    }
superjack-fact-missed-kill =
    { $by-count ->
        [0] You miss a likely kill of their { $foe } { superjack-when }.
       *[other] You miss a likely kill: your { $by } could bring down their { $foe } { superjack-when }.
    }
superjack-fact-more-taken =
    { $by-count ->
        [0] After your move, you are likely to take about { $damage } more damage { superjack-when }, and you have { $health } health.
       *[other] After your move, their { $by } will probably deal you about { $damage } more damage { superjack-when }, and you have { $health } health.
    }
superjack-fact-less-dealt =
    { $by-count ->
        [0] You could probably deal about { $damage } more damage { superjack-when }, and they have { $health } health.
       *[other] Your { $by } could probably deal about { $damage } more damage { superjack-when }, and they have { $health } health.
    }
superjack-fact-missed-creature =
    { $later ->
        [yes] Your { $card } ({ superjack-strength }) could probably be in play by the end of the next turn, instead of waiting in your hand.
       *[no] You could summon { $card } ({ superjack-strength }) this turn, instead of leaving it idle in your hand.
    }

## Fights

superjack-fact-through =
    { $instead ->
        [0] You have { $health } health, and let { $damage } damage through when all of it could be stopped.
       *[other] You have { $health } health, and let { $damage } damage through when it could be { $instead }.
    }
superjack-fact-lethal-in-sight = This leaves you { $left } health, and they can take that too with their { $by }.
superjack-fact-saves = The block saves you only { $damage } of your { $health } health.
superjack-fact-duel-traded = In a fight as they stand, your { $own } and their { $foe } kill each other.
superjack-fact-duel-lost = In a fight as they stand, their { $foe } ({ $theirs }/{ $theirs }) kills your { $own } ({ $yours }/{ $yours }) and survives.
superjack-fact-duel-won = In a fight as they stand, your { $own } ({ $yours }/{ $yours }) kills their { $foe } ({ $theirs }/{ $theirs }) and survives.
superjack-fact-outgrown =
    { $kills ->
        [yes]
            { $lives ->
                [yes] They can make { $foe } { superjack-strength } { $how }. Then it kills your { $own } in a fight, and survives.
               *[no] They can make { $foe } { superjack-strength } { $how }. Then it kills your { $own } in a fight.
            }
       *[no] They can make { $foe } { superjack-strength } { $how }. Then it survives a fight with your { $own }.
    }
superjack-fact-outgrows-fireball = In answer they can make { $foe } { superjack-strength } { $how }, and then it survives the Fireball.
superjack-fact-can-block = Your { $own } could block their { $foe }.
superjack-fact-can-be-blocked = Their { $foe } can block your { $own }.
superjack-fact-unblockable = Nothing in play can block your { $attackers }, so you pass up an attack for { $damage } on their { $health } health.
superjack-fact-tapped =
    { $creatures-count ->
        [one] Attacking taps your { $creatures }, so it cannot block until your next turn.
       *[other] Attacking taps your { $creatures }, so they cannot block until your next turn.
    }
superjack-fact-stays-home = You keep { $creatures } at home, instead of attacking for { $damage }.
superjack-fact-no-raid = The next player has no creature in play to threaten your { $health } health.
superjack-fact-raid =
    { $blockers-count ->
        [0] Next turn their { $attackers } can attack for { $damage }, against your { $health } health and no blocker.
       *[other] Next turn their { $attackers } can attack for { $damage }, against your { $health } health and { $blockers } to block.
    }
superjack-fact-ready =
    { $attackers-count ->
        [0] You save your cards for your own turn, which you begin with { $gems } and no creature.
       *[other] You save your cards for your own turn, when you have { $gems } and { $attackers } can attack for { $damage }.
    }
superjack-fact-attack-first = You could attack with { $attackers } first, and still have { $gems } to use.
superjack-fact-unused = You hold back { $gems } from this combat.

## What a gem from the hand does

superjack-fact-pays = { $gem } gives you the { $cost } { superjack-colour } energy to pay for { $card } this turn.
superjack-fact-pays-if-mined =
    { $itself ->
        [yes] { $gem } can be mined for { $energy } energy, which lets you pay for { $card } this turn.
       *[no] With { $gem } in play, mining { $mined } lets you pay for { $card } this turn.
    }
superjack-fact-follows = Your hand has more of that colour to follow: { $gems }.
superjack-fact-charges = { $gem } lets you pay for { $card } with the run { $gems-spaced }: a Royal Charge, so it can attack at once.
superjack-fact-pairs = { $gem } makes a pair with your { $twin }, which can give a creature +1/+1 every turn.
superjack-fact-nears = { $gem } brings you to { superjack-count-gems }, toward the { $cost } that { $card } in your hand costs.
superjack-fact-straight =
    { $length ->
        [3] { $gem } makes the straight { $gems-spaced }, which can heal you every turn.
        [4] { $gem } makes the straight { $gems-spaced }, which can swap a card for a new one every turn.
        [5] { $gem } makes the straight { $gems-spaced }, which can revive a creature.
       *[other] { $gem } makes the straight { $gems-spaced }, which can steal a creature.
    }
superjack-fact-power =
    { $power ->
        [fireball] { $gem } brings you to { superjack-count-gems }, and can be sacrificed for a Fireball.
        [mine] { $gem } brings you to { superjack-count-gems }, and can be sacrificed to mine energy.
       *[draw] { $gem } brings you to { superjack-count-gems }, and can be sacrificed to draw a card.
    }
superjack-fact-not-so = { $gem } would not do that.
superjack-fact-no-gem = You leave a gem unplayed, and cannot make that up later: { $gem } would bring you to { superjack-count-gems }.

## What an action or a spell does. Each deed is a clause for the first two entries.

superjack-fact-does = { $deed-capital }.
superjack-fact-instead = With the better move, { $deed }.
superjack-deed-enters =
    { $quick ->
        [yes] { $card } comes in ({ superjack-strength }), ready to block or attack
       *[no] { $card } comes in ({ superjack-strength }), to block now and attack from your next turn
    }
superjack-deed-enters-charged = the run { $gems-spaced } gives { $card } ({ superjack-strength }) a Royal Charge: it can attack at once, and only its own rank can block it
superjack-deed-destroys-pair = { $ace } destroys { $gem }, which breaks its pair with { $twin }
superjack-deed-destroys =
    { $power ->
        [fireball] { $ace } destroys { $gem }, a possible Fireball, and leaves its player { superjack-count-gems }
       *[other] { $ace } destroys { $gem }, which leaves its player { superjack-count-gems }
    }
superjack-deed-counters = { $ace } counters { $other }, which then does nothing
superjack-deed-burns =
    { $left ->
        [0] a Fireball from { $gem } kills { $target } ({ superjack-strength })
       *[other] a Fireball from { $gem } wounds { $target }, which has { $left } health left until the turn ends
    }
superjack-deed-scorches = a Fireball from { $gem } takes { $damage } health, and leaves { $left }
superjack-deed-wins-by-fireball = a Fireball from { $gem } takes their last { $health } health, which wins the game unless they have an answer
superjack-deed-fizzles = { $card } has lost its target, and will do nothing
superjack-deed-mines =
    { $card-is ->
        [none] mining { $gem } brings you to { $energy } { superjack-colour } energy, which pays for nothing new in your hand
       *[other] mining { $gem } brings you to { $energy } { superjack-colour } energy, enough for { $card }
    }
superjack-deed-draws =
    { $deck ->
        [0] you sacrifice { $gem } and draw nothing, since your deck is empty
       *[other] sacrificing { $gem } draws a card, with a chance of { $creatures } in { $deck } that it is a creature
    }
superjack-deed-heals = tapping the straight { $gems-spaced } takes your health from { $health } to { $healed }, and you keep the gems
superjack-deed-researches =
    { $deck ->
        [0] tapping the straight { $gems-spaced } draws nothing, since your deck is empty
       *[other] tapping the straight { $gems-spaced } lets you draw a card and discard your worst
    }
superjack-deed-revives = your straight brings back { $creature } ({ superjack-strength }), at the price of { $losing }
superjack-deed-steals = your straight steals their { $foe }, at the price of { $losing }
superjack-deed-equips = the pair { $gems-spaced } makes your { $own } { superjack-strength } until your next turn
superjack-deed-stacks =
    { $rests ->
        [yes] stacking { $top } on { $bottom } makes one { superjack-strength }, which cannot attack this turn
       *[no] stacking { $top } on { $bottom } makes one { superjack-strength } in place of two creatures, since each Jack in a stack doubles it
    }
superjack-deed-sacrifices = a Royal Sacrifice destroys { $target }, at the price of your { $jack }

## What it costs

superjack-fact-gem-lost =
    { $card-is ->
        [none] The price is { $gem } and its energy, gone for good. That leaves you { superjack-count-gems }.
       *[other] The price is { $gem }, gone for good. That leaves you { superjack-count-gems }, and { $card } in your hand costs { $cost }.
    }
superjack-fact-pair-lost = The price is { $gem }, gone for good, and with it its pair with { $twin }, worth +1/+1 every turn.
superjack-fact-lost-anyway = Their Ace is about to destroy your { $gem }, so using it first costs you nothing.
superjack-fact-pair-tapped = Your move taps into the pair { $gems-spaced }, which then cannot give +1/+1 until your next turn.
superjack-fact-pair-spent = Equipping taps { $gems } until your next turn, so you cannot keep them to answer a spell or to pay for a card.
superjack-fact-ace-spent = That uses up your { $ace }, which could have been a creature.
superjack-fact-short = Your move leaves { $energy } { superjack-colour } energy, and { $card } costs { $cost }.
superjack-fact-exposed = Your { $card } is small enough to die to a Fireball from their { $gem }.
superjack-fact-held = You keep { $card } ({ superjack-strength }) in your hand, though you can pay for it.
superjack-fact-idle = You have { $gems } in play, and nothing in your hand that you can pay for.
superjack-fact-free-now = Your gems untap as your turn begins, so tapping them now is free.

## The hand

superjack-fact-hand =
    { $keeps ->
        [yes] You keep a hand with gems in { $gems } of { $cards } cards. A new one has { $usual } on average.
       *[no] You give up a hand with gems in { $gems } of { $cards } cards. A new one has { $usual } on average.
    }
superjack-fact-unfunded = This one has no gem of the colour to pay for { $cards }.
superjack-fact-discards-creature = Discarding { $card } gives up a creature ({ superjack-strength }) that costs { $cost }, when you have { superjack-count-gems } in play.
superjack-fact-discards-gem = Discarding { $gem } gives up a gem, when you have { superjack-count-gems } in play.
superjack-fact-cheapest = The cheapest creature in this one, { $card }, costs { $cost }, and the hand has { superjack-count-gems }.
superjack-fact-any-sign = No sign is better than another, so pick at random.
