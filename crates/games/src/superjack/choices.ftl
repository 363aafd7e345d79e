### What a player is asked and offered, what would come of each move, and why a bot would make it.

## The first question of a move. $aces is yes when only an Ace may be played now.

superjack-ask-pick = Rock, paper or scissors, for who starts?
superjack-ask-mulligan = Keep this hand, or shuffle it away for another?
superjack-ask-discard = Choose a card in your hand to discard it.
superjack-ask-end = End your turn when you are ready.
# $options is one or more of the entries `superjack-may-…`.
superjack-ask-main = You may { $options-commas } or end your turn.
superjack-may-play-gem = play a gem
superjack-may-summon = summon
superjack-may-sacrifice = sacrifice
superjack-may-choose-attackers = attack
superjack-may-choose-defender = choose whom to attack
superjack-under-attack =
    { $attacker-is ->
        [you] You attack.
       *[other] { $attacker } attacks you.
    }
superjack-ask-no-blocker = You have nothing that can block.
superjack-ask-blockers = Choose your creatures to block { $card }.
superjack-ask-attacker-to-block = To block, choose an attacker and then your blocker.
superjack-ask-go = Before damage is dealt, take a quick action or pass.
superjack-ask-only-go = This is your only go before damage is dealt. Take any quick actions, then pass.
superjack-turn-is-ending =
    { $seat-is ->
        [you] Your turn is ending.
       *[other] { $seat }'s turn is ending.
    }
superjack-ask-end-step =
    { $aces ->
        [yes] Cast an Ace or pass.
       *[no] Take a quick action or pass.
    }
superjack-ask-answer =
    { $aces ->
        [yes] Answer with an Ace, or pass.
       *[no] Answer with a quick action, or pass.
    }

## The spell to be answered. Its caster is never the one who is asked.

superjack-waiting-targetless = { $caster }'s { $card } has lost its target.
superjack-waiting-summon = { $caster }'s { $card } is about to come into play.
superjack-waiting-destroy =
    { $owner-is ->
        [you] { $caster }'s { $card } is about to destroy your { $gem }.
       *[other] { $caster }'s { $card } is about to destroy { $owner }'s { $gem }.
    }
superjack-waiting-counter = { $caster }'s { $card } is about to counter the Ace before it.
superjack-waiting-fireball-player =
    { $target-is ->
        [you] { $caster }'s { $card } is a Fireball at you.
       *[other] { $caster }'s { $card } is a Fireball at { $target }.
    }
superjack-waiting-fireball-creature =
    { $owner-is ->
        [you] { $caster }'s { $card } is a Fireball at your { $target }.
       *[other] { $caster }'s { $card } is a Fireball at { $owner }'s { $target }.
    }

## The rest of a move

superjack-ask-attackers = Choose the creatures to attack with.
superjack-ask-more-attackers = Choose any more attackers, then attack.
superjack-ask-blocker = Choose a creature to block { $card } with.
superjack-ask-more-blockers = Add any more blockers, or choose another attacker, then block.
superjack-ask-order = Choose the blockers in the order that { $card } strikes them.
superjack-ask-fireball-target = Choose a creature for { $creature } damage, or an opponent for { $player }.
superjack-ask-gem-to-destroy = Choose the opponent's gem to destroy.
superjack-ask-confirm-destroy = Confirm, or choose the Ace to pick its gems yourself.
superjack-ask-ace = Choose the Ace to cast.
superjack-ask-summon = Choose the creature in your hand to summon.
superjack-ask-payment =
    { $card-colour ->
        [red] Choose red gems to pay for { $card }.
       *[black] Choose black gems to pay for { $card }.
    }
superjack-ask-revive = Choose the creature to revive.
superjack-ask-steal = Choose the creature to steal.
superjack-ask-straight = Choose { $length } gems of one colour with consecutive ranks.
superjack-ask-gem-to-lose = Choose the gem of that straight to lose.
superjack-ask-equip = Choose your creature to equip.
superjack-ask-pair = Choose the pair to give { $card }.
superjack-ask-top = Choose the Jack to go on top.
superjack-ask-bottom = Choose the Jack to put { $card } on.
superjack-ask-royal-jack = Choose the Jack to sacrifice.
superjack-ask-royal-queen = Choose the Queen of that colour.
superjack-ask-royal-king = Choose the King of that colour.
superjack-ask-royal-target = Choose the creature to destroy.
superjack-total-energy = Energy: { $red } red, { $black } black
superjack-total-gems = { $have } of { $need }
superjack-total-gems-and-mined = { $have } of { $need }, with { $mined } mined energy to hand

## Buttons, and what a tap on a card or a player does

superjack-offer-keep = Keep this hand
superjack-offer-mulligan = Mulligan
    .preview = Shuffle this hand away and draw another, once.
