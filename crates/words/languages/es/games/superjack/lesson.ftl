## Gems and creatures

superjack-chapter-gems = Gemas y criaturas
superjack-lesson-goal = Tienes un mazo y 20 de vida, igual que tu rival. Reduce su vida a 0 y ganarás.
superjack-lesson-first-gem = Las cartas del 2 al 7 son gemas, y con ellas se paga todo lo demás. La palabra que lleva cada una es un segundo uso, que verás luego. Puedes jugar una gema por turno: elige 3H.
    .wrong = Empieza con 3H.
    .done = Una gema se queda en juego y da 1 de energía de su color cada turno.
superjack-lesson-cost = Las jotas, las reinas, los reyes y los ases son criaturas, y combaten. El disco dorado indica que tu jota roja cuesta 2 de energía roja. Solo tienes 1, así que termina el turno.
    .wrong = Conserva tu gema y termina el turno.
    .done = Tu rival también ha jugado una gema. Cada turno empieza robando una carta.
superjack-lesson-second-gem = Juega tu segunda gema roja.
    .wrong = Una gema negra no sirve para pagar una jota roja. Juega 6D.
superjack-lesson-summon = Ahora elige la jota de tu mano para invocarla.
    .wrong = Elige JH en tu mano.
    .done = Las gemas con las que has pagado se ladean para indicar que están usadas, o «giradas». Se enderezan al empezar tu próximo turno.
superjack-lesson-untrained = Una criatura recién llegada es novata y no puede atacar hasta tu próximo turno. Termina este.
    .wrong = Conserva tus gemas y termina el turno.
superjack-lesson-attack = La jota está lista. Es 1/1: hace 1 de daño, y con 1 de daño muere. Ataca con ella.
    .wrong = Primero ataca con la jota.
    .done = Nada la ha bloqueado, así que tu rival pierde 1 de vida. Las reinas son 2/2 y cuestan 4 de energía; los reyes son 3/3 y cuestan 5.
superjack-lesson-turn-bar = La barra que cruza la mesa sigue el turno. En Principal juegas cartas y atacas. En Bloqueos y Daño se resuelve el combate, en Principal 2 puedes jugar más, y Final es la última ocasión de actuar para todos.

## Blocking

superjack-chapter-blocking = Bloquear
superjack-lesson-block = Te ataca una jota. Cualquier criatura sin girar puede bloquearla, y entonces las dos se hacen el daño entre sí. Bloquea con tu reina.
    .wrong = Elige tu reina y luego confirma el bloqueo.
superjack-lesson-go = Tras los bloqueos, cada jugador puede intervenir con acciones rápidas, que verás en otros capítulos. Aquí no te hacen falta, así que pasa.
    .wrong = La reina gana este combate sin ayuda. Pasa.
    .done = La reina 2/2 ha matado a la jota 1/1. El daño que ha recibido se cura al acabar el turno.
superjack-lesson-double-block = Varias criaturas pueden bloquear a una misma atacante. Este rey tiene 3 de resistencia, y tu reina y tu jota hacen 3 de daño entre las dos. Bloquea con ambas.
    .wrong = Cualquiera de las dos, sola, moriría en vano. Elige ambas y confirma.
    .done = El rey ha caído, pero sus 3 de daño han bastado para las dos bloqueadoras. Mira el resultado previsto antes de bloquear.
superjack-lesson-order = Ahora una reina y una jota bloquean a tu reina. Sus 2 de daño se reparten en el orden que elijas. Golpea primero a la reina.
    .wrong = Así solo matas a la jota. Elige primero a la reina.
    .done = Una cosa más: al atacar, una criatura se gira, así que no puede bloquear hasta que empiece tu próximo turno.

## Sacrificing gems

superjack-chapter-sacrifices = Sacrificar gemas
superjack-lesson-fireball = Una gema sin girar se puede sacrificar a cambio de un poder: va a tu cementerio, el montón de las cartas gastadas. Un 2 o un 3 es una Bola de fuego, que hace 2 de daño a una criatura. Elige 2S y luego la reina enemiga.
    .wrong = Lanza una Bola de fuego contra la reina.
    .done = Una Bola de fuego es un hechizo: espera a que tu rival haya podido responder. También puede hacer 1 de daño a un jugador.
superjack-lesson-mine = Tu rey cuesta 5 de energía roja, y tienes tres gemas rojas. Un 4 o un 5 se puede sacrificar para extraer 3 de energía, que dura este turno. Extráela de 4H.
    .wrong = Elige 4H para extraer su energía.
superjack-lesson-spend-mined = Las dos gemas rojas que te quedan y los 3 de energía extraída suman 5. Invoca al rey.
    .wrong = Elige KH en tu mano.
