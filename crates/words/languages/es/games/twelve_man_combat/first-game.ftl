twelve-guide-decks = Hacen falta dos barajas: una para { $first } y otra para { $second }. Guarda los comodines. Las barajas nunca se mezclan.
    .title = Dos barajas, sin comodines
twelve-guide-men =
    Saca tus jotas, reinas y reyes. { $men ->
        [12] Pon los doce boca arriba a tu lado.
       *[other] Pon { $men } boca arriba a tu lado y guarda los demás.
    } Son tus soldados, y nunca se juegan. Si caen todos, pierdes.
    .title = Coloca tus soldados
twelve-guide-pile = Tus otras 40 cartas son los ases y del 2 al 10. Barájalas y ponlas boca abajo: son tu mazo de ataque.
    .title = Baraja el resto
twelve-guide-hand = Cada cual roba cinco cartas y no las enseña. Deja sitio delante para las que vayas jugando: tu montón de combate.
    .title = Roba cinco
twelve-guide-open = Mira este ejemplo. Empieza { $first }: roba una sexta carta y juega una boca arriba. La primera de la partida puede ser cualquiera.
    .title = Roba una y juega una
twelve-guide-answer = { $second } roba, y debe responder a 7H con un 7, un corazón o un as. 7D sirve. Luego { $first } responde a esa, y así sucesivamente.
    .title = Iguala el valor o el palo
twelve-guide-ace = Más tarde, { $first } no tiene un 3 ni un trébol para responder a 3C. Pero un as responde a todo. Tras él, se roba otra vez y se juega cualquier carta.
    .title = El as es comodín
twelve-guide-twin = Tras el as, { $first } juega 10H, y { $second } tiene el otro 10H: su gemela. Al jugarla mata a un soldado de { $first }. También cae uno si no tienes carta que jugar.
    .title = La misma carta mata
twelve-guide-fall = { $first } pone un soldado boca abajo, mete la mano y el montón de combate bajo su mazo, y roba cinco. Y le toca: roba la sexta y responde a 10H.
    .title = Cae un soldado
twelve-guide-start = La pantalla dice quién empieza. No hace falta tocarla hasta que caiga un soldado. Entonces toca «Pierdo un soldado» en tu lado, y te dirá qué hacer.
    .title = Deja el teléfono en medio
