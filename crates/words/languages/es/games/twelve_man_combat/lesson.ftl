## Chapter: Answer the card

twelve-lesson-answering = Responde a la carta
twelve-lesson-men = Estas jotas, reinas y reyes son tus doce soldados. Tu rival tiene otros doce. Quien los pierde todos pierde la partida.
twelve-lesson-opening = Cada cual tiene su propio mazo, el de ataque. En cada turno robas de él una sexta carta y juegas una. La primera puede ser cualquiera: juega 7H.
    .wrong = En una partida de verdad puedes salir con cualquier carta. Por ahora, juega 7H.
    .done = Tu rival ha respondido con 7D, una carta del mismo valor.
twelve-lesson-rank-or-suit = Ahora debes responder a 7D con el mismo valor o el mismo palo. Busca la carta que sirve.
    .done = Tu carta es de diamantes, como 7D. Tu rival responde con otro 3.
twelve-lesson-ace = No tienes ningún 3 ni ningún trébol. Pero acabas de robar un as, y un as responde a todo.
    .done = Con un as, además, repites: vuelves a robar.
twelve-lesson-after-ace = Después de un as puedes jugar la carta que quieras. Prueba con 10H.
    .wrong = Esa también vale. Por ahora, juega 10H y mira qué pasa.
    .done = Tu rival ha jugado la gemela de tu carta: la del mismo valor y palo, de su propia baraja. Eso mata a uno de tus soldados.
twelve-lesson-regroup = Cuando pierdes un soldado, tu mano y tus cartas jugadas van debajo de tu mazo de ataque, y robas una mano nueva. Luego te toca responder.

## Chapter: Make their men fall

twelve-lesson-attacking = Haz caer a sus soldados
twelve-lesson-twin = En esta partida corta cada bando tiene dos soldados. Tu rival ha jugado 4H. Tienes dos respuestas, y una de ellas mata.
    .wrong = Esa carta responde, pero solo mata la gemela: la del mismo valor y el mismo palo.
    .done = Uno menos. Tu rival ha robado una mano nueva y ha tenido que responder a tu 4H.
twelve-lesson-no-answer = También cae un soldado cuando no hay respuesta. Supón que sabes que tu rival no tiene corazones, ochos ni ases, pero sí un 3 y algunos diamantes. Gana la partida.
    .wrong = Tu rival tiene un 3 y algunos diamantes, y podría responder a esa carta.
    .done = No hay respuesta a 8H, y cae el último soldado.
twelve-lesson-advice = Guarda tus ases y cartas de varios palos, para tener siempre respuesta. Y nunca se vuelve a barajar: las cartas regresan en el orden en que fueron al mazo, así que recuerda todas las que puedas.

## The coach

twelve-coach-kill = La gemela de la carta por responder mata a un soldado. Una carta está a salvo mientras su gemela siga entre las que ya ha jugado tu rival.
twelve-coach-fall = Quien pierde un soldado roba una mano nueva y juega a continuación. Si hay una carta por responder y esa mano no puede, cae otro soldado.
twelve-coach-lead = En esta mesa, quien pierde un soldado no tiene carta que responder: puede jugar cualquiera, y ninguna mata.
twelve-coach-ace = Un as responde a todo y te deja repetir, con lo que eliges a qué habrá que responder. Suele convenir guardarlo.
twelve-coach-play = Cada carta debe coincidir en valor o en palo con la última del rival, o ser un as.
twelve-coach-regroup = Cuando cae un soldado, las cartas de su bando van debajo del mazo de ataque sin barajar, y regresan en el mismo orden.
twelve-coach-mix = En esta mesa, las cartas de quien pierde un soldado se barajan antes de ir debajo del mazo. Puedes saber cuáles regresan las últimas, pero no en qué orden.
twelve-coach-recycle = Cuando se acaba un mazo de ataque, las cartas jugadas de ese bando se ponen boca abajo y se vuelven a robar en el mismo orden.

## Puzzles

twelve-puzzle-best = Quedan pocos soldados. ¿Qué carta es la mejor?
