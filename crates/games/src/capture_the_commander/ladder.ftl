capture-the-commander-level-1 = Clears your rows in order, and soon forgets a card.
capture-the-commander-level-2 = Loves a fight, but has no plan to reach your Commander.
capture-the-commander-level-3 = Charges at your Commander, and neglects her own.
capture-the-commander-level-4 = Remembers every card, and knows the odds exactly.
