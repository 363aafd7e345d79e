## Measures

card-capture-study-captures = capturas
    .about = Cartas enemigas capturadas.
card-capture-study-high-captures = capturas de cartas altas
    .about = Jotas, reinas, reyes y ases capturados; para ganar hacen falta los dieciséis.
card-capture-study-jokers-spent = comodines gastados
    .about = Comodines gastados en capturas.
card-capture-study-yields = cesiones
    .about = Rondas en las que una carta de la mano salió del juego junto con el enemigo de la posición 1.
card-capture-study-sacrifices = sacrificios
    .about = Rondas en las que se sacrificaron dos cartas para mandar a un enemigo al fondo.
card-capture-study-cards-discarded = cartas descartadas
    .about = Cartas soltadas en las fases de descarte.
card-capture-study-reshuffles = mazos rehechos
    .about = Veces que los descartes pasaron a ser el mazo.

## Kinds of opening card

card-capture-study-high-enemies = enemigos altos
    .about = Jotas, reinas, reyes y ases en la primera fila.
card-capture-study-matching-cards = cartas del palo de un enemigo
    .about = Cartas de la primera mano que comparten palo con un enemigo de la primera fila.

## Kinds of move that a bot can do without

card-capture-study-move-discards = descartes
    .about = Soltar cualquier carta en la fase de descarte.
card-capture-study-move-captures-with-a-joker = capturas con comodín
    .about = Gastar un comodín en una captura.
card-capture-study-move-yields = cesiones
    .about = Ceder una carta junto con el enemigo de la posición 1.
card-capture-study-move-sacrifices = sacrificios
    .about = Sacrificar dos cartas para mandar a un enemigo al fondo.

## Endings

card-capture-study-cleared = no quedan enemigos
card-capture-study-lost-high = carta alta perdida
card-capture-study-out-of-cards = sin cartas
card-capture-study-stuck = sin jugadas
