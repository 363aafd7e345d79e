### The companion, for a game with real cards. Each player reads their own side of a phone, so all of it must be short.

commander-companion-attack = Tap a gold card of yours, and a red one to attack.
commander-companion-compare =
    { $low ->
        [yes] Turn both up. Aces are low.
       *[no] Turn both up. Aces are high.
    }
commander-companion-pick = A tie! Choose a gold card in secret, then both tap.
commander-companion-higher = Mine is higher
commander-companion-tie = A tie
commander-companion-slot =
    { $commander ->
        [yes] Commander
       *[no] Slot { $slot }
    }: { $state ->
        [lit] may attack
        [target] may be attacked
        [pick] may be picked
        [picked] in the battle
        [gone] captured
       *[dim] cannot be chosen
    }
