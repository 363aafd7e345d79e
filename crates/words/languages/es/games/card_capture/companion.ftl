## A round

capture-companion-round = Ronda { $round } · { $left }
capture-companion-wanted = una fase
capture-companion-enemy =
    { $stays ->
        [yes] Si quedan cartas en el mazo enemigo, corre la fila hacia la posición 1 y complétala hasta cuatro. Si no, déjala como está.
       *[no] Corre la fila hacia la posición 1 y complétala hasta cuatro con el mazo enemigo.
    }
capture-companion-discard = Descarta las cartas de tu mano que quieras, o ninguna.
capture-companion-draw = Roba hasta tener { $size }. Si se acaba tu mazo, baraja tus descartes para formar otro.
capture-companion-capture = Captura un enemigo con cartas de su palo. O cede una carta junto con el enemigo de la posición 1. O sacrifica dos cartas para enterrar a cualquier enemigo. Si una jota, una reina, un rey o un as sale del juego, pierdes.
capture-companion-next = Siguiente fase
capture-companion-lost = He perdido
capture-companion-did = Para cerrar la ronda, toca lo que hiciste
    .capture = Capturé
    .yield = Cedí
    .sacrifice = Sacrifiqué

## Whether these cards capture that one

capture-companion-try = ¿Puedo capturarla?
capture-companion-suit =
    { $suit ->
        [clubs] Tréboles
        [diamonds] Diamantes
        [hearts] Corazones
       *[spades] Picas
    }
capture-companion-which = Toca el palo del enemigo, el enemigo y tus cartas.
    .enemy = El enemigo
    .own = Tus cartas de ese palo, y comodines
capture-companion-yes = Sí. Gasta { $spent }, por valor de { $worth }, para capturar { $target }.
capture-companion-no = No: { $reason }.
capture-companion-full = una mano tiene { $size } cartas como máximo
capture-companion-back = Volver a la ronda

## A deal to lay out

capture-companion-deal = Reparto { $number }
capture-companion-pile =
    { $personal ->
        [yes] Tu mazo: cartas { $first } a { $last }
       *[no] El mazo enemigo: cartas { $first } a { $last }
    }
capture-companion-lay = Apílalas boca arriba en este orden, cada una sobre la anterior. Si lo hace otra persona, serán una sorpresa.
    .personal = Da la vuelta al montón y no lo barajes.
    .enemy = Da la vuelta al montón y reparte cuatro a la fila. Pon bajo el mazo las jotas, reinas, reyes y ases que salgan, desde la posición 1.
capture-companion-laid = Hecho
