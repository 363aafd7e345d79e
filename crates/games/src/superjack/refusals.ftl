### Why a move is refused. $name is a card as the mover would write it, such as QH@2. Quoted words are notation.

## The wrong moment. $aces is yes when only an Ace may be played now.

superjack-not-now = that move has no place here: { $awaited }
superjack-awaited-pick = pick rock, paper or scissors
superjack-awaited-mulligan = say keep or mulligan
superjack-awaited-discard = discard a card for your research first
superjack-awaited-order = put the blockers in order first
superjack-awaited-main = this is your main phase, which closes with attack or end
superjack-awaited-block =
    { $aces ->
        [yes] you are being attacked, so cast any Aces and then block
       *[no] you are being attacked, so take any quick actions and then block
    }
superjack-awaited-answer =
    { $aces ->
        [yes] a spell is waiting, so cast any Aces and then pass
       *[no] a spell is waiting, so take any quick actions and then pass
    }
superjack-awaited-go = blocks are made, so take any quick actions and then pass
superjack-awaited-end-step =
    { $aces ->
        [yes] this is another player's end step, so cast any Aces and then pass
       *[no] this is another player's end step, so take any quick actions and then pass
    }
superjack-awaited-nothing = no move is awaited
superjack-too-slow = only an Ace can be summoned now: gems and other creatures wait for your own main phase, with no spell waiting
superjack-attack-gone = you can attack only once a turn, from your first main phase
superjack-gems-played =
    { $count ->
        [1] you have already played a gem this turn
       *[other] you have already played { $count } gems this turn
    }
superjack-only-aces = only an Ace can be cast now: with the printed timing, other quick actions wait for your own main phase or your go in combat

## The wrong card

superjack-not-own-deck = { $name } is not from your own deck
superjack-too-many-creatures = that is more creatures than a player can control
superjack-not-in-hand = { $card } is not in your hand
superjack-not-a-gem = { $card } is not a gem: those run from 2 to 7
superjack-not-a-creature = { $card } is not a creature: those are Jacks, Queens, Kings and Aces
superjack-not-an-ace = { $card } is not an Ace
superjack-not-a-fireball = { $card } is not a 2 or a 3, so it is no Fireball
superjack-not-a-mine = { $card } is not a 4 or a 5, so it cannot be mined
superjack-not-a-draw = { $card } is not a 6 or a 7, so it draws no card
superjack-not-your-gem = { $card } is not one of your gems in play
superjack-still-tapped = { $name } is tapped until your next turn
superjack-no-such-gem = { $name } is not an opponent's gem in play; name its seat too, with @
superjack-no-such-opponent = seat { $number } is not an opponent who is still in
superjack-not-in-play = { $name } is not a creature in play; a stack goes by its bottom card, and a card from another deck by @ and its seat
superjack-not-yours = { $name } is not one of your creatures
superjack-already-yours = { $name } is yours already
superjack-not-dead = { $name } is not in your graveyard

## Paying

superjack-wrong-colour =
    { $card-colour ->
        [red] { $card } is paid for with red gems, and { $gem } is not one
       *[black] { $card } is paid for with black gems, and { $gem } is not one
    }
superjack-overpaid = { $card } costs only { $cost }, so name no more gems than that
superjack-underpaid =
    { $card-colour ->
        [red] { $card } costs { $cost } red energy, and those gems and your mined energy make { $paid }
       *[black] { $card } costs { $cost } black energy, and those gems and your mined energy make { $paid }
    }

## Combinations

superjack-nothing-to-counter = only an Ace that you are answering can be countered
superjack-no-straight = that takes a straight of { $length }: gems of one colour whose ranks run on, one of each
superjack-losing-outside = the gem that you lose must be one of the straight, and { $card } is not
superjack-no-pair = a pair is two gems of the same rank and colour
superjack-fully-equipped = { $name } already has two pairs
superjack-not-two-jacks = a stack joins two different Jacks
superjack-stack-too-tall = a stack holds four Jacks at most
superjack-attacker-grows = { $name } is attacking, so it may gain only one card this turn
superjack-no-court = a Royal Sacrifice takes a single Jack, a Queen and a King of one colour
superjack-target-sacrificed = the sacrificed Jack cannot be the target too

## Combat

superjack-still-untrained = { $name } is untrained: it can attack from your next turn
superjack-just-stacked = { $name } gained two or more cards this turn, so it cannot attack until your next
superjack-not-attacking = { $name } is not attacking
superjack-cannot-block-charge = { $attacker } has a Royal Charge, so only another { $card-ranked } can block it
superjack-wrong-order = the order for { $attacker } is due, naming each of { $blockers } once

## Why a card in the hand cannot be chosen. These are sentences.

superjack-only-in-main = { $card } can be played only in your own main phase.
superjack-too-dear =
    { $card-colour ->
        [red] { $card } costs { $cost } red energy, and you have { $funds }.
       *[black] { $card } costs { $cost } black energy, and you have { $funds }.
    }
superjack-mining-would-add = Mining a 4 or a 5 would add { $gain }.
