capture-the-commander-level-1 = Barre tus filas por orden y enseguida olvida las cartas.
capture-the-commander-level-2 = Le encanta pelear, pero no busca a tu Comandante.
capture-the-commander-level-3 = Carga contra tu Comandante y descuida al suyo.
capture-the-commander-level-4 = Recuerda cada carta y calcula el riesgo al detalle.
