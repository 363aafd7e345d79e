## Measures

superjack-study-summons = invocaciones
    .about = Criaturas que entraron en juego desde la mano.
superjack-study-royal-charges = Cargas reales
    .about = Criaturas que entraron en juego con Carga real.
superjack-study-fireballs = Bolas de fuego
    .about = Bolas de fuego lanzadas, contra criaturas o jugadores.
superjack-study-ace-spells = hechizos de as
    .about = Ases lanzados para destruir una gema o para contrarrestar.
superjack-study-pairs = parejas
    .about = Parejas con que se equipó a una criatura.
superjack-study-straights = escaleras
    .about = Escaleras giradas para curar, investigar, revivir o arrebatar.
superjack-study-superjacks = Superjacks
    .about = Pilas que llegaron a cuatro jotas.
superjack-study-royal-sacrifices = Sacrificios reales
    .about = Criaturas destruidas con una jota, una reina y un rey.
superjack-study-first-turns = primeros turnos
    .about = Uno para quien empieza.
superjack-study-turns = turnos
    .about = Turnos empezados.

## Kinds of opening card

superjack-study-gems = gemas
    .about = Del 2 al 7.
superjack-study-creatures = criaturas
    .about = Jotas, reinas, reyes y ases.

## Kinds of move that a bot can do without

superjack-study-move-jack-summons = invocaciones de jotas
    .about = Invocar una jota desde la mano.
superjack-study-move-queen-summons = invocaciones de reinas
    .about = Invocar una reina desde la mano.
superjack-study-move-king-summons = invocaciones de reyes
    .about = Invocar un rey desde la mano.
superjack-study-move-ace-summons = invocaciones de ases
    .about = Lanzar un as como criatura.
superjack-study-move-aces-that-destroy = ases que destruyen
    .about = Lanzar un as para destruir una gema.
superjack-study-move-aces-that-counter = ases que contrarrestan
    .about = Lanzar un as para contrarrestar otro.
superjack-study-move-fireballs-at-creatures = Bolas de fuego contra criaturas
    .about = Sacrificar un 2 o un 3 para dañar a una criatura.
superjack-study-move-fireballs-at-players = Bolas de fuego contra jugadores
    .about = Sacrificar un 2 o un 3 para dañar a un rival.
superjack-study-move-mined-gems = extracciones
    .about = Sacrificar un 4 o un 5 para extraer energía.
superjack-study-move-gems-traded-for-cards = gemas cambiadas por cartas
    .about = Sacrificar un 6 o un 7 para robar.
superjack-study-move-heals = curaciones
    .about = Girar una escalera de tres para ganar vida.
superjack-study-move-researches = investigaciones
    .about = Girar una escalera de cuatro para robar y descartar.
superjack-study-move-revivals = resurrecciones
    .about = Girar una escalera de cinco para revivir una criatura.
superjack-study-move-steals = criaturas arrebatadas
    .about = Girar una escalera de seis para quedarse con una criatura.
superjack-study-move-pairs = parejas
    .about = Equipar una criatura con una pareja.
superjack-study-move-stacks = pilas de jotas
    .about = Poner una jota sobre otra.
superjack-study-move-royal-sacrifices = Sacrificios reales
    .about = Destruir una criatura con una jota, una reina y un rey.
superjack-study-move-royal-charges = Cargas reales
    .about = Atacar con una criatura que aún no podría hacerlo sin su Carga real.
superjack-study-move-attacks = ataques
    .about = Atacar con cualquier criatura.
superjack-study-move-blocks = bloqueos
    .about = Bloquear con cualquier criatura.

## Endings

superjack-study-stalled = 40 turnos sin avances
superjack-study-last-in = solo queda un jugador