superjack-lesson-draw = Un 6 o un 7 se puede sacrificar para robar una carta. Usa 6C.
    .wrong = Elige 6C.
    .done = Estas son acciones rápidas: puedes hacerlas siempre que te toque jugar, incluso en un turno ajeno. Con esto basta para una primera partida, en la que un entrenador te explicará el resto.

## The Royal Charge

superjack-chapter-charge = La Carga real
superjack-lesson-pay-in-a-run = Si pagas una criatura con gemas de valores consecutivos, entra con Carga real. Tus gemas son 4, 5, 6 y 7, todas rojas. Invoca a la reina.
    .wrong = Elige QH en tu mano.
    .done = Cuando conviene, la mesa elige esas gemas por ti.
superjack-lesson-charged-attack = Una criatura con Carga real puede atacar de inmediato, y solo la bloquean las de su mismo valor. Esas jotas no pueden parar a una reina. Ataca.
    .wrong = Ataca con la reina.
    .done = La carga solo dura el turno en que llega la criatura.

## Pairs

superjack-chapter-pairs = Parejas
superjack-lesson-equip = Una jota bloquea a la tuya, y las dos van a morir. Pero dos gemas del mismo valor y color forman una pareja, que da +1/+1. Elige Equipar pareja, luego tu jota y luego un 6.
    .wrong = Equipa a la jota con tu pareja de seises.
superjack-lesson-win-the-fight = Tu jota ya es 2/2. Pasa, y que se haga el daño.
    .wrong = Pasa.
    .done = Has ganado el combate sin perder nada. La pareja se retira, enderezada, al empezar tu próximo turno.
superjack-lesson-answer = Una Bola de fuego vuela hacia tu reina. Antes de que un hechizo surta efecto, puedes responder. Equípala con una pareja, de cualquier color.
    .wrong = Elige Equipar pareja, luego la reina y luego un 5.
superjack-lesson-survive = Como es 3/3, sobrevive a 2 de daño. Pasa.
    .wrong = Ya está a salvo. Pasa.
    .done = Una criatura puede llevar dos parejas. Dos parejas del mismo valor, como tus cuatro cincos, dan +3/+3.

## Aces

superjack-chapter-aces = Ases
superjack-lesson-cast = Un as cuesta 3 y es rápido: puedes jugarlo, o «lanzarlo», en el turno de cualquiera. Te ataca una jota y no tienes con qué bloquear, así que elige tu as e invócalo.
    .wrong = Elige AH y luego Invocar.
    .done = Un as es una criatura 1/1 que nunca es novata: en tu turno podría atacar de inmediato.
superjack-lesson-ace-blocks = Bloquea a la jota con él.
    .wrong = Elige el as y luego confirma el bloqueo.
superjack-lesson-destroy = Un as también se puede gastar en destruir una gema. Tu rival tiene una pareja de sietes. Elige tu as, luego Destruir una gema, y rompe la pareja.
    .wrong = Elige el as, luego Destruir una gema y luego un 7.
superjack-lesson-counter = Ahora su as apunta a tu gema. El tercer uso de un as es contrarrestar otro as. Elige el tuyo y luego Contrarrestar.
    .wrong = Elige AH y luego Contrarrestar.
    .done = El hechizo más reciente se resuelve primero, así que el tuyo ha anulado el suyo. Los dos ases han ido al cementerio.

## Short straights

superjack-chapter-short-straights = Escaleras cortas
superjack-lesson-heal = Las gemas de un color con valores consecutivos, como 2, 3 y 4, forman una escalera. Con una escalera de tres ganas 1 de vida. Elige Curar y usa las gemas negras.
    .wrong = Cúrate con 2C, 3S y 4C, y guarda las gemas rojas para el paso siguiente.
superjack-lesson-research = Una escalera de cuatro sirve para investigar: robas una carta y luego descartas una. Elige Investigar.
    .wrong = Elige Investigar, con las cuatro gemas rojas.
superjack-lesson-discard = Has robado un rey. Descarta la gema, que tienes de sobra.
    .wrong = Elige 2S.
    .done = Una escalera conserva sus gemas, así que el mejor momento para usarla es justo antes de tu turno, cuando están a punto de enderezarse. En una partida, activa «Al acabar el turno de un rival» para que se te pregunte entonces.

## Long straights

superjack-chapter-long-straights = Escaleras largas
superjack-lesson-revive = Una Bola de fuego ha matado a tu reina. Una escalera de cinco revive a una criatura de tu cementerio, a costa de una de sus gemas. Elige Revivir y luego la reina.
    .wrong = Elige Revivir, luego QH y luego las gemas.
    .done = Ha vuelto, como novata.
superjack-lesson-steal = Con los seis valores de un color arrebatas una criatura, también a costa de una de las gemas. Elige Arrebatar y quédate con el rey.
    .wrong = Elige Arrebatar, luego KS y luego las gemas.
    .done = Es tuyo para siempre, y podrá atacar desde tu próximo turno.

