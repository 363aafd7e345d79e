capture-ruling-capture = ¿Cómo capturo un enemigo?
    .words = vencer, sumar, suma
capture-ruling-suits = ¿Puedo capturar con palos distintos?
    .words = diferente, otro, color, combinar
capture-ruling-more = ¿Puedo gastar más de lo necesario?
    .words = exacto, justo, pasarme, sobra, igual
capture-ruling-two = ¿Puedo capturar dos enemigos en una ronda?
    .words = varios, otra vez, segundo
capture-ruling-any = ¿Puedo capturar un enemigo en cualquier posición?
    .words = delante, detrás, orden, primero
capture-ruling-must = ¿Tengo que capturar si puedo?
    .words = elegir, negarme
capture-ruling-pass = ¿Puedo pasar sin hacer nada?
    .words = atascado, esperar
capture-ruling-values = ¿Cuánto valen la jota, la reina, el rey y el as?
    .words = valor, puntos, figuras, altas
capture-ruling-joker = ¿Cuánto vale un comodín?
    .words = copiar, valor
capture-ruling-joker-alone = ¿Puede capturar un comodín sin cartas de ese palo?
    .words = solo, suelto
capture-ruling-jokers = ¿Pueden los dos comodines copiar la misma carta?
    .words = doble
capture-ruling-keep-copied = ¿Puedo quedarme la carta que copia el comodín?
    .words = gastar, guardar, conservar
capture-ruling-yield = ¿Qué pasa cuando cedo?
    .words = ceder, no puedo capturar, entregar
capture-ruling-sacrifice = ¿Cómo entierro un enemigo?
    .words = enterrar, sacrificar, sacrificio, debajo
capture-ruling-sacrifice-high = ¿Puedo sacrificar una carta alta?
    .words = jota, reina, rey, as, figura
capture-ruling-sacrifice-joker = ¿Puedo sacrificar o ceder un comodín?
    .words = entregar
capture-ruling-keep = ¿Puedo guardar cartas para la ronda siguiente?
    .words = descartar, mano, conservar, quedarme
capture-ruling-look = ¿Puedo mirar mis descartes?
    .words = contar, buscar
capture-ruling-deck = ¿Y si se acaba mi mazo?
    .words = barajar, robar, pocas
capture-ruling-late-row = ¿Avanza la fila con el mazo enemigo agotado?
    .words = mover, correr, hueco
capture-ruling-end = ¿Cuándo gano o pierdo?
    .words = final, terminar, fin
capture-ruling-start = ¿Cómo empieza la partida?
    .words = quién, preparar
capture-ruling-tie = ¿Basta un empate para capturar?
    .words = mismo valor

capture-ruling-synonyms =
    capturar, comer, atrapar
    ceder, cedo, rendir
    gastar, pagar, usar
    descartar, descarte, desechar
