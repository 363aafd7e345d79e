card-capture = Captura de Cartas
    .pitch = Empieza con doses, treses y cuatros, y ve capturando hasta llegar a los ases.
    .goal = Acaba con todos los enemigos sin perder ninguna jota, reina, rey ni as.
    .unit =
        { $count ->
            [one] enemigo en pie
           *[other] enemigos en pie
        }

## House rules

card-capture-rule-joker = El comodín copia
    .about = Si el comodín vale lo que tu mejor carta de ese palo en la mano, o solo lo que la mejor que gastes con él.
    .hand = La mejor en mano
    .spent = La mejor gastada
card-capture-rule-late-row = Sin mazo enemigo, la fila
    .about = Si la fila sigue avanzando cuando se agota el mazo enemigo, o sus cartas se quedan donde están, lo que puede dejarte sin jugada.
    .closes = Avanza
    .stays = No se mueve
card-capture-rule-jokers = Comodines
    .about = Con cuántos comodines empieza tu mazo; con menos, el juego es más difícil.
card-capture-rule-hand = Cartas en mano
    .about = Hasta cuántas cartas robas en cada ronda. Con tres, el juego es difícil. Con dos se puede ganar, pero solo con una suerte extraordinaria.

## The table

card-capture-marks =
    .high = alta
    .front = al frente
    .danger = peligro
    .capturable = a tu alcance
card-capture-badges =
    .position = posición { $text }
    .value = valor { $text }
capture-phase =
    .set-up = Preparación
    .enemy = Fase enemiga
    .discard = Fase de descarte
    .draw = Fase de robo
    .capture = Fase de captura
    .over = Fin de la partida
capture-zone-enemy = Mazo enemigo
capture-zone-row = Fila enemiga
capture-zone-gone = Fuera del juego
capture-zone-hand =
    { $seat-is ->
        [you] Tu mano
       *[other] Mano de { $seat }
    }
capture-zone-deck =
    { $seat-is ->
        [you] Tu mazo
       *[other] Mazo de { $seat }
    }
capture-zone-discard =
    { $seat-is ->
        [you] Tus descartes
       *[other] Descartes de { $seat }
    }
capture-enemy = Se captura con { $card-suited-many } que sumen { $value } o más.
    .high = { capture-enemy } Es una carta alta: tarde o temprano tendrás que capturarla.
    .in-front = { capture-enemy } Está en la posición 1, así que sale del juego si cedes.
    .high-in-front = { capture-enemy } Es una carta alta en la posición 1: si cedes ahora, pierdes.
capture-held = Vale { $value } contra { $card-suited-many }.
    .high = { capture-held } Es una carta alta: si la cedes, pierdes.
capture-joker =
    .hand = Copia la carta más alta que tengas en la mano del palo del enemigo.
    .spent = Copia la carta más alta que gastes con él.
capture-aid =
    .deck = En tu mazo: { $cards-spaced }.
    .discards = En tus descartes: { $cards-spaced }.
    .unseen-high = Cartas altas por salir: { $cards-spaced }.
    .unseen-low = Otros enemigos por salir: { $cards-spaced }.
    .buried = Debajo del mazo enemigo, en orden: { $cards-spaced }.
    .gone = Fuera del juego: { $cards-spaced }.

## Sums

capture-copying =
    { $jokers ->
        [0] {""}
        [1] {" "}(el comodín copia { $copied })
       *[other] {" "}(los dos comodines copian { $copied })
    }
capture-progress = Gastas { $worth }; cuesta { $need }{ capture-copying }
capture-total = { $worth } en { suits }{ capture-copying }

## Events

capture-deck-shuffled =
    { $seat-is ->
        [you] Se baraja tu mazo.
       *[other] Se baraja el mazo de { $seat }.
    }
capture-enemy-shuffled = Se baraja el mazo enemigo.
capture-reshuffled =
    { $seat-is ->
        [you] Tus descartes se barajan y forman un mazo nuevo.
       *[other] Los descartes de { $seat } se barajan y forman un mazo nuevo.
    }
capture-entered = { $card } entra en la fila enemiga.
capture-sent-back = Para facilitar el comienzo, { $card } va debajo del mazo enemigo y sale otra carta en su lugar.
capture-advanced = La fila enemiga avanza.
capture-stayed = El mazo enemigo se ha agotado, así que la fila no se mueve.
capture-kept =
    { $seat-is ->
        [you] Te quedas con todas tus cartas.
       *[other] { $seat } se queda con todas sus cartas.
    }
capture-discarded =
    { $seat-is ->
        [you] Descartas { $cards }.
       *[other] { $seat } descarta { $cards }.
    }
    .recalled =
        { $seat-is ->
            [you] Descartas { card-count }.
           *[other] { $seat } descarta { card-count }.
        }
