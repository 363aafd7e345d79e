## Seats

home-seats = Asientos
home-players = Jugadores
home-seat = Asiento { $number }
    .name = Nombre en el asiento { $number }
home-name = Nombre
home-seat-here = Juega aquí
home-seat-invited = Invitar por enlace

## The deal

home-deal = Reparto
home-deal-number = Número de reparto
    .about = El mismo número reparte siempre las mismas cartas.
    .random = Al azar
home-winnable = Reparto ganable
    .about = Uno que el bot difícil ha ganado sin mirar las cartas ocultas.
home-start = Repartir
    .busy = Repartiendo…
    .invite = Crear invitación

## Playing online

home-online = En línea
    .more = Espera y asientos
home-clock = Reloj
    .about = El tiempo de cada jugador para toda la partida.
    .or-days = Tiempo para toda la partida, o días para cada jugada.
    .none = Sin reloj
    .setting = { $minutes } min + { $seconds } s
home-patience = Esperar a quien se ausente
    .about = Pasado ese tiempo, los demás pueden reclamar la victoria.
home-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
home-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
home-seat-at-random = Sortear los asientos

## Rules and ratings

home-rules-usual = Nuestras reglas habituales. «Reglamento original» sigue el texto impreso al pie de la letra.
home-rules-dropped = Estas reglas no admiten { $changes }, que vuelve a su valor habitual.
home-rated = Puntuable
    .about = Reglas estándar o reglamento original, con asientos sorteados. Sin pistas ni deshacer, y pierdes si te ausentas un día.
home-other-rated = ¿Abandonar tu otra partida puntuable?
    .warning = Tienes sin terminar una partida puntuable de { $game }. Si empiezas otra, la perderás.
    .yes = Abandonarla

## The daily deal

home-daily-played =
    { $result ->
        [won] Hoy: victoria
        [drawn] Hoy: empate
       *[lost] Hoy: derrota
    }
home-daily-begun = Continuar
home-daily-ready = Nuevo
home-daily-streak = { $state } · racha de { $days }

## How each of the player's games stands

home-called-off = Anulada
home-drawn = Empate
home-nobody-won = No ganó nadie
home-won-by = Ganó { $name }
home-own-result =
    { $result ->
        [won] Ganaste
        [drawn] Empate
       *[lost] Perdiste
    }
home-lost-by =
    { $exit ->
        [time] Perdiste por tiempo
        [left] Perdiste por ausentarte demasiado
        [removed] Te expulsaron y perdiste
       *[resigned] Te rendiste y perdiste
    }
home-others-play-on =
    { $exit ->
        [resigned] Te rendiste; los demás siguen jugando
        [time] Se te acabó el tiempo; los demás siguen jugando
        [left] Te ausentaste demasiado; los demás siguen jugando
        [removed] Te expulsaron; los demás siguen jugando
       *[rules] Quedaste fuera; los demás siguen jugando
    }
home-waiting = Esperando jugadores
home-stood-in = Un bot juega en tu lugar
home-your-move = Te toca
home-their-move = Esperando a { $names }
home-your-move-by = Te toca; tiempo: { $time }
home-unread = Mensaje nuevo
home-paste-link = Pegar un enlace
home-asks-take-back = { $name } pide deshacer una jugada
home-asks-rematch = { $name } pide la revancha
home-awaits-rematch = Esperando la revancha
home-unseated = Ya no es tu asiento
home-company =
    { $seated ->
        [yes] con { $names-commas }
       *[no] { $names-commas }
    }
home-stale = No hay conexión con el servidor, así que puede que esta lista no esté al día.

## Taking a game off the list

home-decline-rematch = Rechazar la revancha de { $game }
home-withdraw-rematch = Retirarse de la revancha de { $game }
home-dismiss = Quitar esta partida de { $game }
home-withdraw = Retirarse de esta invitación a { $game }
    .question = ¿Te retiras?
    .warning = Si la invitación es tuya, su enlace dejará de funcionar.
    .yes = Retirarse
home-forget = Olvidar esta partida de { $game }
    .question = ¿Olvidar esta partida?
    .warning = Este navegador perderá su asiento en la mesa.
    .by-the-day = Este navegador perderá su asiento en la mesa, y se te acabará el tiempo.
    .daily = Si vuelves a empezar el reparto de hoy, contará como jugado con ayuda.
    .yes = Olvidarla
