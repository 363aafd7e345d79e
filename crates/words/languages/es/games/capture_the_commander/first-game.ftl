commander-guide-jokers = Basta una baraja de 52 cartas. Guarda los comodines y baraja el resto.
    .title = Quita los comodines
commander-guide-deal =
    Boca abajo. { $own_cards ->
        [seen] Puedes mirar las tuyas cuando quieras.
       *[hidden] Nadie las mira, ni siquiera las suyas.
    } { $players ->
        [2] Aparta las otras 26 sin verlas.
        [3] Aparta las otras 13 sin verlas.
       *[other] Es toda la baraja.
    } Cada cual hará una pirámide mirando al centro.
    .title = Reparte trece a cada cual
commander-guide-pyramid = Pon una carta junto a ti: tu Comandante. Delante, filas de dos, tres, tres y cuatro, cada una pisando la anterior. Si pierdes a tu Comandante, quedas fuera.
    .title = Coloca tu pirámide
commander-guide-covered = Una carta cubre a las que pisa. Al empezar solo están libres las casillas 1 a 4. La pantalla numera tus cartas igual.
    .title = La primera fila está libre
commander-guide-attack = Mira este ejemplo. { $first } elige una de sus cartas libres, y una carta libre de { $second } para atacarla.
    .title = Se eligen dos cartas
commander-guide-reveal = Gana el valor más alto, sea cual sea el palo, y el as es alto. KH vence a 4C, que sale del juego. El rey vuelve boca abajo: ¡recuerda dónde está!
    .title = Se voltean las dos
commander-guide-half = La casilla 5 de { $second } queda medio cubierta. Se la puede atacar, pero ella no ataca hasta que caiga también la 2. El turno pasa, gane quien gane.
    .title = Se abre el camino
commander-guide-tie = Ataca { $second }, y salen dos nueves. Se quedan boca arriba. Cada cual elige en secreto otra carta suya, vecina de su nueve.
    .title = Un empate
commander-guide-settle = JC vence a 6D, así que { $second } pierde las dos cartas que ha mostrado. Se sigue así hasta que solo quede un Comandante.
    .title = Deciden las elegidas
commander-guide-start = Cada cual tiene su pirámide en la pantalla. Toca las dos cartas de una batalla, voltea las de verdad y toca cuál gana. La pantalla indica qué puede atacar después.
    .title = Deja el teléfono en medio
