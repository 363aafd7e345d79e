## The page

report-title = { $game }: informe del laboratorio de Cardfray
report-kicker = Informe del laboratorio de Cardfray
report-introduction =
    Un juego de { $designer }. { $games ->
        [one] { $games } partida jugada
       *[other] { $games } partidas jugadas
    } { $bots-count ->
        [one] por el bot { $bots }
       *[other] por los bots { $bots }
    }, { $rules-count ->
        [0] con las reglas estándar.
       *[other] con { $rules }.
    }
report-conclusions = Conclusiones
report-heading = { $name-capital }
report-column =
    { $to-is ->
        [none] { $from }
       *[other] De { $from } a { $to }
    }: { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $share }
report-interval = { $low }–{ $high }
report-again = Cómo repetirlo
report-method = Los bots avanzan un asiento de una partida a la siguiente y solo ven lo que vería quien ocupara su asiento. Una jugada es una línea del registro. Los paréntesis y las barras de error son intervalos del 95{"\u00A0"}%: de Wilson para las proporciones y normales para las medias y las diferencias, que se toman reparto a reparto. Las conclusiones valen para estos bots; las personas pueden jugar de otra manera. Cardfray { $version }.

## Fairness

report-fair = ¿Está equilibrado?
report-solitaire-wins = El bot { $bot } gana el { $share } de sus partidas.
report-solitaire-no-seat = En un solitario no hay asiento al que favorecer.
report-favoured =
    { $seat-is ->
        [none] quien empieza
       *[other] el asiento { $seat }
    }
report-disadvantage = No: { $who } está en desventaja.
report-slight-disadvantage = Casi: { $who } está en ligera desventaja.
report-slight-edge = Casi: { $who } tiene una ligera ventaja.
report-advantage = No: { $who } tiene ventaja.
report-no-advantage = Sí: ningún asiento tiene una ventaja clara.
report-advantage-unknown = Ningún asiento tiene una ventaja clara, pero harían falta más partidas para descartarla.
report-share-of-wins = { $who-capital } se lleva el { $share } de las victorias; a partes iguales sería el { $even }.
report-drawn = El { $share } de las partidas acaba en empate.
report-bots-differ = Los bots son distintos, y una diferencia de nivel puede ocultar la ventaja de un asiento.
report-games-won = Partidas ganadas
report-wins-by-seat = Porcentaje de victorias por asiento. La línea discontinua marca la paridad.
report-seat = Asiento { $number }
report-starter = Quien empieza

## Skill

report-skill = ¿Influye la habilidad?
report-skill-yes = Sí: el bot { $bot } se lleva el { $share } de las victorias.
report-skill-named = De los bots elegidos, el { $bot } se lleva el { $share } de las victorias.
report-skill-unclear = No hay una diferencia clara entre los bots elegidos: el { $bot } se lleva el { $share } de las victorias.
report-one-level = Solo jugó un nivel, así que esta simulación no permite saberlo.
report-add-ladder = Añade --ladder para que jueguen los demás.
report-ladder-solitaire =
    { $clear ->
        [yes] Sí
       *[no] No está claro
    }: el bot { $bot } gana el { $share } de sus partidas, y el { $weakest }, el { $least }.
report-ladder-top =
    { $clear ->
        [yes] Sí
       *[no] No está claro
    }: el bot { $bot } gana el { $share } de sus partidas contra el { $rival }.
report-every-level-gains = Cada nivel supera con claridad a los inferiores.
report-no-gain =
    { $pairings-count ->
        [one] No hay una ventaja clara en el duelo { $pairings }.
       *[other] No hay una ventaja clara en los duelos { $pairings }.
    }
report-wins-by-bot = Partidas ganadas por los bots elegidos
report-ladder = Nivel contra nivel: partidas ganadas por el primer bot de cada línea

## The course of a game

report-course = ¿Cómo son las partidas?
report-length =
    { $typical ->
        [one] Una partida típica dura { $typical } jugada, y nueve de cada diez duran entre { $short } y { $long }.
       *[other] Una partida típica dura { $typical } jugadas, y nueve de cada diez duran entre { $short } y { $long }.
    }
report-one-ending = Todas las partidas acaban igual: { $ending }.
report-commonest-ending = El final más frecuente es «{ $ending }», en el { $share } de ellas.
report-lead-changes = El liderato cambia de manos { $changes } veces por partida.
report-comebacks = El liderato cambia de manos { $changes } veces por partida y, cuando alguien va por delante a la mitad, un rival remonta y gana el { $share } de las veces.
report-by-moves = Partidas por número de jugadas
report-by-standing =
    { $solitaire ->
        [yes] Partidas según el marcador final ({ $unit })
       *[no] Partidas según el marcador final de quien gana ({ $unit })
    }
report-by-lead-changes = Partidas por número de cambios de líder
report-leaders = Cuántas veces gana quien va por delante, según avanza la partida
report-leader-wins = Quien va por delante al { $part } de la partida gana el { $share }
report-endings = Cómo acaban las partidas

## What causes wins

