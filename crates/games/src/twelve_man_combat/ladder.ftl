twelve-man-combat-level-1 = Thinks a little further ahead than the level below.
twelve-man-combat-level-2 = Thinks a little further ahead than the level below.
twelve-man-combat-level-3 = Thinks a little further ahead than the level below.
twelve-man-combat-level-4 = Thinks a little further ahead than the level below.
twelve-man-combat-level-5 = Thinks a little further ahead than the level below.
twelve-man-combat-level-6 = Thinks a little further ahead than the level below.
twelve-man-combat-level-7 = Thinks a little further ahead than the level below.
twelve-man-combat-level-8 = Thinks a little further ahead than the level below.