capture-drew =
    { $seat-is ->
        [you] Robas { $card }.
       *[other] { $seat } roba { $card }.
    }
capture-drew-joker =
    { $seat-is ->
        [you] Robas un comodín.
       *[other] { $seat } roba un comodín.
    }
capture-captured =
    { $seat-is ->
        [you] Capturas { $target } con { $spent }, por valor de { $worth }{ capture-copying }.
       *[other] { $seat } captura { $target } con { $spent }, por valor de { $worth }{ capture-copying }.
    }
    .recalled =
        { $seat-is ->
            [you]
                { $high ->
                    [yes] Capturas una carta alta con { card-count }.
                   *[no] Capturas un enemigo con { card-count }.
                }
           *[other]
                { $high ->
                    [yes] { $seat } captura una carta alta con { card-count }.
                   *[no] { $seat } captura un enemigo con { card-count }.
                }
        }
capture-yielded =
    { $seat-is ->
        [you] Cedes: { $given } y { $enemy } salen del juego.
       *[other] { $seat } cede: { $given } y { $enemy } salen del juego.
    }
    .recalled =
        { $seat-is ->
            [you] Cedes: una carta de tu mano y el enemigo de la posición 1 salen del juego.
           *[other] { $seat } cede: una carta de su mano y el enemigo de la posición 1 salen del juego.
        }
capture-sacrificed =
    { $seat-is ->
        [you] Sacrificas { $cards }.
       *[other] { $seat } sacrifica { $cards }.
    }
    .recalled =
        { $seat-is ->
            [you] Sacrificas dos cartas.
           *[other] { $seat } sacrifica dos cartas.
        }
capture-buried = { $card } va debajo del mazo enemigo.

## Endings

capture-won =
    { $seat-is ->
        [you] Ganas: no quedan enemigos y no has perdido ninguna carta alta.
       *[other] Gana { $seat }: no quedan enemigos y no ha perdido ninguna carta alta.
    }
capture-lost-high =
    { $seat-is ->
        [you] Pierdes: { $card }, una carta alta, ha salido del juego.
       *[other] { $seat } pierde: { $card }, una carta alta, ha salido del juego.
    }
capture-out-of-cards =
    { $seat-is ->
        [you] Pierdes: no te quedan cartas que robar.
       *[other] { $seat } pierde: no le quedan cartas que robar.
    }
capture-stuck =
    { $seat-is ->
        [you] Pierdes: no puedes capturar, ceder ni sacrificar.
       *[other] { $seat } pierde: no puede capturar, ceder ni sacrificar.
    }
capture-resigned =
    { $seat-is ->
        [you] Te rindes.
       *[other] { $seat } se rinde.
    }

## Prompts

capture-hand-size =
    { $size ->
        [2] dos
        [3] tres
       *[other] cuatro
    }
capture-ask-discard = Descarta las cartas que quieras. Luego robas hasta tener { capture-hand-size }.
capture-ask-enemy = Elige qué enemigo capturas.
capture-ask-more = Elige más cartas o decide qué hacer con estas.
capture-ask-enough = Con eso basta para capturar { $target }.
capture-ask-spend = Gasta { $target-suited-many } que sumen { $need } o más para capturar { $target }.
capture-ask-yield = Elige qué carta cedes. Saldrá del juego junto con { $enemy }.
capture-ask-sacrifice = Elige dos cartas para sacrificar.
capture-ask-second = Elige otra carta para sacrificar.
capture-ask-bury = Elige qué enemigo entierras al fondo de su mazo.
capture-opening = Elige qué enemigo capturas o qué cartas gastas.
    .front-empty = No puedes capturar y la posición 1 está vacía: sacrifica dos cartas.
    .yield-or-sacrifice = No puedes capturar nada: cede o sacrifica.
    .yield = No puedes capturar nada, así que te toca ceder.
    .sacrifice = No puedes capturar y, si cedes, pierdes: sacrifica dos cartas.
    .lost = No puedes capturar ni sacrificar. Solo te queda ceder, y perder.

## Offers

capture-offer-capture = Capturar { $target }
capture-offer-capture-with = Capturar { $target } con { $spent-spaced }
capture-offer-bury = Enterrar { $enemy }
capture-offer-yield = Ceder
capture-offer-yield-card = Ceder { $card }
capture-offer-sacrifice =
    { $cards-count ->
        [0] Sacrificar
        [2] Sacrificar ambas
       *[other] Sacrificar { $cards }
    }
capture-offer-discard =
    { $cards-count ->
        [0] No descartar
       *[other] Descartar { $cards }
    }
