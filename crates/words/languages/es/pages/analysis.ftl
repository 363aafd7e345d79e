### The options in a position, and the analysis board.

analysis-options = Las mejores jugadas
analysis-move = { $move-capital }
analysis-margin = ±{ $margin }
analysis-show-me = Muéstramelo
analysis-lost = Esta posición está perdida, se juegue lo que se juegue.
    .short = Perdida, se juegue lo que se juegue
analysis-line = Una línea probable.
    .guess = Las cartas no vistas son supuestas.
    .stop = Parar

## The board

analysis-board = Mesa de análisis
analysis-title = Análisis · { $game }
analysis-menu = Más
analysis-not-opened = No se puede analizar esta posición
analysis-switch = Explorar
analysis-thinking = Pensando…
analysis-paused = Haz una pausa para ver las mejores jugadas
analysis-over = Aquí la partida ya ha terminado
analysis-failed = El análisis ha fallado
analysis-chance = { $name }: { $chance } de ganar
    .basis = Solo cuenta lo que { $name } podía saber, y supone que el resto de la partida se juega como lo haría un bot fuerte.
analysis-see-as = Ver como { $name }
analysis-try = Juega en la mesa para probar una línea.
analysis-line-place = Tu línea: { $number }/{ $count }
analysis-back = Volver a la partida
    .start = Volver al inicio
analysis-set-up = Montar una posición
    .choose = Elige un juego para montar una posición, o pulsa Explorar en la repetición de cualquier partida.
analysis-share = Este análisis
    .about = Para estudiarlo en la mesa, en esta jugada y con la línea que hayas probado.
    .position = Esta posición
