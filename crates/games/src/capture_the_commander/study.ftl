### What the lab counts. A name is a plural noun that can stand inside a sentence.

## Measures

capture-the-commander-study-attacks-won = attacks won
    .about = Battles that the seat began and won.
capture-the-commander-study-defences-won = defences won
    .about = Battles that the seat won when attacked.
capture-the-commander-study-ties = ties
    .about = Pairs of equal rank shown in the seat's own attacks.
capture-the-commander-study-ties-won-on-numbers = ties won on numbers
    .about = Ties won because one side had no card left to pick.
capture-the-commander-study-cards-captured = cards captured
    .about = Opponents' cards removed by the seat's battles.
capture-the-commander-study-commander-showings = Commander showings
    .about = Times that the seat's Commander was turned up in a battle.

## Kinds of opening card

capture-the-commander-study-court-commanders = court Commanders
    .about = A Jack, Queen or King as Commander.
capture-the-commander-study-low-commanders = low Commanders
    .about = A 2, 3 or 4 as Commander.
capture-the-commander-study-court-cards-in-front = court cards in front
    .about = Jacks, Queens and Kings in the front row.
capture-the-commander-study-court-cards-behind = court cards behind
    .about = Jacks, Queens and Kings between the front row and the Commander.

## Kinds of move that a bot can do without

capture-the-commander-study-move-attacks-on-half-covered-cards = attacks on half-covered cards
    .about = Attacking a card while one of the two in front of it is still there.
capture-the-commander-study-move-covered-picks = covered picks
    .about = Picking a fully covered card in a tie.

## Endings

capture-the-commander-study-fell-attacking = Commander lost its own attack
capture-the-commander-study-fell-in-tie = Commander lost in a tie
capture-the-commander-study-fell-defending = Commander attacked and captured
