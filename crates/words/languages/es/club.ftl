entry-name-blank = un nombre necesita algo visible
entry-name-reserved = ese nombre significa otra cosa aquí; elige otro

## Offers and rated games

entry-solitaire = un solitario no tiene rival; juégalo como carrera en un torneo
entry-matching-two = solo las partidas de dos se emparejan por puntuación
entry-rated-clock = el reloj de una partida puntuable tiene al menos { $least } segundos
entry-rated-seats = una mesa puntuable tiene una sola persona, y bots en los demás asientos
entry-rated-deal = una mesa puntuable no puede elegir su reparto
entry-rated-rules = una partida contra bots o en solitario solo puntúa con las reglas estándar o con el reglamento original
entry-rated-budgets = los bots de una mesa puntuable usan su presupuesto habitual, y un nivel solo puntúa entre dos con las reglas estándar

## Tournaments

kind-format = un formato
entry-over = este torneo ha terminado
entry-removed = la organización te ha expulsado de este torneo
entry-too-late = este torneo de todos contra todos ya ha empezado, y su calendario no admite a nadie más
entry-full = este torneo está completo, con { $most } participantes
organise-budgets = los bots de un torneo usan su presupuesto habitual
organise-many-bots = un torneo tiene como máximo { $most } bots
organise-not-entered = esa persona no se ha inscrito
organise-too-few =
    { $count ->
        [one] hace falta { $count } participante para empezar
       *[other] hacen falta { $count } participantes para empezar
    }
organise-no-table = este torneo no tiene esa mesa
organise-bad-points = da a cada asiento un punto, medio o ninguno, y no más de uno en total
organise-seats = las mesas de un torneo tienen uno o dos asientos
organise-rounds = un torneo tiene entre 1 y { $most } rondas
organise-break = una pausa dura como máximo { $most } segundos
organise-title = un título es una línea de { $most } caracteres como máximo