## The Superjack

superjack-chapter-superjack = El Superjack
superjack-lesson-stack = Las jotas se apilan, gratis y para siempre. Dos son 2/2, y tres, 4/4. Elige Apilar jotas y pon JD sobre JH.
    .wrong = Elige Apilar jotas, luego JD y luego JH.
superjack-lesson-third-jack = Pon también JS en la pila.
    .wrong = Elige Apilar jotas, luego JS y luego JH.
superjack-lesson-stack-waits = Has añadido dos jotas a la pila en este turno, así que debe esperar un turno para atacar. Termina este.
    .wrong = Guarda la última jota para el próximo turno y termina este.
superjack-lesson-fourth-jack = Si solo gana una, no tiene que esperar. Añade la cuarta jota.
    .wrong = Pon JC encima. Al revés, la pila gana tres cartas y no puede atacar.
superjack-lesson-trample = Este es el Superjack: un 8/8 que arrolla, así que el daño que sobra tras sus bloqueadoras alcanza al jugador. Tu rival tiene 6 de vida. Ataca.
    .wrong = Ataca con el Superjack.
    .done = La reina ha absorbido 2, y los otros 6 te han dado la partida.

## The Royal Sacrifice

superjack-chapter-royal = El Sacrificio real
superjack-lesson-sacrifice-the-jack = Te atacan tres jotas apiladas. Tienes sin girar una jota, una reina y un rey del mismo color, que pueden destruir cualquier criatura a cambio de la vida de la jota. Elige Sacrificio real, luego los tres y luego la pila.
    .wrong = Dirige el Sacrificio real contra la pila de jotas.
    .done = Ha caído la pila entera. Ya conoces todas las cartas y combinaciones, y cada carta se explica sola si pasas el cursor por encima o la mantienes pulsada.

## The coach

superjack-coach-charge = Una criatura pagada con gemas consecutivas tiene Carga real: puede atacar de inmediato, y solo la bloquean las de su mismo valor.
superjack-coach-gem = Juega una gema cada turno si puedes. Las rojas pagan criaturas rojas, y las negras, negras.
superjack-coach-summon = Una criatura nueva puede bloquear de inmediato, pero no ataca hasta el próximo turno de su jugador, salvo que sea un as.
superjack-coach-attack = Las criaturas que atacan se giran, así que no pueden bloquear hasta el próximo turno de su jugador.
superjack-coach-block = Una atacante bloqueada y sus bloqueadoras se hacen daño entre sí. Antes, ambos jugadores pueden intervenir con acciones rápidas.
superjack-coach-wound = El daño de una criatura que sobrevive se cura al acabar el turno.
superjack-coach-fireball = Una Bola de fuego espera respuestas. Con una pareja, su objetivo puede crecer lo bastante para sobrevivir.
superjack-coach-instant-fireball = Con el reglamento original, una Bola de fuego impacta al instante y nadie puede responder. Lanza las tuyas en tu fase principal o en tu intervención en el combate.
superjack-coach-mine = La energía extraída solo dura hasta el final de este turno.
superjack-coach-sacrifice = Un 6 o un 7 en juego se puede cambiar por una carta nueva.
superjack-coach-ace = Siempre que se juega un as, primero espera respuestas, así que otro as puede contrarrestarlo.
superjack-coach-destroy = Un as puede destruir una gema. Si está sin girar, su jugador aún puede gastarla en una respuesta.
superjack-coach-counter = El hechizo más reciente se resuelve primero, así que el as que contrarresta gana al anterior.
superjack-coach-equip = Una pareja da +1/+1 hasta el próximo turno de su jugador.
superjack-coach-stack = Las jotas apiladas son una sola criatura: 2/2, luego 4/4 y por fin el Superjack 8/8.
superjack-coach-heal = Una escalera de tres de un color da vida y conserva sus gemas.
superjack-coach-research = Una escalera de cuatro hace robar una carta y luego descartar una.
superjack-coach-revive = Una escalera de cinco recupera una criatura, a cambio de una de sus gemas.
superjack-coach-steal = Una escalera de seis arrebata una criatura para siempre, a cambio de una de sus gemas.
superjack-coach-royal = Una jota, una reina y un rey del mismo color pueden destruir cualquier criatura, a cambio de la vida de la jota.

## Puzzles

superjack-puzzle-win = Gana en este turno.
superjack-puzzle-block = Te atacan. ¿Cuál es tu mejor respuesta?
superjack-puzzle-attack = ¿Conviene atacar, y con qué? Encuentra la mejor jugada.
superjack-puzzle-gems = Saca el máximo partido a tus gemas. Encuentra la mejor jugada.
