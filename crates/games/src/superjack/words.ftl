### The game, its house rules, and what lies on the table.

superjack = Superjack
    .pitch = Summon creatures, throw fireballs and stack four Jacks into a monster.
    .goal = Bring every opponent's health down to 0.
    .unit = health

## House rules

superjack-rule-first = Who starts
    .about = A contest of Rock–Paper–Scissors settles who starts, or seat 1 does.
    .contest = Rock–Paper–Scissors
    .seat-1 = Seat 1
superjack-rule-mulligan = Mulligan
    .about = Each player may shuffle their opening hand away once and draw another.
    .no = No
    .yes = Yes
superjack-rule-health = Starting health
    .about = The health that each player starts with.
superjack-rule-hand = Opening hand
    .about = How many cards each player starts with.
superjack-rule-first-draw = Draw in the first turn
    .about = Whether the starting player draws a card in the first turn.
    .yes = Yes
    .no = No
superjack-rule-timing = Quick actions
    .about = Quick actions are open at any move, or as printed: only Aces are, the rest wait for your own main phase or your one go in combat, and a Fireball cannot be answered.
    .full = All at any move
    .printed = Only Aces at any move
superjack-rule-stack-limit = New stacks wait to attack
    .about = Whether a stack that gained two or more Jacks this turn must wait a turn to attack.
    .yes = Yes
    .no = No
superjack-rule-cost-jack = Cost of a Jack
    .about = The energy that it takes to summon a Jack.
superjack-rule-cost-queen = Cost of a Queen
    .about = The energy that it takes to summon a Queen.
superjack-rule-cost-king = Cost of a King
    .about = The energy that it takes to summon a King.
superjack-rule-cost-ace = Cost of an Ace
    .about = The energy that it takes to cast an Ace, whichever way it is used.
superjack-rule-size-queen = Size of a Queen
    .about = The attack, and equally the health, of a Queen.
superjack-rule-size-king = Size of a King
    .about = The attack, and equally the health, of a King.
superjack-rule-size-ace = Size of an Ace
    .about = The attack, and equally the health, of an Ace.
superjack-rule-fireball-creature = Fireball damage to a creature
    .about = The damage that a Fireball deals to a creature.
superjack-rule-fireball-player = Fireball damage to a player
    .about = The damage that a Fireball deals to a player.
superjack-rule-mine = Energy from mining
    .about = The energy that sacrificing a 4 or a 5 gives.
superjack-rule-heal = Health from healing
    .about = The health that tapping a straight of three gives.
superjack-rule-gems-per-turn = Gems a turn
    .about = How many gems a player may put into play in one turn.
superjack-rule-later-cards = Cards for not starting
    .about = The extra cards that every player but the starter draws before the first turn.
superjack-rule-later-health = Health for not starting
    .about = The extra health that every player but the starter begins with.

## Marks, badges and links

superjack-marks =
    .tapped = tapped
    .untrained = untrained
    .charged = charged
    .attacking = attacking
    .blocked = blocked
    .blocking = blocking
    .wounded = wounded
    .doomed = doomed
    .superjack = superjack
    .stolen = stolen
    .stacked = stacked
    .paired = paired
    .next = next
    .targetless = targetless
superjack-badges =
    .cost = cost { $text }
    .strength = strength { $text }
    .role = role { $text }
    .damage = damage { $text }
    .stack = stack { $text }
    .spell = spell { $text }
    .red-energy = red energy { $text }
    .black-energy = black energy { $text }
    .incoming = incoming { $text }
    .picked = picked { $text }
    .showed = showed { $text }
    .turn = turn { $text }
    .drawn-in = drawn in { $text }
superjack-links =
    .attacks = { $from } attacks { $to }
    .blocks = { $from } blocks { $to }
    .targets = { $from } targets { $to }

## Names and counts

# Of energy or a gem.
superjack-colour =
    { $colour ->
        [red] red
       *[black] black
    }
superjack-sign =
    { $sign ->
        [rock] rock
        [paper] paper
       *[scissors] scissors
    }
superjack-in-secret = in secret
# A creature's attack and health, which are equal.
superjack-strength = { $strength }/{ $strength }
# A creature, called by its attack and health.
superjack-sized =
    { $size ->
        [8] an { $size }/{ $size }
       *[other] a { $size }/{ $size }
    }
superjack-quiet-turns =
    { $count ->
        [one] { $count } quiet turn
       *[other] { $count } quiet turns
    }
superjack-count-gems =
    { $count ->
        [one] { $count } { superjack-colour } gem
       *[other] { $count } { superjack-colour } gems
    }
