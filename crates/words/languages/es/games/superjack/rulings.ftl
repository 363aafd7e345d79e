superjack-ruling-costs = ¿Cuánto cuesta cada criatura?
    .words = jota, reina, rey, coste, costo, precio, fuerza
superjack-ruling-new-attack = ¿Puede atacar una criatura en el turno en que se invoca?
    .words = nueva, novata, inmediato, recién
superjack-ruling-new-block = ¿Puede bloquear una criatura nueva?
    .words = novata, recién invocada
superjack-ruling-tapped-block = ¿Puede bloquear una criatura girada?
    .words = atacó, de lado
superjack-ruling-gang = ¿Pueden dos criaturas bloquear a una atacante?
    .words = varias, juntas, orden, repartir daño
superjack-ruling-block-two = ¿Puede una criatura bloquear a una segunda atacante?
    .words = sola
superjack-ruling-block-taps = ¿Bloquear gira a la criatura?
    .words = de lado
superjack-ruling-attack-creature = ¿Puedo atacar a una criatura, o a dos jugadores a la vez?
    .words = objetivo, elegir, dividir
superjack-ruling-damage = ¿Cómo se hace el daño del combate?
    .words = lucha, muere, sin bloquear
superjack-ruling-heals = ¿Se queda el daño en una criatura?
    .words = curar, herida, recuperar
superjack-ruling-blocker-gone = ¿Pasa mi ataque si desaparece su bloqueadora?
    .words = quitar, muerta, destruida
superjack-ruling-attack-twice = ¿Puedo atacar dos veces en un turno?
    .words = otra vez, segundo combate
superjack-ruling-two-gems = ¿Puedo jugar dos gemas en un turno?
    .words = segunda, extra, límite
superjack-ruling-new-gem = ¿Puedo usar una gema en el turno en que la juego?
    .words = nueva, inmediato, recién
superjack-ruling-colours = ¿Puedo pagar con gemas del otro color?
    .words = mezclar, rojo, negro, palo, invocar
superjack-ruling-gem-worth = ¿Da más energía una gema más alta?
    .words = número, valor, siete
superjack-ruling-charge = ¿Qué es una Carga real?
    .words = consecutivas, seguidas, prisa
superjack-ruling-block-charge = ¿Puede un rey bloquear a una reina con Carga real?
    .words = valor, distinto
superjack-ruling-when = ¿Puedo hacer acciones rápidas en el turno rival?
    .words = instantáneo, momento, defender, Bola de fuego, pareja
superjack-ruling-tapped-gem = ¿Puedo sacrificar una gema girada, o una de mi mano?
    .words = usada, gastada
superjack-ruling-fireball = ¿Qué hace una Bola de fuego?
    .words = 2, 3, sacrificar, quemar
superjack-ruling-mine = ¿Qué hace la mina?
    .words = 4, 5, sacrificar, extraer, energía, guardar
superjack-ruling-draw = ¿Cómo robo una carta más?
    .words = 6, 7, sacrificar, robar, extra
superjack-ruling-straights = ¿Qué hace una escalera?
    .words = secuencia, combo
superjack-ruling-heal = ¿Puedo curarme por encima de 20?
    .words = ganar vida, máximo, tope, tres
superjack-ruling-revive = ¿Puedo recuperar una criatura de mi cementerio?
    .words = revivir, resucitar, muerta, cinco
superjack-ruling-steal = ¿Puedo arrebatar una criatura?
    .words = quitar, controlar, seis
superjack-ruling-pair = ¿Qué hace una pareja?
    .words = equipar, mejorar, unir, color, rival
superjack-ruling-pairs = ¿Puede una criatura llevar tres parejas?
    .words = póker, cuatro iguales, límite, máximo
superjack-ruling-stack = ¿Puedo apilar jotas rojas y negras?
    .words = color, combinar, juntar, separar
superjack-ruling-new-stack = ¿Puede atacar una pila que ha ganado dos jotas este turno?
    .words = esperar, nueva, inmediato
superjack-ruling-trample = ¿Qué hace el Superjack?
    .words = arrollar, sobra, daño extra, cuatro jotas
superjack-ruling-royal = ¿Qué es un Sacrificio real?
    .words = destruir, jota, reina, rey
superjack-ruling-ace = ¿Qué puede hacer un as?
    .words = magia, destruir gema, gratis
superjack-ruling-counter = ¿Puede un as contrarrestar una Bola de fuego o un rey?
    .words = anular, cancelar, parar
superjack-ruling-respond = ¿Puedo responder a una Bola de fuego y salvar mi criatura?
    .words = respuesta, reaccionar, hechizo, orden
superjack-ruling-empty-deck = ¿Pierdo si se acaba mi mazo?
    .words = barajar
superjack-ruling-hand-limit = ¿Hay un límite de cartas en la mano?
    .words = tamaño, máximo, descartar
superjack-ruling-first = ¿Roba carta quien empieza?
    .words = primer turno, robar
superjack-ruling-mulligan = ¿Puedo cambiar una mala mano inicial?
    .words = mulligan, sin gemas
superjack-ruling-eights = ¿Se usan los ochos, nueves y dieces?
    .words = 8, 9, 10, comodines, baraja, compartir, quitar
superjack-ruling-win = ¿Cómo gano?
    .words = objetivo, final, fuera, perder
superjack-ruling-graveyard = ¿Puedo mirar un cementerio?
    .words = descartes, muertas
superjack-ruling-start = ¿Quién empieza?
    .words = piedra, papel, tijera
superjack-ruling-tie = ¿Puede haber empate?
    .words = interminable

superjack-ruling-synonyms =
    gema, maná, tierra, energía
    criatura, monstruo
    invocar, invoca, convocar
    bloquear, bloqueo, bloqueadora, bloqueador, defender
    atacar, ataque, atacante
    vida, salud
    girar, girada, tapear
    escalera, secuencia
    pareja, par
    pila, apilar
    bola de fuego, fuego
