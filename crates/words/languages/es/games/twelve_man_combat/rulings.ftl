twelve-ruling-answer = ¿Qué cartas puedo jugar?
    .words = responder, seguir, palo, valor
twelve-ruling-colour = ¿Puedo responder con el mismo color?
    .words = rojo, negro, mayor
twelve-ruling-pass = ¿Puedo pasar, o guardarme mi única respuesta?
    .words = obligado, negarme, reservar
twelve-ruling-first = ¿Puede ser cualquiera la primera carta?
    .words = abrir, salir
twelve-ruling-draw = ¿Robo antes de jugar?
    .words = robar, mano, seis, cuántas
twelve-ruling-ace = ¿Qué hace un as?
    .words = comodín, extra, repetir
twelve-ruling-aces = ¿Puedo jugar un as tras otro as?
    .words = dos, ases, varios, seguidos
twelve-ruling-twin = ¿Y si juego justo la misma carta?
    .words = matar soldado, gemela, exacta
twelve-ruling-twin-ace = ¿Mata la gemela después de un as?
    .words = misma, tras
twelve-ruling-stuck = ¿Qué hago si no puedo jugar, o pierdo un soldado?
    .words = sin respuesta, cae, muere, atascado
twelve-ruling-shuffle = ¿Barajo tras perder un soldado?
    .words = barajar, orden, debajo
twelve-ruling-whose-turn = ¿A quién le toca cuando cae un soldado?
    .words = turno, siguiente, varios, seguidos
twelve-ruling-winner-keeps = ¿Recojo mis cartas cuando mi rival pierde un soldado?
    .words = ambos, mano nueva
twelve-ruling-empty = ¿Y si se acaba mi mazo de ataque?
    .words = robar, montón
twelve-ruling-men = ¿Puedo jugar una jota, una reina o un rey?
    .words = figuras, soldados
twelve-ruling-end = ¿Cuándo termina la partida?
    .words = perder, final
twelve-ruling-start = ¿Quién empieza?
    .words = primer turno
twelve-ruling-win = ¿Quién gana, y cómo?
    .words = meta
twelve-ruling-tie = ¿Puede haber empate?
    .words = interminable

twelve-ruling-synonyms =
    soldado, hombre, vida
    gemela, duplicada, repetida
    responder, respuesta, contestar
