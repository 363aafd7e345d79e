target-ruling-corner = ¿Cuenta si solo pisa el blanco con una esquina?
    .words = pico, poco, solapar
target-ruling-touch = ¿Cuenta si los bordes solo se tocan?
    .words = rozar, tocar, junto, al lado
target-ruling-slide = ¿Cuenta si la carta da en un blanco y sigue de largo?
    .words = rebotar, resbalar, deslizar
target-ruling-several = ¿Puede una carta capturar varios blancos?
    .words = dos, tres, cuatro, a la vez
target-ruling-again = ¿Vuelvo a tirar si acierto?
    .words = repetir, turno, otra vez, fallar
target-ruling-pick-up = ¿Quién recoge las cartas?
    .words = quedarse, capturadas, lanzadas
target-ruling-no-cards = ¿Y si no me quedan cartas que lanzar?
    .words = se acaba, ninguna
target-ruling-distance = ¿A qué distancia nos sentamos?
    .words = lejos, pasos, metros, cerca
target-ruling-layout = ¿Cómo se colocan los blancos?
    .words = hueco, espacio, separación, preparar, filas
target-ruling-one-deck = ¿Se puede jugar con una sola baraja?
    .words = partir, mitad, compartir, comodines
target-ruling-handicap = ¿Puede dar ventaja quien juega mejor?
    .words = hándicap, justo, niño, fácil, igualar
target-ruling-score = ¿Cómo se puntúa?
    .words = puntos, puntuación, final
target-ruling-speed = ¿Cómo se juega la rápida?
    .words = velocidad, carrera, a la vez, variante
target-ruling-shield = En la rápida, ¿protege un blanco una carta lanzada?
    .words = tapar, cubrir, encima
target-ruling-collect = En la rápida, ¿puedo recoger cartas antes de quedarme sin ninguna?
    .words = suelo, reponer
target-ruling-start = ¿Quién empieza?
    .words = primer turno
target-ruling-win = ¿Quién gana, y cómo?
    .words = meta
target-ruling-tie = ¿Puede haber empate?
    .words = interminable

target-ruling-synonyms =
    lanzar, tirar, tiro, arrojar
    acertar, acierto, capturar
    blanco, diana, objetivo
