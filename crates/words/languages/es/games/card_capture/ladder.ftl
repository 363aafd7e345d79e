card-capture-level-1 = Piensa un poco más que el nivel anterior.
card-capture-level-2 = Piensa un poco más que el nivel anterior.
card-capture-level-3 = Piensa un poco más que el nivel anterior.
card-capture-level-4 = Piensa un poco más que el nivel anterior.
card-capture-level-5 = Piensa un poco más que el nivel anterior.
card-capture-level-6 = Piensa un poco más que el nivel anterior.
card-capture-level-7 = Piensa un poco más que el nivel anterior.
card-capture-level-8 = Piensa un poco más que el nivel anterior.