report-matters = ¿Qué es lo que cuenta?
report-cards = Las cartas iniciales
report-cards-note = Se reparten al azar, así que lo que aquí acompaña a la victoria es también su causa. La línea discontinua marca lo esperable, el { $par }. El verde y el rojo señalan lo que se aleja demasiado para ser suerte.
report-kind-of-card = Tipo de carta
report-rank = Valor
report-ranks =
    { $rank ->
        [joker] comodines
        [jack] jotas
        [queen] reinas
        [king] reyes
        [ace] ases
       *[number] { $number ->
            [2] doses
            [3] treses
            [4] cuatros
            [5] cincos
            [6] seises
            [7] sietes
            [8] ochos
            [9] nueves
           *[other] dieces
        }
    }
report-cards-won =
    { $solitaire ->
        [yes] Partidas ganadas con más de lo habitual
       *[no] Partidas ganadas por quien recibe más
    }
report-card-effect = { $name } ({ $share })
report-cards-no-effect = Ninguna carta inicial ayuda ni perjudica con claridad.
report-cards-help = Conviene empezar con { $help }.
report-cards-hurt = Perjudica empezar con { $hurt }.
report-cards-help-and-hurt = Conviene empezar con { $help }, y perjudica empezar con { $hurt }.
report-cards-figures =
    { $solitaire ->
        [yes] Las cifras son las partidas ganadas al recibir más de lo habitual.
       *[no] Las cifras son las partidas que gana quien recibe más.
    }
report-moves = Cada tipo de jugada
report-moves-note =
    { $deals ->
        [one] En { $deals } reparto
       *[other] En cada uno de { $deals } repartos
    }, un bot medio juega una vez con libertad y otra sin cada tipo de jugada. Lo que pierde entonces es lo que esa jugada vale para él.
report-kind-of-move = Tipo de jugada
report-worth = Lo que vale, en puntos de sus victorias
report-move-effect = { $name } ({ $points } puntos)
report-moves-needed = Lo que más le cuesta a un bot es quedarse sin { $kinds }.
report-moves-no-effect = A un bot le va más o menos igual sin cualquiera de los tipos de jugada.
report-moves-harmful = Le va mejor sin { $kinds }.
report-all-moves-used = Estos bots sacan partido a todos los tipos de jugada.
report-moves-unused =
    { $verbs-count ->
        [one] Nunca se jugó, porque no compensa o porque estas reglas no lo permiten: { $verbs }.
       *[other] Nunca se jugaron, porque no compensan o porque estas reglas no lo permiten: { $verbs }.
    }
report-usage = Con qué frecuencia pasa cada cosa
report-move = Jugada
report-own-measures = Medidas propias de este juego
report-times-a-game = Veces por partida
report-in-games = En partidas

## A grid of house rules

report-grid = ¿Qué combinación?
report-grid-nearest =
    { $solitaire ->
        [yes] Lo más cercano a la paridad es { $rules }, donde se gana el { $share }.
       *[no] Lo más cercano a la paridad es { $rules }, donde quien empieza gana el { $share }.
    }
report-grid-furthest = Lo más alejado es { $rules }, con el { $share }.
report-grid-no-better = Ninguna combinación demuestra ser más equilibrada que las reglas iniciales.
report-grid-note =
    { $deals ->
        [one] Todas las combinaciones juegan el mismo reparto.
       *[other] Todas las combinaciones juegan los mismos { $deals } repartos.
    } La mejor de muchas parece mejor de lo que es, así que vuelve a probarla con otra semilla.
report-grid-wins =
    { $solitaire ->
        [yes] Partidas ganadas. El blanco es la mitad; el naranja, más, y el azul, menos.
       *[no] Porcentaje de victorias de quien empieza. El blanco es la paridad; el naranja, más, y el azul, menos.
    }
report-grid-length = Jugadas por partida. Cuanto más oscuro, más larga.

## Compared values

report-what-if = ¿Y si…?
report-same-deals = Todos los valores juegan los mismos repartos y se comparan con el primero.
report-figure-at =
    { $numeric ->
        [yes] { $number } con { $value }
       *[no] { $number } con «{ $value }»
    }
report-figure-moved = { $figure } ({ $first }; { $furthest })
report-change-no-effect = Cambiar «{ $rule }» no supone una diferencia clara.
report-change-affects =
    { $figures-count ->
        [one] Cambiar «{ $rule }» influye en esta cifra: { $figures }.
       *[other] Cambiar «{ $rule }» influye en estas cifras: { $figures }.
    }
report-change-leaves = No hay diferencia clara en { $figures }.
report-nothing-to-compare = Este juego no tiene ajustes que comparar.
report-nothing-compared = En esta simulación no se comparó nada.
report-add-compare = Añade --compare CLAVE=A,B, o --grid CLAVE=A,B por cada regla si son varias. Las claves son { $keys }.

## Sample games

report-samples = Partidas de muestra
report-samples-note = Cada enlace guarda un registro para { $replay } o { $review }.
report-sample-ending = La primera con el final «{ $ending }»
report-sample =
    { $moves ->
        [one] Partida { $index }, { $moves } jugada
       *[other] Partida { $index }, { $moves } jugadas
    }
