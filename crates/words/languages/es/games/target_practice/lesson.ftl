## Chapter: Throw and capture

target-lesson-throwing = Tira y captura
target-lesson-targets = Cada bando tiene dieciocho blancos en el suelo. Haz caer una carta sobre cada blanco de tu rival antes de que acabe con los tuyos.
target-lesson-swipe = Prueba a tirar. Desliza tu carta hacia los blancos: la dirección apunta y, cuanto más rápido, más lejos llega.
    .done = Una carta captura todos los blancos que pisa, y entonces vuelves a tirar. Si fallas, pasa el turno.
target-lesson-scatter = También puedes tocar un punto y soltar. Los tiros se desvían: el óvalo punteado muestra dónde puede caer el tuyo. Apunta a un hueco entre blancos.
    .done = Si apuntas a un hueco, una carta desviada tiene más opciones de acertar.
target-lesson-four = Una sola carta puede llevarse hasta cuatro blancos. Toca «Siguiente» para ver un tiro perfecto.
    .done = Cuatro de golpe. Tu rival recoge esas cartas para lanzarlas después, lo que solo importa si se queda sin ninguna.

## Chapter: Finish the job

target-lesson-finishing = Remata la partida
target-lesson-stranded = Un blanco aislado es el más difícil de acertar, así que procura no dejar ninguno lejos de los demás.
target-lesson-last = Aquí solo queda uno. Apunta justo a él, a ver qué tal se te da.
    .done = Quien captura el último blanco gana, y suma un punto por cada uno de los suyos que siga en pie.

## The coach

target-coach-capture = Una carta captura todos los blancos que pisa, y quien captura vuelve a tirar.
target-coach-miss = Al fallar, pasa el turno. Apunta a un hueco entre blancos, para que un tiro desviado aún encuentre alguno.
target-coach-empty = Para volver a tirar hace falta una carta. Cada carta que te lanzan pasa a ser tuya.
target-coach-collect = Si te quedas sin cartas, recoges diez del suelo, lo que lleva tres segundos.

## Puzzles

target-puzzle-best = Encuentra el mejor tiro. Cuenta adónde apuntas, caiga donde caiga la carta.
