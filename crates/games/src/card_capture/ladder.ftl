card-capture-level-1 = Thinks a little further ahead than the level below.
card-capture-level-2 = Thinks a little further ahead than the level below.
card-capture-level-3 = Thinks a little further ahead than the level below.
card-capture-level-4 = Thinks a little further ahead than the level below.
card-capture-level-5 = Thinks a little further ahead than the level below.
card-capture-level-6 = Thinks a little further ahead than the level below.
card-capture-level-7 = Thinks a little further ahead than the level below.
card-capture-level-8 = Thinks a little further ahead than the level below.
