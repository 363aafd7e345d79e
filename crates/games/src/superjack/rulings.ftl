### The questions of `web/rulings.toml`. Nobody reads `.words` or the synonyms: they are what people may type.

superjack-ruling-costs = What does each creature cost?
    .words = Jack, Queen, King, price, strength, stats
superjack-ruling-new-attack = Can a creature attack in the turn that it is summoned?
    .words = new, untrained, immediately, straight away, sickness
superjack-ruling-new-block = Can a new creature block?
    .words = untrained, just summoned
superjack-ruling-tapped-block = Can a tapped creature block?
    .words = attacked, sideways
superjack-ruling-gang = Can two creatures block one attacker?
    .words = several, gang, together, order, share damage
superjack-ruling-block-two = Can a creature block a second attacker?
    .words = single
superjack-ruling-block-taps = Does blocking tap a creature?
    .words = sideways
superjack-ruling-attack-creature = Can I attack a creature, or two players at once?
    .words = target, choose, split, directly
superjack-ruling-damage = How is combat damage dealt?
    .words = fight, dies, kill, unblocked
superjack-ruling-heals = Does damage stay on a creature?
    .words = heal, wound, hurt, recover, next turn
superjack-ruling-blocker-gone = Does my attack go through if its blocker is removed?
    .words = gone, dead, destroyed
superjack-ruling-attack-twice = Can I attack twice in a turn?
    .words = again, second combat
superjack-ruling-two-gems = Can I play two gems in a turn?
    .words = second, extra, limit
superjack-ruling-new-gem = Can I use a gem in the turn that I play it?
    .words = new, immediately, straight away
superjack-ruling-colours = Can I pay with gems of the other colour?
    .words = mix, red, black, suit, summon
superjack-ruling-gem-worth = Is a higher gem worth more energy?
    .words = number, value, seven
superjack-ruling-charge = What is a Royal Charge?
    .words = consecutive, run, haste
superjack-ruling-block-charge = Can a King block a charging Queen?
    .words = rank, different, Royal Charge
superjack-ruling-when = Can I take quick actions in an opponent's turn?
    .words = instant, anytime, timing, defend, Fireball, pair
superjack-ruling-tapped-gem = Can I sacrifice a tapped gem, or one from my hand?
    .words = used, spent
superjack-ruling-fireball = What does a Fireball do?
    .words = 2, 3, sacrifice, burn, myself
superjack-ruling-mine = What does mining do?
    .words = 4, 5, sacrifice, energy, keep
superjack-ruling-draw = How do I draw an extra card?
    .words = 6, 7, sacrifice, more
superjack-ruling-straights = What does a straight do?
    .words = run, sequence, combo
superjack-ruling-heal = Can I heal above 20?
    .words = gain, life, maximum, cap, three
superjack-ruling-revive = Can I bring a creature back from my graveyard?
    .words = revive, resurrect, dead, five
superjack-ruling-steal = Can I steal a creature?
    .words = take, control, six
superjack-ruling-pair = What does a pair do?
    .words = equip, buff, attach, boost, colour, opponent
superjack-ruling-pairs = Can a creature hold three pairs?
    .words = four of a kind, limit, maximum
superjack-ruling-stack = Can I stack red and black Jacks?
    .words = colour, combine, merge, unstack, split
superjack-ruling-new-stack = Can a stack attack after gaining two Jacks this turn?
    .words = wait, new, immediately
superjack-ruling-trample = What does the Superjack do?
    .words = trample, excess, extra damage, four Jacks
superjack-ruling-royal = What is a Royal Sacrifice?
    .words = destroy, Jack, Queen, King
superjack-ruling-ace = What can an Ace do?
    .words = magic, destroy gem, free
superjack-ruling-counter = Can an Ace counter a Fireball or a King?
    .words = cancel, stop
superjack-ruling-respond = Can I answer a Fireball, and save my creature?
    .words = respond, react, spell, order
superjack-ruling-empty-deck = Do I lose when my deck runs out?
    .words = shuffle, deck out
superjack-ruling-hand-limit = Is there a limit to my hand?
    .words = size, maximum, discard
superjack-ruling-first = Does whoever starts draw a card?
    .words = first turn, who
superjack-ruling-mulligan = Can I swap a bad opening hand?
    .words = mulligan, redraw, no gems
superjack-ruling-eights = Are the 8s, 9s and 10s used?
    .words = 8, 9, 10, Jokers, deck, share, take out
superjack-ruling-win = How do I win?
    .words = goal, end, out, lose
superjack-ruling-graveyard = Can I look through a graveyard?
    .words = discard pile, dead
superjack-ruling-start = Who starts?
    .words = rock, paper, scissors
superjack-ruling-tie = Can the game end in a tie?
    .words = drawn, forever, endless

superjack-ruling-synonyms =
    gem, mana, land, energy
    creature, monster, minion
    summon, cast
    block, blocker, defend
    attack, attacker
    health, life, hp
    tap, tapped, sideways
    straight, run, sequence
    sacrifice, sac
    graveyard, discard pile
