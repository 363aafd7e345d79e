target-practice-level-1 = Piensa un poco más que el nivel anterior.
target-practice-level-2 = Piensa un poco más que el nivel anterior.
target-practice-level-3 = Piensa un poco más que el nivel anterior.
target-practice-level-4 = Piensa un poco más que el nivel anterior.
