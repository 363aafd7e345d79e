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
organise-bad-points = da a cada asiento 1, 0.5 o 0 puntos, y no más de 1 en total
organise-bad-places =
    { $seats ->
        [1] da un solo puesto: 1 para una victoria o 2 para una derrota
       *[other] da a cada uno de los { $seats } asientos un puesto del 1 al { $seats }, con alguien en el primero
    }
organise-seats = un todos contra todos tiene mesas de dos; en mesas mayores, un suizo mezcla a los participantes
organise-games = un encuentro tiene entre 1 y { $most } partidas
organise-cut = a la eliminatoria pasan entre 2 y { $most } participantes
organise-cut-knockout = una eliminatoria final sigue a un suizo o a un todos contra todos
organise-race = una carrera no tiene encuentros ni eliminatoria
organise-needs-winner = en una eliminatoria tiene que ganar una sola persona; si hay empate, se sigue jugando
organise-winner-gone-on = ya no se puede cambiar quién ganó este encuentro, porque la eliminatoria ha seguido
organise-apart-same = elige a dos personas distintas
organise-apart-fixed = los cruces son fijos en un todos contra todos y en una eliminatoria ya sorteada
organise-apart-many = un torneo mantiene separadas como máximo { $most } parejas
organise-no-successor = nadie tiene ese nombre en el club; primero tiene que apuntarse
organise-busy-successor = esa persona ya tiene { $most } torneos sin terminar
organise-one-entry = da solo uno de estos campos: bot, name o names
organise-one-result = da solo uno de estos campos: points o places
entry-bracket-drawn = la eliminatoria ya está sorteada y no admite a nadie más
organise-rounds = un torneo tiene entre 1 y { $most } rondas
organise-break = una pausa dura como máximo { $most } segundos
organise-title = un título es una línea de { $most } caracteres como máximo

## Real cards

entry-real-cards = este torneo se juega con cartas de verdad, y la organización apunta a cada cual por su nombre
organise-not-real = los nombres y los resultados solo se anotan en un torneo con cartas de verdad
organise-real-deal = con cartas de verdad no se puede dar el mismo reparto a todas las mesas
organise-name-taken = { $name } ya está en el torneo; si es otra persona, añade una inicial
organise-no-board = esa ronda no tiene esa mesa
organise-bye-result = un descanso no lleva resultado
organise-nothing-to-undo = no hay ningún resultado que deshacer

## A list of names

list-too-long = una lista tiene como máximo { $most } nombres; si es más larga, apúntala por partes
list-not-text = ese archivo no es texto UTF-8; copia los nombres y pégalos, o guarda la hoja como CSV UTF-8
list-left-out = «{ $text }» se omite, porque no es un nombre.
list-other-columns = Se omiten las demás columnas, como «{ $text }».
list-turned = Los apellidos van al final: «{ $text }» es { $name }.
list-maybe-heading = ¿«{ $text }» es una persona? Si es un encabezado, bórralo.
list-maybe-several = ¿«{ $text }» es más de una persona? Si es así, pon cada nombre en su propia línea.
list-which-reading = «{ $text }» se puede leer de varias maneras. Elige la que da los nombres correctos.
list-no-name = No se ha encontrado ningún nombre en «{ $text }».
list-no-letters = «{ $text }» se omite en «{ $row }», porque no tiene letras.
list-bad-name = «{ $text }» se omite: { $reason }.
list-twice = { $name } aparece dos veces en la lista y cuenta una. Si son dos personas, añade una inicial.
list-entered = { $name } ya está en el torneo. Si es otra persona, añade una inicial.

## Muting and blocking

block-self = no puedes silenciarte ni bloquearte
block-many = puedes silenciar o bloquear como máximo a { $most } personas
