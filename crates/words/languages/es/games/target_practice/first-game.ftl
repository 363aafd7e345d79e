target-guide-decks =
    { $deck ->
        [split] Media baraja para cada cual: no hace falta contar.
       *[full] Una baraja para cada cual, o media si solo hay una.
    } Da igual qué carta sea cada una, y mejor si son viejas: se van a lanzar.
    .title = Guarda los comodines
target-guide-apart =
    Siéntate frente a tu rival en un suelo despejado. Cada cual pondrá sus blancos delante de sí, a { $distance ->
        [1] un paso largo
        [2] tres pasos
        [3] cuatro pasos
        [4] cinco pasos
       *[other] siete pasos
    } de los del otro lado. Más lejos es más difícil.
    .title = Al suelo
    .apart =
        { $distance ->
            [1] 1 paso largo
            [2] 3 pasos
            [3] 4 pasos
            [4] 5 pasos
           *[other] 7 pasos
        } · { $distance } m
target-guide-first-rows =
    { $first } coloca { $targets_1 ->
        [all] 18 cartas en dos filas de nueve
       *[other] solo { $targets_1 }, como en la imagen
    }, apuntando a su rival. Deja { $gaps ->
        [printed] el ancho de una carta entre vecinas, y el largo de una
       *[close] algo menos del ancho de una carta entre vecinas, y algo menos de su largo
    } entre las filas.
    .title = Los blancos de { $first }
target-guide-first-row =
    { $first } coloca { $targets_1 ->
        [all] cinco cartas
       *[other] solo { $targets_1 }
    } en una fila. Deja dos largos de carta entre vecinas, y guarda las demás para lanzar.
    .title = Los blancos de { $first }
target-guide-second-rows =
    { $second } coloca { $targets_2 ->
        [all] dos filas de nueve
       *[other] solo { $targets_2 }
    }, con los mismos huecos. Cada cual se queda con el resto de sus cartas, para lanzarlas desde detrás de sus blancos.
    .title = Los blancos de { $second }
target-guide-second-row =
    { $second } coloca { $targets_2 ->
        [all] cinco cartas
       *[other] solo { $targets_2 }
    } en una fila. Deja dos largos de carta entre vecinas, y guarda las demás para lanzar.
    .title = Los blancos de { $second }
target-guide-hit = Mira este ejemplo. { $first } lanza una carta a los blancos de { $second }. Se detiene sobre uno de ellos, y lo captura.
    .title = Se lanza una carta
target-guide-four = { $second } recoge la carta y el blanco, para lanzarlos después. { $first } vuelve a tirar y cae donde se juntan cuatro blancos: los captura todos.
    .title = Quien acierta, repite
target-guide-miss = Esta carta no pisa ningún blanco, así que { $second } la recoge y tira. Ganas al capturarlos todos, y sumas un punto por cada blanco tuyo que quede.
    .title = Si fallas, pasa el turno
target-guide-speed = No hay turnos. La carta que se detiene sobre un blanco lo captura: canta cuántos llevas. Gana quien los capture todos antes.
    .title = Se tira a la vez
target-guide-litter = Nadie recoge nada, y una carta lanzada no protege. Solo cuando te quedes sin cartas, recoge diez del suelo.
    .title = Las cartas se quedan ahí
target-guide-start = La pantalla tiene los mismos blancos que el suelo. Cuando caiga uno, tócalo ahí. Ella lleva la cuenta, y tras dos partidas sugiere un hándicap.
    .title = Deja el teléfono a un lado
