### The options in a position, and the analysis board.

analysis-options = Las mejores jugadas
analysis-margin = ±{ $margin }
analysis-show-me = Muéstrame
analysis-lost = Esta posición está perdida, se juegue lo que se juegue.
analysis-line = Una línea probable.
    .guess = Las cartas no vistas son supuestas.
    .stop = Parar
