capture-the-commander-level-1 = Thinks a little further ahead than the level below.
capture-the-commander-level-2 = Thinks a little further ahead than the level below.
capture-the-commander-level-3 = Thinks a little further ahead than the level below.
capture-the-commander-level-4 = Thinks a little further ahead than the level below.
