## Measures

capture-the-commander-study-attacks-won = ataques ganados
    .about = Batallas que el asiento inició y ganó.
capture-the-commander-study-defences-won = defensas ganadas
    .about = Batallas que el asiento ganó al ser atacado.
capture-the-commander-study-ties = empates
    .about = Parejas del mismo valor descubiertas en los ataques del asiento.
capture-the-commander-study-ties-won-on-numbers = desempates por número de cartas
    .about = Empates ganados porque a un bando no le quedaban cartas que elegir.
capture-the-commander-study-cards-captured = cartas capturadas
    .about = Cartas rivales eliminadas en las batallas del asiento.
capture-the-commander-study-commander-showings = apariciones del Comandante
    .about = Veces que el Comandante del asiento quedó al descubierto en una batalla.

## Kinds of opening card

capture-the-commander-study-court-commanders = figuras como Comandante
    .about = Una jota, una reina o un rey como Comandante.
capture-the-commander-study-low-commanders = Comandantes bajos
    .about = Un 2, un 3 o un 4 como Comandante.
capture-the-commander-study-court-cards-in-front = figuras delante
    .about = Jotas, reinas y reyes en la primera fila.
capture-the-commander-study-court-cards-behind = figuras detrás
    .about = Jotas, reinas y reyes entre la primera fila y el Comandante.

## Kinds of move that a bot can do without

capture-the-commander-study-move-attacks-on-half-covered-cards = ataques a cartas medio cubiertas
    .about = Atacar una carta que aún tiene delante una de las dos que la cubrían.
capture-the-commander-study-move-covered-picks = cartas cubiertas en los empates
    .about = Elegir en un empate una carta cubierta del todo.

## Endings

capture-the-commander-study-fell-attacking = el Comandante perdió su propio ataque
capture-the-commander-study-fell-in-tie = el Comandante cayó en un empate
capture-the-commander-study-fell-defending = Comandante atacado y capturado
