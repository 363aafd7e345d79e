### Standing orders, for a game by the day. Each is a line with a switch, and says what is done for its reader.

superjack-standing-finish = Throw Fireballs if they would put an opponent out
superjack-standing-equip = Equip a pair if that saves a creature or wins its fight
superjack-standing-salvage = Spend a gem that is about to be destroyed
superjack-standing-heal = Heal with idle gems just before my turn
superjack-standing-counter = Counter any Ace
superjack-standing-ambush = Summon an Ace to block, or else just before my turn
superjack-standing-fireball = Throw a Fireball at an attacker that is worth it
superjack-standing-equip-blocker = Equip { $card } whenever it blocks
superjack-standing-spells = To answer any spell
superjack-standing-fights = At every attack on me, and after blocks
superjack-standing-end = At the end of each opponent's turn
