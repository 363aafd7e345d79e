### For people with real cards: the steps of a first game, and "Can I…?". Each game's own words come with its handout.

handout-not-loaded = no se ha podido cargar, así que comprueba la conexión y vuelve a intentarlo

## A first game

first-game = Cómo se prepara y se juega
first-game-part =
    .setup = Preparación
    .round = Un ejemplo
    .start = Tu partida
first-game-place = { $part } · { $number } de { $count }
first-game-skip = Saltar
first-game-back = Atrás
first-game-next = Siguiente
first-game-done = Empezar a jugar
first-game-again = Reintentar
first-game-house = En tu mesa, esto es distinto del juego estándar.
    .title = Tus reglas de la casa

## Rulings

rulings-title = ¿Puedo…?
rulings-field = Escribe una o dos palabras
rulings-none = No hay nada con esas palabras. Prueba con otras, o mira estas preguntas.
rulings-count =
    { $count ->
        [one] { $count } respuesta
       *[other] { $count } respuestas
    }
rulings-answer =
    .yes = Sí
    .no = No
rulings-source =
    .rulebook = Reglamento:
    .designer = Del autor:
    .ruling = Aclaración nuestra:
rulings-side =
    .near = Tú
    .far = Rival
rulings-house = Una regla de la casa de tu mesa cambia lo que sigue. { $setting }. { $about }
rulings-read = Leerlo en las reglas
rulings-folds =
    .open = Desplegar todo
    .close = Volver a plegar

rulings-vocabulary =
    .endings = s es a o e as os an en ar er ir ado ada ados adas ido ida idos idas ando iendo arme arse arla arlo arlas
    .ignored = el la los las lo un una unos unas yo me mi mis tu tus te su sus se le les nos de del al a en con por para y o u si que como cuando es son esta estan este hay ha he puedo puede pueden podemos puedes pasa hace hago tengo tiene
    .fillers = quien quienes cual cuales donde carta cartas partida juego jugador jugadores va no tenemos
    .synonyms =
        j, jota, sota
        q, reina, dama
        k, rey
        comodín, joker
        2, dos, doble, ambos, ambas
        3, tres
        4, cuatro
        5, cinco
        6, seis
        7, siete
        8, ocho
        9, nueve
        10, diez, dieces
        rival, oponente, contrincante, adversario, contrario
        empezar, empieza, empiezo, comenzar, comienza, inicia, va primero, juega primero, sale primero, tira primero
        ganar, gana, gano, ganador, victoria
        perder, pierde, pierdo, perdedor
        jugar, juego, juega, echar, bajar
        mirar, miro, ver, espiar, revisar
        pasar, paso, saltar
        debo, obligatorio, obligado, tengo que, hay que
        agota, acaba, acabó, vacío, vacía, sin cartas
        mismo, misma, igual, idéntica
        empate, empatar, empatan, tablas
        valor, número
        barajar, mezclar, revolver
        mazo, baraja
        varias, varios, muchas, muchos, más de una, más de un
        palo, pinta
        propio, propia, mío, mía
        morir, muere, muerta, muerto, matar, mata
