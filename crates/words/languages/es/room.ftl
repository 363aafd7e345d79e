## Opening a table

kind-seat = un tipo de asiento
room-seat-count = esta partida tiene { $players } asientos
room-too-many-names = hay más nombres que asientos
room-clock-kind = un reloj lleva segundos o, si no, de 1 a { $most } días
room-real-time-clock = una partida en tiempo real no lleva reloj
room-bad-clock = un reloj o una espera debe durar entre 1 y { $most } segundos
room-budget = en un servidor, hard puede tener como máximo { $most } iteraciones en este juego
room-invited-deal = una mesa con invitados no puede elegir su reparto
room-no-daily = no hay reparto del día para este juego con estas reglas
room-no-stage = esa etapa no existe
room-stage-is-set = una etapa fija su propio asiento, su reparto y sus reglas de la casa
room-no-par = solo los solitarios tienen par
room-no-puzzle = ese problema no existe
room-no-chapter = ese capítulo no existe
room-winnable-solitaire = solo un solitario tiene repartos ganables
room-no-winnable = no se ha encontrado ningún reparto ganable con estas reglas

## Seats

room-needs-token = hace falta el token de un asiento, como Authorization: Bearer TOKEN
room-unknown-token = ese token no corresponde a ningún asiento de esta mesa
room-bad-token = un token tiene entre 32 y 256 caracteres ASCII, sin espacios
room-token-taken = ese token pertenece a otro asiento
room-wrong-invitation = esa invitación no es para esta mesa; vuelve a pedir el enlace
room-invitation-cancelled = esa invitación se ha cancelado
room-full = todos los asientos están ocupados, pero puedes mirar
room-cannot-reopen = solo el anfitrión puede liberar el asiento de un invitado, y solo antes de empezar
room-two-seats = ya tienes otro asiento en esa mesa
room-seat-taken = ese asiento es de otra persona
room-many-devices = un asiento admite como máximo otros { $most } dispositivos; cierra antes su sesión
room-link-spent = ese enlace ya se ha usado o ha caducado; crea otro en el otro dispositivo
room-arranged = eso no se puede hacer en una mesa de la sala o de un torneo
room-arranged-link = en una mesa de la sala o de un torneo, tu asiento va con tu clave y no con un enlace
room-still-here = esa persona aún no ha hecho esperar lo suficiente a la mesa
room-presence-unknown = el servidor no sabe ahora mismo quién tiene conexión; inténtalo de nuevo en un momento

## Names and chat

room-name-control = un nombre no puede contener caracteres de control
room-name-long = un nombre puede tener como máximo { $most } caracteres
room-chat-control = un mensaje del chat no puede contener caracteres de control
room-chat-long = un mensaje del chat puede tener como máximo { $most } caracteres
room-chat-off = la organización ha desactivado el chat
room-chat-empty = el mensaje está vacío

## Play

room-over = la partida ha terminado
room-not-over = la partida aún no ha terminado
room-not-begun = la partida empieza cuando todos los asientos están ocupados y ha llegado todo el mundo
room-stale = la partida ha avanzado desde esa vista
room-stood-in = un bot está jugando en este asiento; recupéralo primero
room-held = la organización ha pausado el torneo
room-paused = la partida está en pausa, o la cuenta atrás no ha terminado
room-not-a-program = solo un asiento ocupado por un programa tiene observaciones
room-not-your-decision = esa decisión no le corresponde ahora a este asiento

## Take-backs and rematches

room-tournament-consent = en un torneo no se deshacen jugadas ni hay revanchas
room-rated-undo = en una partida puntuable no se puede deshacer
room-real-time-undo = en tiempo real no se pueden deshacer jugadas
room-nothing-to-undo = no hay ninguna jugada que deshacer
room-fresh-deal = una partida en línea siempre lleva un reparto nuevo
room-seat-never-taken = un asiento no llegó a ocuparse, así que empieza una partida nueva

## Help

room-review-early = el análisis tiene que esperar al final de la partida
room-help-sealed = otras mesas tienen este reparto, así que hay que esperar al final de la ronda
room-help-rated = en una partida puntuable, hay que esperar a que termine
room-help-people = en una partida entre personas, hay que esperar a que termine
room-gone-on = la partida ha continuado; vuelve a pedirlo
room-cannot-solve = solo se puede resolver un reparto numerado de un solitario

## Results that the game did not come to

room-called-off = La partida se ha anulado, así que nadie gana ni pierde.
room-called-off-early = La partida se anuló antes de empezar.
room-deserted = Todos han abandonado la partida, así que no gana nadie.
room-nobody-came = Nadie se ha sentado a tiempo, así que no gana nadie.
room-ruled-win =
    { $winner-is ->
        [you] Ganas por decisión de la organización.
       *[other] Gana { $winner } por decisión de la organización.
    }
room-ruled-draw = Empate, por decisión de la organización.
room-ruled-void = No gana nadie, por decisión de la organización.