superjack-count-jacks =
    { $count ->
        [one] { $count } Jack
       *[other] { $count } Jacks
    }
superjack-count-queens =
    { $count ->
        [one] { $count } Queen
       *[other] { $count } Queens
    }
superjack-count-kings =
    { $count ->
        [one] { $count } King
       *[other] { $count } Kings
    }
superjack-count-aces =
    { $count ->
        [one] { $count } Ace
       *[other] { $count } Aces
    }

## Phases

superjack-phase-dealing = Dealing
superjack-phase-contest = Who starts
superjack-phase-mulligans = Mulligans
superjack-phase-first-main = First main phase
superjack-phase-blocks = Blocks
superjack-phase-before-damage = Before damage
superjack-phase-order = Damage order
superjack-phase-second-main = Second main phase
superjack-phase-end = End step
superjack-phase-over = Game over

## Zones

superjack-zone-spells = Waiting spells
superjack-zone-creatures =
    { $seat-is ->
        [you] Your creatures
       *[other] { $seat }'s creatures
    }
superjack-zone-gems =
    { $seat-is ->
        [you] Your gems
       *[other] { $seat }'s gems
    }
superjack-zone-hand =
    { $seat-is ->
        [you] Your hand
       *[other] { $seat }'s hand
    }
superjack-zone-deck =
    { $seat-is ->
        [you] Your deck
       *[other] { $seat }'s deck
    }
superjack-zone-graveyard =
    { $seat-is ->
        [you] Your graveyard
       *[other] { $seat }'s graveyard
    }

## One short word on a card, for what it can do or what kind of spell it is

superjack-role-fireball = Fireball
superjack-role-mine = Mine
superjack-role-draw = Draw
superjack-role-stacks = Stacks
superjack-role-quick = Quick
superjack-spell-summon = Summon
superjack-spell-destroy = Destroy
superjack-spell-counter = Counter

## What a card is and does. $creature and $player are a Fireball's damage to each.

superjack-about-gem = A { superjack-colour } gem: in play it pays 1 { superjack-colour } energy each turn.
superjack-about-fireball-gem =
    { $instant ->
        [yes] { superjack-about-gem } Or sacrifice it for a Fireball, which nobody can answer: { $creature } damage to a creature, or { $player } to an opponent.
       *[no] { superjack-about-gem } Or sacrifice it for a Fireball: { $creature } damage to a creature, or { $player } to an opponent.
    }
superjack-about-mine-gem = { superjack-about-gem } Or sacrifice it to mine { $energy } energy for this turn.
superjack-about-draw-gem = { superjack-about-gem } Or sacrifice it to draw a card.
superjack-about-creature = A creature with { $size } attack and { $size } health, for { $cost } { superjack-colour } energy.
superjack-about-jack = { superjack-about-creature } Jacks stack: two are 2/2, three 4/4, and four the 8/8 Superjack.
superjack-about-ace = { superjack-about-creature } It can be cast at any move and attack at once, or destroy a gem, or counter an Ace.
superjack-about-stacked = Part of the stack that goes by { $card }.
superjack-about-paired = Half of a pair that strengthens { $card } until its player's next turn.

## A creature in play, and then a sentence for each of its states

superjack-about-in-play = A creature with { $size } attack and { $size } health.
superjack-about-superjack = The Superjack tramples: damage beyond its blockers hits the player.
superjack-about-tapped = Tapped: it cannot attack or block until its player's next turn.
superjack-about-untrained = Untrained: it can block, but not yet attack.
superjack-about-charged = Royal Charge: it may attack at once, and only its own rank can block it.
superjack-about-wounded = Its damage heals when the turn is over.
superjack-about-doomed = As things stand, it dies in this combat.

## A waiting spell

superjack-about-targetless = Its target is gone, so it will do nothing.
superjack-about-summon = Once everyone has passed, it enters as { $creature } creature.
superjack-about-destroy = Once everyone has passed, it destroys the gem that it is aimed at.
superjack-about-counter = Once everyone has passed, it cancels the Ace that it is aimed at.
superjack-about-fireball = Once everyone has passed, it deals { $creature } to a creature or { $player } to a player.

## The memory aid. $cards is a list of the counts above.

superjack-still-in-deck =
    { $seat-is ->
        [you] Still in your deck: { $cards }.
       *[other] Still in { $seat }'s deck: { $cards }.
    }
superjack-still-unseen =
    { $seat-is ->
        [you] Still in your hand and deck: { $cards }.
       *[other] Still in { $seat }'s hand and deck: { $cards }.
    }
