superjack-level-1 = Thinks a little further ahead than the level below.
superjack-level-2 = Thinks a little further ahead than the level below.
superjack-level-3 = Thinks a little further ahead than the level below.
superjack-level-4 = Thinks a little further ahead than the level below.
superjack-level-5 = Thinks a little further ahead than the level below.
superjack-level-6 = Thinks a little further ahead than the level below.
superjack-level-7 = Thinks a little further ahead than the level below.
superjack-level-8 = Thinks a little further ahead than the level below.
