## Names

lab-bot =
    { $level ->
        [random] aleatorio
        [easy] fácil
        [medium] medio
        [level] nivel
       *[hard] difícil
    }{ $suffix }
lab-against = { $bot } contra { $rival }
lab-players = Jugadores
lab-quoted = «{ $name }»
lab-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
lab-ending-won = victoria
lab-ending-lost = derrota
lab-ending-drawn = empate
lab-ending-resignation = rendición
lab-sample-typical = Una partida típica
lab-sample-shortest = La más corta
lab-sample-longest = La más larga
lab-sample-liveliest = Con más cambios de líder

## Figures

lab-estimate = { $value } (de { $low } a { $high })
lab-signed =
    { $negative ->
        [yes] -{ $size }
       *[no] +{ $size }
    }
lab-difference-points = { $value } puntos (de { $low } a { $high })
lab-no-difference = sin diferencia clara (de { $low } a { $high })

## What a comparison counts

lab-figure-games-won = partidas ganadas
lab-figure-first-seat = victorias del asiento 1
lab-figure-bot = victorias del bot { $bot }
lab-figure-draws = empates
lab-figure-starter = victorias de quien empieza
lab-figure-starter-index = victorias de quien empieza, con la paridad en 100
lab-figure-bot-index = victorias del bot { $bot }, con la paridad en 100
lab-figure-comebacks = remontadas
lab-figure-ending = finales del tipo «{ $ending }»
lab-figure-turns = turnos por partida
lab-figure-moves = jugadas por partida

## The search for a fair game

lab-stage-round =
    { $candidates ->
        [one] Ronda { $round } de { $rounds }: { $candidates } variante
       *[other] Ronda { $round } de { $rounds }: { $candidates } variantes
    }
lab-stage-fresh = Las mejores, con repartos nuevos
lab-stage-strong = La mejor, con un bot más fuerte
lab-result =
    { $changes-count ->
        [0] con las reglas tal como están
       *[other] con { $changes }
    }, { $solitaire ->
        [yes] el bot { $bot } gana el { $share }
       *[no] quien empieza gana el { $share } cuando juega el bot { $bot }
    }
lab-verdict-no-games = Aún no se ha jugado ninguna partida.
lab-verdict-unconfirmed = Lo más equilibrado hasta ahora, aún sin confirmar: { $result }.
lab-verdict-outside-limits = Ninguna variante cumple los límites de duración. La que más se acerca: { $result }.
lab-verdict-no-help =
    A juzgar por estas partidas, ningún cambio ayuda. { $outcome ->
        [fair] { $result-capital }, a un punto o menos de la paridad.
        [unfair] { $result-capital }, así que no hay paridad.
       *[unsure] { $result-capital }, así que bien puede haber paridad.
    }
lab-verdict-fair = Un juego equilibrado: { $result }.
lab-verdict-unsure = Puede que esté equilibrado, pero harían falta más partidas para demostrarlo: { $result }.
lab-verdict-unfair = No se encontró ninguna variante equilibrada. La que más se acerca: { $result }.
lab-verdict-strong =
    { $uneven ->
        [yes] Con el bot { $bot }, más fuerte, es el { $share }, así que no hay paridad.
       *[no] Con el bot { $bot }, más fuerte, es el { $share }, así que bien puede haber paridad.
    }

## Refusals

lab-one-bot-a-seat = { $game } es para { $players }, así que indica un bot por asiento, no { $given }
lab-too-many-values = { $key } tiene demasiados valores: el máximo es { $most }
lab-varied-twice = { $key } se varía dos veces: pon sus valores juntos, como en { $key }=A,B
lab-range-backward = un intervalo va de menor a mayor: escribe { $setting }
lab-needs-two-values = para comparar hacen falta al menos dos valores, como en { $key }=A,B
lab-grid-too-large = esta cuadrícula tiene { $size } combinaciones y el máximo es { $most }: da menos valores o prueba con cardfray balance
lab-too-many-candidates = son más de { $most } variantes entre las que elegir: permite menos reglas, valores o cambios
lab-nothing-to-search = ninguna regla de la casa puede cambiar, así que no hay nada que buscar
lab-players-fixed = una búsqueda no cambia el número de jugadores: varía solo reglas de la casa
lab-limits-crossed = el mínimo de jugadas es mayor que el máximo
lab-too-many-games = una búsqueda juega como máximo mil millones de partidas
lab-bot-not-offered = la página del laboratorio juega con easy, medium o hard:100
lab-unfit-state = este estado no viene de una respuesta a la misma petición: vuelve a empezar sin él
lab-not-totals = este archivo no viene de --totals: { $cause }
lab-unfit-totals = este archivo no viene de --totals: sus totales no cuadran con sus partidas
lab-other-release = estos totales son de la versión «{ $theirs }», no de la { $ours }
lab-nothing-to-merge = no hay nada que combinar
lab-different-runs = son simulaciones distintas: «{ $first }» y «{ $second }»
lab-ranges-overlap = los tramos se solapan: la partida { $index } está en dos de ellos
lab-games-missing = faltan partidas: juégalas con { $options }
lab-cannot-write = no se puede escribir { $path }
lab-cannot-write-csv = no se puede escribir el archivo CSV
lab-no-thread = no se puede iniciar un hilo
