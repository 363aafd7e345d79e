capture-the-commander-level-1 = Piensa un poco más que el nivel anterior.
capture-the-commander-level-2 = Piensa un poco más que el nivel anterior.
capture-the-commander-level-3 = Piensa un poco más que el nivel anterior.
capture-the-commander-level-4 = Piensa un poco más que el nivel anterior.
