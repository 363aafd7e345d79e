capture-guide-own =
    De una baraja, saca todos los doses, treses y cuatros. { $jokers ->
        [0] Guarda los comodines.
        [1] Añade un comodín y guarda el otro.
       *[other] Añade los dos comodines.
    } Baraja estas cartas: son tu mazo.
    .title = Aparta las cartas bajas
capture-guide-enemy = Baraja las otras 40 cartas, de los cincos a los ases: son el mazo enemigo. Pon los dos mazos boca abajo. Ganas si acabas con todos los enemigos.
    .title = El resto es el enemigo
capture-guide-row = Pon boca arriba, en fila, cuatro cartas del mazo enemigo. La primera queda en la posición 1, y la última, en la 4.
    .title = Saca cuatro enemigos
capture-guide-high = Las jotas, las reinas, los reyes y los ases son las cartas altas. Solo esta vez, pon bajo el mazo enemigo las que haya en la fila, como aquí KS.
    .title = Devuelve las cartas altas
capture-guide-refill = Mira este ejemplo. Al empezar cada ronda, los enemigos avanzan hacia la posición 1, y la fila se completa hasta cuatro con su mazo.
    .title = Completa la fila
capture-guide-draw = Pon en tus descartes las cartas que no quieras. En la primera ronda aún no tienes ninguna. Luego roba de tu mazo hasta tener cuatro.
    .title = Descarta y roba
capture-guide-capture = Gasta cartas de su palo que sumen su valor o más. 4S y 3S capturan 7S. Las tres van a tus descartes, así que 7S ya es tuya. Ahí acaba la ronda.
    .title = Captura un enemigo
capture-guide-joker = En la ronda siguiente, el comodín vale como tu mejor carta del palo del enemigo: 4 + 2 + 4 capturan 10H. La jota vale 11; la reina, 12; el rey, 13, y el as, 14.
    .title = El comodín copia una carta
capture-guide-yield = Una carta tuya y el enemigo de la posición 1 salen del juego: aquí, 2C y 9D. Si una de las dos es jota, reina, rey o as, pierdes.
    .title = ¿No capturas? Cede…
capture-guide-sacrifice = Con KS en la posición 1, ceder sería perder. En su lugar, dos cartas tuyas salen del juego y un enemigo va debajo de su mazo. Nunca entregues una carta alta.
    .title = …o sacrifica
capture-guide-start = La pantalla te guía en cada ronda y cuenta los enemigos. Si dudas de una suma, toca «¿Puedo capturarla?». Para cualquier otra regla, toca «¿Puedo…?».
    .title = Ahora, con tus cartas
