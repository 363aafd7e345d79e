target-practice-level-1 = Throws so gently that his cards fall short.
target-practice-level-2 = Throws with a flourish, and well off to the right.
target-practice-level-3 = Does not know her own strength, and throws long.
target-practice-level-4 = Aims at one card at a time, and pulls to the left.
target-practice-level-5 = Goes for the biggest haul, but aims a little short.
target-practice-level-6 = Plans every throw, down to the last target.
