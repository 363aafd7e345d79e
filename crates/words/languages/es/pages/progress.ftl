## The daily deal

progress-today = { $title }, hoy
    .next = A medianoche habrá un reparto nuevo.
    .replay = Repetición
progress-daily-about =
    { $repeated ->
        [yes] { $date }: ya lo habías empezado, así que cuenta como jugado con ayuda.
       *[no] { $date }: es el mismo para todos, y se puede ganar.
    }
progress-daily-heading = Cardfray del día · { $game } · { $date }
progress-move-count =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
progress-daily-outcome =
    { $result ->
        [won] Victoria en { progress-move-count }
       *[lost] Derrota tras { progress-move-count }
    }{ $helped ->
        [yes] , con ayuda
       *[no] {""}
    }
progress-duel-outcome =
    { $result ->
        [won] Victoria con { $left }
        [drawn] Empate
       *[lost] Derrota
    }{ $helped ->
        [yes] , con ayuda
       *[no] {""}
    }
progress-streak = Racha: { $days }
progress-day =
    { $state ->
        [won] victoria
        [lost] derrota
       *[unplayed] sin jugar
    }
progress-copy = Copiar resultado
    .by-hand = Copia tu resultado:

## Puzzles

progress-grade =
    { $grade ->
        [1] Fácil
        [2] Medio
        [3] Difícil
       *[other] Nivel { $grade }
    }
progress-mark =
    { $mark ->
        [failed] Fallado
        [shown] Solución vista
        [helped] Resuelto con ayuda
       *[solved] Resuelto
    }
progress-puzzle = Problema { $number }
    .marked = Problema { $number }: { progress-mark }
    .play = Jugar el problema { $number }
progress-puzzles = Problemas de { $game }
    .solved = Resueltos: { $solved } de { $count }
    .tally = { $solved } de { $count }
progress-puzzle-kind =
    { $kind ->
        [best] Encuentra la mejor jugada
       *[win] Juega y gana
    }
    .about =
        { $kind ->
            [best] Cada uno pide una sola jugada, claramente mejor que las demás según lo que puedes saber.
           *[win] Todos salen de partidas entre bots, y se pueden ganar sean cuales sean las cartas ocultas.
        }
progress-no-puzzles = Aquí no hay problemas que resolver
    .reason = { $game } no tiene problemas que resolver
progress-give-up = Rendirse
progress-solved = ¡Resuelto!
    .before = Has resuelto este problema.
    .helped = Cuenta como resuelto con ayuda.
progress-failed = Esta vez no
    .gave-up = Te has rendido.
    .late = Has ganado, pero no en el único turno que da el problema.
    .no-win = Tu turno ha terminado sin victoria.
progress-next-puzzle = Siguiente problema
progress-show-solution = Ver la solución
progress-all-puzzles = Todos los problemas

## Statistics

progress-stats = Tus estadísticas
    .about = Tus estadísticas se guardan en este navegador, sin cuenta. Expórtalas a un archivo para no perderlas o para sumarlas a las de otro navegador.
    .failed = No se pueden mostrar las estadísticas
progress-figures =
    .played = Partidas
    .rating = Puntuación
    .run = Mejor racha de victorias
    .streak = Racha diaria
    .puzzles = Problemas
progress-results = Resultados de { $game }
    .none = Aún no hay resultados.
    .learn = Aprende a jugar a { $game }
progress-columns =
    .against = Rival
    .mode = Modo
    .games = Partidas
    .won = Ganadas
    .unaided = Sin ayuda
    .rate = Éxito
    .replay = Repetición
    .result = Resultado
    .date = Fecha
progress-history = Historial
    .more = Ver partidas anteriores
    .length =
        { $helped ->
            [yes] { progress-move-count }, con ayuda
           *[no] { progress-move-count }
        }
progress-first-result =
    { $result ->
        [won] Tus estadísticas conservan el primer resultado de esta partida: victoria.
        [drawn] Tus estadísticas conservan el primer resultado de esta partida: empate.
       *[lost] Tus estadísticas conservan el primer resultado de esta partida: derrota.
    }

## Carrying them to another browser

progress-export = Exportar
progress-import = Importar
progress-imported =
    Se han añadido { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } y { $puzzles ->
        [one] { $puzzles } resultado de problema
       *[other] { $puzzles } resultados de problemas
    }.
    .unfinished =
        { $count ->
            [one] En la página de inicio tienes { $count } partida por terminar.
           *[other] En la página de inicio tienes { $count } partidas por terminar.
        }
progress-not-imported = { $reason } No se ha cambiado nada.
progress-bad-game = en la partida { $number } de este archivo, «{ $field }» falta o no es válido
progress-bad-table = la mesa { $number } de este archivo está dañada
progress-bad-puzzle = el resultado de un problema de este archivo está dañado
progress-bad-run = la lista de etapas de este archivo está dañada
progress-bad-deals = la lista de repartos de este archivo está dañada
progress-bad-training = los análisis de este archivo están dañados
progress-too-big = este archivo es demasiado grande: un historial ocupa { $megabytes } MB como máximo
progress-not-utf8 = este archivo no es un historial de Cardfray en UTF-8; si lo has editado, guárdalo como UTF-8
progress-not-history = este archivo no es un historial de Cardfray, o está incompleto
progress-other-version = este historial es de otra versión de Cardfray
progress-incomplete = a este historial le faltan las partidas o los problemas
progress-no-room = este navegador no tiene espacio para guardarlo
