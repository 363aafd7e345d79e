capture-table-phases = Fases de una ronda
capture-table-phase =
    .enemy = Enemigo
    .discard = Descarte
    .draw = Robo
    .capture = Captura
capture-table-front = frente
capture-table-danger = peligro
