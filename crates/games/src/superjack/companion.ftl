### The companion, for a game with real cards. Each player reads their own side of a phone, so all of it must be short.

## Before the first turn, and a turn

superjack-companion-contest = Throw Rock–Paper–Scissors by hand, and tap what you showed.
superjack-companion-mulligan = Keep your hand, or shuffle all your cards and draw { $count } again.
superjack-companion-turn = It is { $seat }'s turn.
superjack-companion-begin =
    { $draws ->
        [yes] Untap, take off pairs, draw. Play a gem and summon.
       *[no] You start, without drawing.
    }
superjack-companion-attack = Attack
superjack-companion-second = Clear away the dead. You may still play cards.
superjack-companion-end = A last chance for quick actions.
    .acted = Someone acted
    .next = My turn

## A combat

superjack-companion-whom = Whom do you attack?
superjack-companion-fight = { $seat } attacks { $rival }
superjack-companion-how = Tap an attacker, then its blockers in the order that they take damage. Then the next attacker.
superjack-companion-add =
    .attacker = Attack with
    .blocker = Block it with
superjack-companion-rank = { $card-ranked }
superjack-companion-strength = { $attack }/{ $health }
superjack-companion-creature =
    { $dies ->
        [yes] { $card-ranked }, { $attack }/{ $health }, dies
       *[no] { $card-ranked }, { $attack }/{ $health }
    }
superjack-companion-stack =
    { $jacks ->
        [0] Stack
        [1] Stack
       *[other] Stack ×{ $jacks }
    }
superjack-companion-pairs =
    { $bonus ->
        [0] Pairs
       *[other] Pairs +{ $bonus }
    }
superjack-companion-wound =
    { $damage ->
        [0] Hurt
       *[other] Hurt −{ $damage }
    }
superjack-companion-charge = Charge
superjack-companion-remove = Remove
superjack-companion-still-blocked = Blocked, but its blockers are gone
superjack-companion-clash =
    { $damage ->
        [0] { $seat } takes no damage, and stays on { $left }.
       *[other] { $seat } takes { $damage }, and falls to { $left }.
    } { $deaths ->
        [0] No creature dies.
        [one] The crossed creature dies.
       *[other] The { $deaths } crossed creatures die.
    }
superjack-companion-cancel = Cancel
superjack-companion-damage = Deal the damage

## Refusals

superjack-companion-wanted = a creature
superjack-companion-wrong-blocker = only a creature of its own rank can block one with a Royal Charge, so remove the other blockers first
