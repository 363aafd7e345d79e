## Any command

command-error = error: { $reason }
command-kind-language = un idioma de Cardfray
command-kind-log-level = un nivel de log
command-key-value = escríbelo como CLAVE=VALOR
command-number-range = indica un número entero entre { $low } y { $high }
command-bad-file = { $file }: { $reason }
command-bad-line = { $file }, línea { $line }: { $reason }
command-cannot-read = no se puede leer: { $cause }
command-cannot-write = no se puede escribir en { $file }

## games

command-games-facts = { $game }, de { $designer }. { $players }, unos { $minutes } minutos.
command-games-level = { $name }, un bot con puntuación { $rating }. { $style }
command-games-printed = Según el reglamento original: { $rules-semicolons }.
command-games-rule =
    { $captions-count ->
        [0] { $rule }. { $about } { $default }
       *[other] { $rule }: { $captions-or }. { $about } { $default }
    }
command-games-value = { $caption } ({ $key })
command-games-default = (por defecto, { $value })
command-games-example = cardfray { $verb } JUEGO
command-games-advice = Aprende uno con { $rules } y juégalo con { $play }.

## replay

command-replay-title =
    { $moves ->
        [one] { $file }: { $game }, { $moves } jugada
       *[other] { $file }: { $game }, { $moves } jugadas
    }
command-replay-unfinished =
    { $names-count ->
        [one] Sin terminar; juega { $names }.
       *[other] Sin terminar; juegan { $names }.
    }
command-replay-state = { $state } Marcador: { $standings-commas }.
command-replay-standing = { $name } con { $standing }

## hint

command-hint-over = la partida ha terminado, así que no queda ninguna jugada por hacer
command-hint-not-to-move = no le toca jugar al asiento { $number }

## analyse

command-analyse-title = Probabilidad de ganar de { $name }: { $chance }
command-analyse-option = { $text }: { $chance } ± { $margin }. { $reason }

## review

command-review-impossible = esta partida no se puede analizar
command-review-no-choice = { $name } aún no ha tenido que decidir nada.
command-review-title = Probabilidad de que gane { $name }, según lo que podía saber en cada jugada
command-review-accuracy = Precisión: { $accuracy }. Puntos de probabilidad cedidos: { $points }.
command-review-luck = Puntos ganados o perdidos por suerte: { $luck }.
command-review-luck-and-rival = Puntos ganados o perdidos por suerte: { $luck }. Puntos cedidos por el rival: { $points }.
command-review-swing = Puntos ganados o perdidos por suerte y por el juego de los demás: { $swing }.
command-review-turning-point = La partida se decidió en la jugada { $number }.
command-review-no-mistake = Ninguna jugada destaca como error.
command-review-mistake = La jugada { $number }, { $played }, costó unos { $points } puntos. Era mejor { $better }. { $reason }

## solve

command-solve-which = indica qué reparto hay que resolver, por ejemplo con --deal 4711
command-solve-own-deal = un registro ya trae su reparto, así que quita --deal
command-solve-exists = { $file } ya existe; indica otro archivo o añade --overwrite
command-solve-not-solitaire = solo se pueden resolver los solitarios, y { $game } es para { $players }
command-solve-unnumbered = solo se puede resolver un reparto numerado: el registro necesita una cabecera «deal:» que concuerde con sus líneas «shuffle»
command-solve-searching = Explorando el reparto
command-solve-won =
    { $moves ->
        [one] Este reparto se puede ganar en { $moves } jugada si se conoce el orden de todas las cartas.
       *[other] Este reparto se puede ganar en { $moves } jugadas si se conoce el orden de todas las cartas.
    }
command-solve-unwinnable = Este reparto no se puede ganar, se juegue como se juegue.
command-solve-gave-up = La búsqueda se ha detenido sin encontrar cómo ganar, aunque puede que haya una forma.

## serve

command-serve-running = Cardfray está en marcha en { $url }
command-serve-already = Cardfray ya está en marcha en { $url }
command-serve-open = Abre esa dirección en tu navegador.
command-serve-port-taken = Otro programa ocupa el puerto { $port }, así que Cardfray ha elegido otro y lo recordará.
command-serve-friends = Tus amistades pueden entrar en { $url }
command-serve-unshared = Ya no se comparte en tu red. Puedes volver a compartirlo desde el diálogo de cualquier enlace.
command-serve-stop = Pulsa Ctrl-C para detenerlo. Todas las jugadas se guardan.

## Looking after a server

command-backed-up = Copia de seguridad guardada en { $file }
command-copied =
    { $tables ->
        [one] Se ha copiado { $tables } mesa.
       *[other] Se han copiado { $tables } mesas.
    }
command-new-key = Quien abra este enlace en el servidor será { $name }. La clave anterior ya no sirve.
command-name-removed = Se ha eliminado el nombre { $name }.
command-player-removed = Se ha eliminado a { $name }.
command-tournament-open = abierto
command-tournament-under-way = en juego
command-tournament-over = terminado
command-tournament-ended = Se ha dado por terminado el torneo.
command-tournament-removed = Se ha eliminado el torneo.