superjack-offer-rock = Rock
superjack-offer-paper = Paper
superjack-offer-scissors = Scissors
superjack-offer-end = End turn
superjack-offer-pass = Pass
superjack-offer-let-happen = Pass: let it happen
superjack-offer-discard = Discard { $card }
superjack-offer-play = Play { $gem }
superjack-offer-throw = Throw { $gem } as a Fireball
superjack-offer-fireball-player = Fireball { $target }
superjack-offer-fireball-creature = Fireball { $card }
superjack-offer-mine = Mine { $gem } for { $energy } energy
superjack-offer-draw = Sacrifice { $gem } to draw
superjack-offer-summon = Summon { $card }
superjack-offer-summon-charged = Summon { $card } with a Royal Charge
superjack-offer-cast = Cast { $card }
superjack-offer-counter-with = Counter with { $card }
superjack-offer-destroy-gem = Destroy { $owner }'s { $gem }
superjack-offer-destroy-with = Destroy { $gem } with { $ace }
superjack-offer-pay-mined = Pay the rest with mined energy
superjack-offer-choose-gems = Choose the gems for me
superjack-offer-use = Use { $card }
superjack-offer-use-pair = Use { $gems }
superjack-offer-lose = Lose { $gem }
superjack-offer-revive = Revive { $card }
superjack-offer-steal = Steal { $card }
superjack-offer-equip = Equip { $card }
superjack-offer-pick-up = Pick up { $card }
superjack-offer-stack-on = Stack it on { $card }
superjack-offer-sacrifice = Sacrifice { $card }
superjack-offer-destroy-creature = Destroy { $card }
superjack-offer-attack = Attack
superjack-offer-attack-player = Attack { $target }
superjack-offer-attack-with = Attack with { $card }
superjack-offer-attack-with-all = Attack with all
superjack-offer-send-in = Send in { $card }
superjack-offer-block = Block
superjack-offer-no-blocks = No blocks
superjack-offer-block-attacker = Block { $card }
superjack-offer-block-with = Block with { $card }
superjack-offer-strike = Strike { $card }

## Buttons that begin a move

superjack-verb-summon = Summon with gems I pick
    .preview = Pick the gems to pay with yourself.
superjack-verb-destroy = Destroy a gem
    .preview = Cast an Ace to send an opponent's gem to the graveyard.
superjack-verb-counter = Counter with gems I pick
    .preview = Cancel the waiting Ace, and pick the gems to pay with yourself.
superjack-verb-heal = Heal
    .preview = Use a straight of three to gain { $health } health.
superjack-verb-research = Research
    .preview = Use a straight of four to draw a card and then discard one.
superjack-verb-revive = Revive
    .preview = Use a straight of five, losing one gem, to bring a creature back.
superjack-verb-steal = Steal
    .preview = Use a straight of six, losing one gem, to take an opponent's creature.
superjack-verb-equip = Equip a pair
    .preview = Use a pair to give a creature +1/+1 until your next turn.
superjack-verb-stack = Stack Jacks
    .preview = Two Jacks make a 2/2, three a 4/4 and four the 8/8 Superjack.
superjack-verb-royal = Royal Sacrifice
    .preview = Use a Jack, Queen and King of one colour, losing the Jack, to destroy a creature.

## Warnings

superjack-warning-no-gem = You have not played a gem this turn.
superjack-warning-another-gem = You may still play another gem this turn.
superjack-warning-lethal = The damage that gets through is enough to put you out.
superjack-warning-gem-lost = { $gem } goes to your graveyard for good.
superjack-warning-own-creature = { $card } is your own creature.

## What would come of a move

superjack-will-take-nothing =
    { $seat-is ->
        [you] You take no damage.
       *[other] { $seat } takes no damage.
    }
superjack-will-take =
    { $seat-is ->
        [you] You take { $damage } damage: health { $health } → { $left }.
       *[other] { $seat } takes { $damage } damage: health { $health } → { $left }.
    }
superjack-will-die =
    { $seat-is ->
        [you]
            { $cards-count ->
                [one] Your { $cards } dies.
               *[other] Your { $cards } die.
            }
       *[other]
            { $cards-count ->
                [one] { $seat }'s { $cards } dies.
               *[other] { $seat }'s { $cards } die.
            }
    }
# $harm is the sentence on the damage that the defender takes.
superjack-will-be-unblocked = Nothing in play can block. { $harm }
superjack-will-risk-blocks = If nothing blocks: { $harm } { $blockers } can block.
# $parts is the gems, and then any mined energy.
superjack-will-pay = Paid with { $parts }.
superjack-mined-energy = { $count } mined energy
superjack-will-tap = Taps { $gems }.
superjack-will-have-energy = You will have { $energy } { superjack-colour } energy to spend.
superjack-will-mine = You will have { $energy } { superjack-colour } energy to spend this turn.
superjack-will-enter-charged = { $creature-capital } with a Royal Charge: it may attack at once, and only another { $card-ranked } can block it.
superjack-will-enter-ready = { $creature-capital } that may attack at once.
superjack-will-enter-untrained = { $creature-capital } that can block now and attack from your next turn.
superjack-will-destroy = { $gem } and { $ace } go to the graveyard.
superjack-will-counter = Both Aces go to the graveyard.
superjack-will-kill = { $damage } damage kills { $card }.
superjack-will-wound = { $damage } damage leaves { $card } with { $left } health for this turn.
superjack-will-draw =
    { $empty ->
        [yes] Your deck is empty, so you draw nothing.
       *[no] You draw a card.
    }
superjack-will-research =
    { $empty ->
        [yes] Your deck is empty, so you draw nothing, and then discard one.
       *[no] You draw a card, and then discard one.
    }
superjack-will-heal = Health { $health } → { $healed }.
superjack-will-revive = { $card } comes back into play, and you lose { $losing }.
superjack-will-steal =
    { $dies ->
        [yes] { $card } dies without its pairs, and you lose { $losing }.
       *[no] { $card } becomes yours, and you lose { $losing }.
    }
superjack-will-equip = { $card } becomes { superjack-strength } until your next turn.
superjack-will-stack =
    { $rests ->
        [yes] { $card } becomes { superjack-strength }, but cannot attack this turn.
       *[no] { $card } becomes { superjack-strength } for good.
    }
superjack-will-sacrifice = { $target } and your { $jack } die, and { $queen } and { $king } are tapped.

## An answer in plain sight that would upset the forecast. $cards are pairs to equip and Jacks to stack.

superjack-beware-growth = But their { $cards } can make { $card } { superjack-strength }.
superjack-beware-fireballs =
    { $card-is ->
        [none] But Fireball damage from their { $gems } can put you out.
       *[other] But Fireball damage from their { $gems } can finish off { $card }.
    }
