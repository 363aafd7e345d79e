## Storm the pyramid

commander-chapter-storm = Asalta la pirámide
commander-lesson-pyramids = Cada jugador tiene trece cartas que nadie ha visto. La del fondo es el Comandante. Para ganar, captura al de tu rival.
commander-lesson-attack = Los números del dorso solo indican el lugar, la casilla. Las cartas luchan de dos en dos, y gana la más alta. Elige la casilla 1 de tu rival y luego tu casilla 1 para atacarla.
    .wrong = Eso también vale, pero por ahora ataca su casilla 1 con tu casilla 1.
    .done = Tu rey ha ganado y vuelve a estar boca abajo. ¡Recuerda dónde está! Después, su casilla 3, un 8, le ha ganado a tu casilla 2.
commander-lesson-remember = Su casilla 5 ya solo está medio cubierta, así que se puede atacar. Usa tu rey. ¿Dónde estaba? (Contra bots, el botón «Ayuda de memoria» señala las cartas que has visto).
    .wrong = Tu rey está en la casilla 1. Ataca con él su casilla 5.
    .done = El rey vuelve a ganar. No hace falta despejar toda una fila: basta un camino hasta el Comandante.
commander-lesson-dig = Una carta medio cubierta no puede atacar; solo las libres pueden. Sigue abriéndote paso: su casilla 8 está a tiro.
    .wrong = No te desvíes: ataca su casilla 8 con el rey de tu casilla 1.
    .done = Su 8 ha atacado tu casilla 3 y se ha topado con un 9. Quien ataca también puede perder.
commander-lesson-shield = Aún hay una carta que cierra el paso. Captura su casilla 11.
    .wrong = Ataca su casilla 11 con el rey de tu casilla 1.
commander-lesson-strike = Su Comandante está medio cubierto. ¡Al ataque!
    .wrong = Ataca al Comandante con tu mejor carta, el rey de la casilla 1.
    .done = Has ganado. Solo un as habría podido con tu rey.

## Break a tie

commander-chapter-tie = Deshaz un empate
commander-lesson-unseen = Tu casilla 2 ha ganado dos veces: es un as. Ahora prueba una carta que nadie haya visto. Ataca su casilla 2 con tu casilla 3.
    .wrong = Por ahora, ataca su casilla 2 con tu casilla 3.
    .done = Dos nueves: empate.
commander-lesson-pick = En un empate, cada bando elige en secreto una carta que esté al lado, delante o detrás de la que empató. Elige la que sabes que es la más alta.
    .wrong = Esa carta no la ha visto nadie. Tu casilla 2 es un as.
    .done = Gana tu as, y quien pierde entrega todas las cartas que ha mostrado: dos de golpe.

## The coach

commander-coach-count = Si un bando no tiene ninguna carta vecina que elegir, el desempate lo gana la pirámide más grande.
commander-coach-tie = En un empate, los dos bandos eligen en secreto una carta vecina. Quien pierde entrega todas las cartas que ha mostrado.
commander-coach-reveal = La carta ganadora vuelve a quedar boca abajo y la crónica no guarda los valores, así que recuerda las cartas altas de los dos bandos o activa la ayuda de memoria.
commander-coach-capture = Un hueco deja a tiro las cartas de detrás. Las medio cubiertas pueden ser atacadas, pero solo las libres pueden atacar.
commander-coach-fall = Quien pierde a su Comandante queda fuera, por muchas cartas que le queden.

## Puzzles

commander-puzzle-best = Recuerda qué cartas se han visto y encuentra la mejor jugada.
