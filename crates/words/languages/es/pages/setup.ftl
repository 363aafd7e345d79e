setup-title = Montar una posición
setup-not-opened = No se puede abrir esta posición
setup-terms = Jugadores y reglas
setup-own-seat = Tu asiento
    .about = Desde aquí ves la mesa y juegas.
setup-clear = Vaciar
setup-back = Volver a la partida
setup-look = Ver mesa
setup-no-picture = La mesa se verá aquí cuando la posición sea posible.

setup-seat =
    { $own ->
        [yes] Jugador { $number } (tú)
       *[other] Jugador { $number }
    }
setup-shared = La partida
setup-rare = Más
setup-field = Jugador { $number }: { $label }
    .named = { $name }: { $label }
setup-add = Añadir cartas. { $field }
setup-less = Uno menos. { $field }
setup-more = Uno más. { $field }
setup-card = { $facts-commas }
setup-slot = Casilla { $number }: { $name }
setup-empty = Vacía
setup-unknown = Boca abajo

setup-picker = Cartas para elegir
setup-used = { $name }, ya en uso. { $field }
setup-remove = Quitar
setup-next = Siguiente
setup-done = Listo

setup-analyse = Analizar
setup-play = Jugar
    .title = Jugar esta posición
    .about = La partida cuenta como jugada con ayuda, y nunca es puntuable.
setup-share = Compartir
setup-link-analysis = Para analizar
    .about = Abre esta posición en el tablero de análisis.
setup-link-play = Para jugar
    .about = Empieza una partida desde esta posición, en tu asiento.
setup-save = Guardar
    .title = Guardar esta posición
setup-name = Nombre
    .about = Sustituye a la posición que tenga el mismo nombre.
    .usual = Posición { $number }
setup-download = Descargar .fray
setup-kept = La posición se ha guardado en este dispositivo.
    .briefly = Este navegador solo guardará la posición hasta que cierres la pestaña.
setup-saved = Guardadas
    .title = Posiciones guardadas
    .none = No hay ninguna posición de este juego guardada en este dispositivo.
setup-delete = Borrar { $name }
