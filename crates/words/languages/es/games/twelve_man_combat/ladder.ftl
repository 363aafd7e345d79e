twelve-man-combat-level-1 = Piensa un poco más que el nivel anterior.
twelve-man-combat-level-2 = Piensa un poco más que el nivel anterior.
twelve-man-combat-level-3 = Piensa un poco más que el nivel anterior.
twelve-man-combat-level-4 = Piensa un poco más que el nivel anterior.
twelve-man-combat-level-5 = Piensa un poco más que el nivel anterior.
twelve-man-combat-level-6 = Piensa un poco más que el nivel anterior.
twelve-man-combat-level-7 = Piensa un poco más que el nivel anterior.
twelve-man-combat-level-8 = Piensa un poco más que el nivel anterior.
