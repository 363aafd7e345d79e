superjack-level-1 = Piensa un poco más que el nivel anterior.
superjack-level-2 = Piensa un poco más que el nivel anterior.
superjack-level-3 = Piensa un poco más que el nivel anterior.
superjack-level-4 = Piensa un poco más que el nivel anterior.
superjack-level-5 = Piensa un poco más que el nivel anterior.
superjack-level-6 = Piensa un poco más que el nivel anterior.
superjack-level-7 = Piensa un poco más que el nivel anterior.
superjack-level-8 = Piensa un poco más que el nivel anterior.
