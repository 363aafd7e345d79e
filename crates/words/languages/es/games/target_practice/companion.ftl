target-companion-target = Fila { $row }, blanco { $column }
target-companion-wanted = un blanco
target-companion-start = Tiras primero. Si fallas, pasa el turno.
    .speed = Se tira a la vez.
target-companion-how = Cuando una carta caiga sobre un blanco, toca ese blanco.
target-companion-again = ¡Acierto! Vuelve a tirar.
target-companion-pick-up = Recoge la carta lanzada y el blanco.

## Speed

target-companion-count = Capturados: { $count }
target-companion-call = Grita «¡{ $count }!» y deja las cartas donde están.

## The handicap

target-companion-handicap = En las últimas { $games } partidas { $seat } capturó { $more } frente a { $fewer }. Para igualar, { $seat } coloca solo { $targets }.
    .none = Las últimas partidas fueron parejas: nadie necesita hándicap.
