## Making one

tournament-new = Nuevo torneo
tournament-create = Crearlo
tournament-title = Título
tournament-title-example = Noche de cartas
tournament-format = Formato
tournament-swiss = Suizo
tournament-round-robin = Todos contra todos
tournament-knockout = Eliminatoria
tournament-real = Cartas de verdad
tournament-real-about = Nadie necesita teléfono. Tú anotas los nombres y los resultados.
tournament-seats = Personas por mesa
tournament-games = Partidas por encuentro
tournament-games-suggested = { $count } (lo justo)
tournament-games-about = Con { $count }, cada cual empieza las mismas veces. Son unos { $minutes } minutos.
tournament-cut = Eliminatoria al final
tournament-cut-none = No
tournament-cut-best = Con los { $count } primeros puestos
tournament-race = Carrera
tournament-race-about = Todo el mundo juega los mismos repartos: gana quien sume más victorias y, si hay empate, menos turnos.
tournament-same-deal-field = Mismo reparto en todas las mesas
tournament-same-deal-about = Nadie puede ver una ronda hasta que termina.
tournament-rounds = Rondas
tournament-rounds-automatic = Automáticas
tournament-break = Pausa entre rondas
tournament-break-none = Ninguna
tournament-break-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
tournament-break-open = Hasta que yo diga
tournament-listed = Mostrarlo en la sala

## How it stands

tournament-untitled = Torneo de { $game }
tournament-same-deal = Mismo reparto
tournament-then-cut = Después, eliminatoria de { $count }
tournament-tables-of = Mesas de { $count }
tournament-matches-of = Encuentros a { $count } partidas
tournament-paused = La organización ha pausado el torneo.
tournament-final =
    { $count ->
        [one] Clasificación final, tras { $count } ronda
       *[other] Clasificación final, tras { $count } rondas
    }
tournament-not-started =
    { $count ->
        [one] Sin empezar · { $count } participante
       *[other] Sin empezar · { $count } participantes
    }
tournament-on-break = Pausa tras la ronda { $round } de { $rounds }
tournament-round-of = Ronda { $round } de { $rounds }
tournament-round-soon = Ronda { $round } de { $rounds } dentro de { $time }
tournament-round-playing =
    { $count ->
        [one] { tournament-round-of } · Queda { $count } partida
       *[other] { tournament-round-of } · Quedan { $count } partidas
    }
tournament-round-matches =
    { $count ->
        [one] { tournament-round-of } · Queda { $count } encuentro
       *[other] { tournament-round-of } · Quedan { $count } encuentros
    }
tournament-round-waits = La ronda { $round } de { $rounds } empezará cuando sus participantes estén libres

## Taking part

tournament-join-too = Jugar yo también
tournament-come-back = Reincorporarme
tournament-closed =
    { $knockout ->
        [yes] Una eliminatoria no admite a nadie más una vez sorteada.
       *[no] Un todos contra todos no admite a nadie más una vez empezado.
    }
tournament-you-are-out = Has quedado fuera de la eliminatoria.
tournament-you-are-removed = La organización te ha excluido del torneo.
tournament-wait =
    { $started ->
        [yes] Ya estás dentro. Deja abierta cualquier página de Cardfray y te avisaremos cuando esté lista tu próxima mesa.
       *[no] Ya estás dentro. Deja abierta cualquier página de Cardfray y te avisaremos cuando esté lista tu mesa.
    }
tournament-wait-bye = Descansas en la ronda { $round }. Deja abierta cualquier página de Cardfray y te avisaremos cuando esté lista tu próxima mesa.
tournament-go-to-table = Ir a tu mesa
tournament-leave = Retirarme
tournament-leave-ask = ¿Retirarte del torneo?
tournament-leave-about =
    { $closed ->
        [yes] Si estás jugando una partida, la pierdes. Si has jugado menos de la mitad de tus partidas, no cuenta ninguna. Puedes volver en una ronda posterior.
       *[no] Si estás jugando una partida, la pierdes. Puedes volver en una ronda posterior.
    }
tournament-leave-knockout = Pierdes las partidas que quedan de tu encuentro y sales de la eliminatoria.
tournament-match-ended = Tu encuentro ha terminado { $score }. { tournament-stay }
tournament-match-goes-on =
    { $decider ->
        [yes] Tu encuentro va { $score }, así que habrá un desempate.
       *[no] Tu encuentro va { $score }. Sigue otra partida.
    }
tournament-next-game =
    { $decider ->
        [yes] Jugar el desempate
       *[no] Siguiente partida
    }
tournament-game-of = Partida { $number } de { $games }
tournament-decider = Partida { $number }, de desempate
tournament-match-standing =
    { $standing ->
        [ended] El encuentro terminó { $score }
        [ahead] Vas ganando { $score }
        [behind] Vas perdiendo { $score }
        [level] Empate: { $score }
       *[watching] El encuentro va { $score }
    }
