## Capture

capture-chapter-capture = Capturar
capture-lesson-row = Estas cuatro cartas son la fila enemiga, y otras 36 esperan en el mazo enemigo. Para ganar, acaba con todas. Empiezas solo con doses, treses, cuatros y dos comodines.
capture-lesson-spend = Para capturar un enemigo, gasta cartas de su palo que sumen su valor o más. Captura 7S con tus dos picas.
    .wrong = Eso te costaría cartas. Elige 7S y gasta 4S y 3S.
    .done = 7S y tus picas han ido a tus descartes. Cuando vuelvas a barajar, 7S luchará de tu lado.
capture-lesson-discard = La fila ha avanzado y ha entrado otro enemigo. En cada ronda puedes descartar, y luego robas hasta tener cuatro. Tu objetivo es 10H: quédate con el corazón y descarta 3D.
    .wrong = Quédate con 2H, que sirve contra 10H, y descarta solo 3D.
capture-lesson-joker = El comodín copia tu carta más alta del palo del enemigo, que aquí es 4H. Con tus dos corazones, suma 10. Captura 10H.
    .wrong = Captura 10H con 4H, 2H y el comodín.
    .done = Las buenas capturas de ahora te darán otras mejores después.

## When you cannot capture

capture-chapter-stuck = Cuando no puedes capturar
capture-lesson-yield = No hay nada a tu alcance, así que cede: el enemigo de la posición 1 sale del juego, y una de tus cartas también. Entrega la más floja.
    .wrong = Cede y entrega 2C. Es la carta que menos falta te hará.
    .done = Perder una carta floja no es ningún drama: ahora las buenas te vuelven antes.
capture-lesson-high = Las jotas, las reinas, los reyes y los ases son las cartas altas, y valen de 11 a 14. Si una sale del juego, pierdes. Ahora KS está en la posición 1, así que no debes ceder.
capture-lesson-sacrifice = Mejor sacrifica: entrega dos de tus cartas para enterrar cualquier enemigo bajo su mazo. Sacrifica 2D y 3D para enterrar KS.
    .wrong = Si cedes, pierdes, y el peligro es KS. Sacrifica tus dos diamantes y entiérralo.
    .done = KS volverá al final del todo. Para entonces deberías tener fuerza de sobra.
capture-lesson-plan = Así que, tarde o temprano, hay que capturar todas las cartas altas. Refuerza cada palo y guarda algunas cartas bajas para los apuros: las altas no se pueden sacrificar.

## The coach

capture-coach-capture = La carta capturada vuelve a ti la próxima vez que barajes. No puedes mirar los montones, así que la crónica no dice cuál es.
capture-coach-yield = Las cartas cedidas no vuelven. Si cedes una floja, tus próximas manos serán más fuertes.
capture-coach-bury = El enemigo enterrado vuelve después de todos los demás. Cada sacrificio cuesta dos cartas, así que no puedes hacerlo sin parar.
capture-coach-stay = Con el mazo enemigo agotado, la fila no se mueve hasta que entierres una carta. Con la posición 1 vacía no puedes ceder, y si te quedas sin jugada, pierdes.
capture-coach-return = Al empezar, cada J, Q, K o A de la fila va debajo del mazo enemigo y vuelve al final. La carta que sale en su lugar se queda, sea alta o no.
capture-coach-threat = Cuando una jota, una reina, un rey o un as entre en la fila, empieza a juntar cartas de su palo: en cuanto llegue a la posición 1, no podrás ceder.
capture-coach-joker = El comodín copia tu carta más alta del palo del enemigo, así que rinde más junto a una carta fuerte.
capture-coach-reshuffle = Cuando se agota tu mazo, tus descartes forman uno nuevo, con todo lo que has capturado.

## Puzzles

capture-puzzle-goal = Encuentra la jugada que gana, robes lo que robes.
capture-puzzle-deck = En tu mazo hay { $cards }.
capture-puzzle-discards = En tus descartes hay { $cards }.
capture-puzzle-others =
    { $count ->
        [one] { $count } carta de otro palo
       *[other] { $count } cartas de otros palos
    }{ $high ->
        [0] {""}
        [one] {" "}({ $high } alta)
       *[other] {" "}({ $high } altas)
    }
