commander-ruling-half-target = ¿Puedo atacar una carta medio cubierta?
    .words = parcialmente, mitad, objetivo
commander-ruling-half-attacker = ¿Puede atacar una carta mía medio cubierta?
    .words = parcialmente, mitad, atacante
commander-ruling-covered = ¿Puedo atacar una carta cubierta del todo?
    .words = detrás, tapada, bloqueada
commander-ruling-covering = ¿Qué carta cubre a cuál?
    .words = libre, pisar, colocar, pirámide, casillas
commander-ruling-look = ¿Puedo mirar mis propias cartas?
    .words = saber, boca abajo
commander-ruling-aces = ¿Vence el as al rey?
    .words = alto, bajo, mayor, valor
commander-ruling-suits = ¿Importa el palo?
    .words = color, triunfo, picas, corazones
commander-ruling-attacker-loses = ¿Pierdo mi carta si ataco a una más alta?
    .words = atacante, baja, fallar
commander-ruling-winner = ¿Se queda boca arriba la carta más alta?
    .words = voltear, girar, recordar
commander-ruling-pass = ¿Puedo pasar, o atacar dos veces?
    .words = repetir, turno, esperar
commander-ruling-tie = ¿Qué pasa en un empate?
    .words = mismo valor, guerra, ambos, jota, reina, rey, as
commander-ruling-adjacent = ¿Qué cartas puedo elegir en un empate?
    .words = vecina, adyacente, al lado, diagonal
commander-ruling-pick-covered = ¿Puedo elegir una carta cubierta, o mi Comandante, en un empate?
    .words = detrás, tapada
commander-ruling-tie-again = ¿Y si las elegidas vuelven a empatar?
    .words = segundo, otra vez, doble
commander-ruling-no-pick = ¿Y si alguien no tiene carta que elegir en un empate?
    .words = ninguna, sola, contar
commander-ruling-commander-attacks = ¿Puede atacar mi Comandante cuando queda libre?
    .words = última carta, luchar
commander-ruling-anyone = Con tres o cuatro jugadores, ¿puedo atacar a cualquiera?
    .words = quién, izquierda, derecha
commander-ruling-out = ¿Qué pasa cuando cae un Comandante?
    .words = fuera, perder, final, eliminado
commander-ruling-start = ¿Quién empieza?
    .words = primer turno
commander-ruling-win = ¿Quién gana, y cómo?
    .words = meta
commander-ruling-swap = ¿Puedo cambiar mis cartas de sitio?
    .words = intercambiar, mover, reordenar

commander-ruling-synonyms =
    comandante, general, jefe
    atacar, ataque, batalla, luchar
    cubierta, tapada, protegida
    libre, descubierta, destapada
    vecina, adyacente, contigua
