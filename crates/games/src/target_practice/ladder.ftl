target-practice-level-1 = Thinks a little further ahead than the level below.
target-practice-level-2 = Thinks a little further ahead than the level below.
target-practice-level-3 = Thinks a little further ahead than the level below.
target-practice-level-4 = Thinks a little further ahead than the level below.