tournament-stay = Al terminar la ronda, te llevaremos a lo siguiente.
tournament-you-win =
    { $count ->
        [one] ¡Has ganado el torneo!
       *[other] ¡Compartes el primer puesto del torneo!
    }
tournament-wins =
    { $count ->
        [one] ¡{ $names } ha ganado el torneo!
       *[other] Comparten el primer puesto del torneo: { $names }
    }
tournament-many-win = Varias personas comparten el primer puesto.
tournament-over = El torneo ha terminado.
tournament-sealed = Todas las mesas juegan este reparto, así que las cartas y las jugadas quedan ocultas hasta que termine la ronda.

## Calls, which are shown on any page

tournament-call-table = Tu mesa te espera.
tournament-call-start = Te toca empezar la ronda { $round }.
tournament-call-open = Abrir el torneo
tournament-call-bye = Descansas en la ronda { $round }.

## Its page

tournament-show-link = Muestra esto a los participantes
tournament-standings = Clasificación
tournament-entrants = Participantes
tournament-tables = Mesas
tournament-standings-pages = Páginas de la clasificación
tournament-tables-pages = Páginas de las mesas
tournament-round = Ronda
tournament-round-numbered = Ronda { $round }
tournament-invite = Invitar
tournament-invitation = Apúntate al torneo
tournament-learn = Aprender a jugar
tournament-projector = Proyector
tournament-failed = No se puede mostrar este torneo
tournament-export = Exportar
tournament-export-standings = Clasificación, en CSV
tournament-export-results = Resultados, en CSV
tournament-export-records = Registros de las rondas terminadas
tournament-scan = Escanea para apuntarte
tournament-type = En un teléfono, escribe { $address }
tournament-bracket = Cuadro
tournament-last-rounds =
    { $left ->
        [0] Final
        [1] Semifinales
       *[other] Cuartos de final
    }
tournament-standings-failed = No se puede mostrar esta clasificación

## The standings and the tables

tournament-gone =
    { $status ->
        [removed] exclusión
       *[left] baja
    }
tournament-empty = Todavía no se ha apuntado nadie.
tournament-points = Pts
tournament-knockout-points = Elim.
tournament-knockout-about = Elim. son los puntos ganados en la eliminatoria, que cuentan primero.
tournament-tie-breaks-lag =
    { $finished ->
        [0] Puntos hasta ahora. Las columnas siguientes se calculan al terminar la ronda { $round }.
       *[other] Puntos hasta ahora. Las columnas siguientes están como quedaron tras la ronda { $finished }.
    }
tournament-tie-breaks = Cómo se desempata
tournament-tie-break =
    { $kind ->
        [same_seat] Asiento
        [buchholz] Buch.
        [sonneborn_berger] S-B
        [wins] Vict.
        [companions] Riv.
        [turns] Turnos
       *[left] Resto
    }
tournament-tie-break-about =
    { $kind ->
        [same_seat] { $name }: tu resultado frente a quienes ocuparon tu mismo asiento en cada reparto.
        [buchholz] { $name }: Buchholz, la suma de los puntos de tus rivales, con los ajustes de la FIDE para las rondas no jugadas.
        [sonneborn_berger] { $name }: Sonneborn-Berger, los puntos de los rivales a los que ganaste y la mitad de los de aquellos con los que empataste.
        [wins] { $name }: partidas o encuentros ganados en la mesa.
        [companions] { $name }: rivales, la media de los puntos de quienes compartieron tu mesa, sumada ronda a ronda.
        [turns] { $name }: los turnos que necesitaste en tus victorias; cuantos menos, mejor.
       *[left] { $name }: lo que te quedó por hacer en tus derrotas; cuanto menos, mejor. Si no jugaste una ronda, te quedó todo.
    }
tournament-game = Partida { $number }
tournament-bye = Descanso
tournament-called-off = Anulada
tournament-playing = En juego
tournament-won = Victoria
tournament-lost = Derrota
tournament-not-counted = no cuenta
tournament-corrected = corregido
tournament-forfeit = incomparecencia

## The organiser

tournament-start = Empezar
tournament-start-next = Empezar la siguiente ronda
tournament-add-bot = Añadir un bot
tournament-add-bot-about = Con un número par, nadie descansa.
tournament-end-early = Terminar ya
tournament-call-off = Cancelarlo
tournament-end-ask = ¿Terminar el torneo?
tournament-end-about = Las partidas en juego se anulan y la clasificación pasa a ser definitiva.
tournament-end-yes = Terminarlo
tournament-remove = Excluir a { $name }
tournament-remove-ask = ¿Excluir a { $name }?
tournament-remove-about = Si está jugando una partida, la pierde, y no podrá volver a apuntarse.
tournament-remove-yes = Excluir
tournament-correct = Corregir
tournament-correct-title = Corregir el resultado
tournament-correct-about = El resultado cambia en todas partes, pero las puntuaciones no. Si la partida sigue en juego, termina.
tournament-winner = Ganó { $name }
tournament-draw = Empate
tournament-no-score = Nadie puntúa