capture-offer-discard-all = Descartar todo
capture-offer-pick = Elegir { $card }
capture-offer-spend = Gastar { $card }
capture-preview-takes = Cuesta { $need }; tus { $target-suited-many } suman { $worth }.
capture-preview-capture = { $progress }. { $target } va a tus descartes.
capture-preview-bury = { $cards } salen del juego, y { $enemy } va debajo del mazo enemigo.
capture-preview-yield-high = Pierdes la partida: { $enemy } es una carta alta.
capture-preview-yield-any = { $enemy } y una de tus cartas salen del juego.
capture-preview-yield =
    { $stays ->
        [yes] { $card } y { $enemy } salen del juego, y la posición 1 se queda vacía.
       *[no] { $card } y { $enemy } salen del juego.
    }
capture-preview-sacrifice = Dos de tus cartas salen del juego, y un enemigo va debajo de su mazo.
capture-preview-draw =
    { $shuffles ->
        [yes] Robas { card-count }; tus descartes se barajan y forman un mazo nuevo.
       *[no] Robas { card-count }.
    }
capture-warning-high = Así pierdes en el acto: { $card } es una carta alta.
capture-warning-emptied = Así pierdes en el acto: te quedarás sin cartas.

## Why a tap does nothing

capture-not-third = Con dos cartas basta: elige un enemigo.
capture-not-usable = { $card } no sirve para capturar ni para sacrificar, y con la posición 1 vacía no puedes ceder.
capture-not-together = No hay captura ni sacrificio que combine { $card } con { $picked }.
capture-not-yet = Primero descarta y roba. Las capturas vienen después.
capture-not-held = { $enemy } se captura con { $enemy-suited-many }, y no tienes ese palo.
capture-not-enough = { $enemy } cuesta { $need }, y tus { $enemy-suited-many } solo suman { $worth }.
capture-not-the-target = Estás capturando { $target }. Cancela para elegir otro enemigo.
capture-not-yielded = Al ceder siempre sale el enemigo de la posición 1. Elige una de tus cartas.
capture-not-paid-for = Elige primero dos de tus cartas.

## Moves in a replay or a review

capture-move-discard =
    { $cards-count ->
        [0] no descartar
       *[other] descartar { $cards-spaced }
    }
capture-move-capture = capturar { $target } con { $spent-spaced }
capture-move-yield = ceder { $card }
capture-move-sacrifice = sacrificar { $given-spaced } para enterrar { $buried }

## Refusals

capture-discard-what = indica qué cartas descartas, o escribe «discard none»
capture-sacrifice-is-two = se sacrifican exactamente dos cartas, no { $count }
capture-only-two-jokers = solo hay dos comodines
capture-discard-first = antes va la fase de descarte: descarta alguna carta, o escribe «discard none»
capture-no-discard-now = es la fase de captura: captura, cede o sacrifica
capture-not-in-hand = no tienes { $card } en la mano
capture-one-joker = solo tienes un comodín
capture-not-in-row = { $card } no está en la fila enemiga
capture-wrong-suit = { $target } solo se captura con { $target-suited-many } y comodines, y { $card } es de { $card-suited-many }
capture-nothing-to-copy = el comodín no tiene qué copiar: necesitas una carta de { $target-suited-many } en la mano
capture-nothing-spent-to-copy = el comodín no tiene qué copiar: debes gastar con él una carta de { $target-suited-many }
capture-too-little = capturar { $target } cuesta { $need }, y solo estás gastando { $worth }
capture-high-sacrifice = { $card } es una carta alta, y no se pueden sacrificar jotas, reinas, reyes ni ases
capture-nothing-in-front = la posición 1 está vacía, así que no hay enemigo ante el que ceder

## Why a deal is lost

capture-doom =
    .none = No te quedan { suits }, así que nunca podrás capturar { $enemies }.
    .last = Sin { $cards } no te quedan { suits }, y nunca podrías capturar { $enemies }. Así pierdes la partida.
    .weak = Tus { suits } nunca sumarán más de { $reach }, así que nunca podrás capturar { $enemies }.
    .weakened = Sin { $cards }, tus { suits } nunca sumarían más de { $reach }, y eso no alcanza para { $enemies }. Así pierdes la partida.
    .unyieldable =
        { $after ->
            [yes] Así pierdes la partida: nunca podrías capturar { $enemies }, y te faltarían cartas bajas para ceder.
           *[no] Nunca podrás capturar { $enemies }, y te faltan cartas bajas para ceder.
        }
    .cornered = Una mano de { $cards } no captura nada aquí, y pierde la partida entregue lo que entregue.
