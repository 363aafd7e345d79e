lab-page-title = El laboratorio
lab-page-about = Cambia una regla y mira cómo los bots la juegan miles de veces.
lab-page-not-opened = No se puede abrir el laboratorio
lab-page-stop = Parar
lab-page-go-on = Seguir
lab-page-play-more = Jugar más
lab-page-played = { $games } de { $wanted } partidas

## The dials

lab-page-dials = Controles
lab-page-game = Juego
lab-page-bots = Bots
lab-page-players = Jugadores
lab-page-easy = Fácil
lab-page-medium = Medio
lab-page-hard = Difícil (lento)
lab-page-unused = El enlace pide algo que este juego no tiene: { $asked }.

## What results are about

lab-page-bot =
    { $level ->
        [random] el bot aleatorio
        [easy] el bot fácil
        [medium] el bot medio
       *[hard] el bot difícil
    }
lab-page-standard-rules = Reglas estándar
lab-page-subject =
    { $players-is ->
        [none] { $game } ({ $rules }), con { $bot }.
       *[other] { $game } para { $players } ({ $rules }), con { $bot }.
    }
lab-page-search-subject =
    { $players-is ->
        [none] A partir de { $game } ({ $rules }), con { $bot }.
       *[other] A partir de { $game } para { $players } ({ $rules }), con { $bot }.
    }

## The figures

lab-page-fairness = Equilibrio
    .label = Gana quien sale
    .about = El porcentaje de victorias de quien empieza.
    .mark = paridad
lab-page-difficulty = Dificultad
    .label = Victorias
    .about = El porcentaje de partidas que gana { $bot }.
    .mark = la mitad
lab-page-length = Duración
    .label =
        { $unit ->
            [turns] Turnos
           *[moves] Jugadas
        }
    .about =
        { $unit ->
            [turns] La media de turnos por partida, entre todos los jugadores.
           *[moves] La media de jugadas por partida, entre todos los jugadores.
        }
    .about-alone =
        { $unit ->
            [turns] La media de turnos por partida.
           *[moves] La media de jugadas por partida.
        }
lab-page-skill = Habilidad
    .label = Gana el mejor
    .label-alone = Por habilidad
    .about = El porcentaje de victorias que logra { $stronger } contra { $weaker }.
    .about-alone = Cuánto más a menudo gana { $stronger } que { $weaker }.
    .mark = pura suerte
lab-page-interval = { $low } a { $high }
lab-page-estimate = { $value } (de { $low } a { $high })
lab-page-playing = jugando
lab-page-charts = Gráficos
lab-page-charts-note = Cada gráfico recorre las partidas jugadas, y su banda es un intervalo del 95{"\u00A0"}%. Las conclusiones valen para bots; las personas pueden jugar de otra manera.
lab-page-key-own = Estas reglas { $value }
lab-page-key-standard = Estándar { $value }
lab-page-near-even = Está equilibrado, con un margen de dos puntos.
lab-page-advantage = Empezar es una ventaja.
lab-page-disadvantage = Empezar es una desventaja.
lab-page-no-difference = Por ahora, empezar no supone una diferencia clara.
lab-page-shares = Por orden de juego, las victorias se reparten así: { $shares-semicolons }.
lab-page-drawn = El { $share } de las partidas acaba en empate.

## The search for a fair game

lab-page-find = Busca un juego equilibrado
    .about = Parte de las reglas elegidas y dedica casi todas sus partidas a los cambios que prometen.
lab-page-search = Buscar
lab-page-search-progress = La búsqueda
lab-page-may-change = Reglas que pueden cambiar: { $count }
lab-page-most-changes = Máximo de cambios
lab-page-slack = Duración
    .any = Cualquiera
    .quarter = ±25{"\u00A0"}%
    .tenth = ±10{"\u00A0"}%
lab-page-nothing-varied = Deja que cambie al menos una regla.
lab-page-stopped = Búsqueda interrumpida.
lab-page-searched = { $candidates } variantes, { $games } partidas.
lab-page-outcome =
    { $outcome ->
        [fair] La primera variante está equilibrada, y lo confirman repartos nuevos:
        [unsure] Puede que la primera esté equilibrada, pero harían falta más partidas para demostrarlo:
        [unfair] No se encontró ninguna variante equilibrada. Estas son las que más se acercan:
        [outside_limits] Ninguna variante cumple el límite de duración. Estas son las que más se acercan:
       *[unconfirmed] Las más equilibradas hasta ahora, aún sin confirmar con repartos nuevos:
    }
lab-page-none-helps = A juzgar por estas partidas, ningún cambio ayuda. Deja el juego como está:
lab-page-no-better = Sin mejora demostrada:
lab-page-no-change = Sin cambios:
lab-page-finding =
    { $solitaire ->
        [yes] Se gana el { $share }
       *[no] Quien empieza gana el { $share }
    }, { $moves ->
        [one] en { $moves } jugada.
       *[other] en { $moves } jugadas.
    }
lab-page-finding-strong = Con { $bot }: { $share }.
lab-page-use = Usar

## What can be done with the rules

lab-page-try = Prueba estas reglas
lab-page-play = Jugar con ellas
lab-page-invite = Invitar a alguien
lab-page-copy = Copiar un enlace
lab-page-copied = Enlace copiado. Abre estas reglas, listas para jugar.
lab-page-save = Guardar el informe
lab-page-testing = Probando jugadas: { $progress }
lab-page-report-file = { $game }-informe.html
lab-page-watch = Mira jugar a los bots
lab-page-typical = Una partida típica
lab-page-shortest = La más corta
lab-page-longest = La más larga
lab-page-liveliest = Con más cambios de líder
