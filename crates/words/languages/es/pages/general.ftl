## Buttons

general-cancel = Cancelar
general-close = Cerrar
general-retry = Reintentar
general-dismiss = Quitar
general-reload = Recargar
general-go-back = Volver
general-copied = Copiado
general-rules = Reglas
general-choose-game = Elige un juego
general-all-games = Todos los juegos

## Names

general-you = Tú
general-opponent =
    { $kind ->
        [nobody] Solitario
        [random] Bot aleatorio
        [easy] Bot fácil
        [medium] Bot medio
        [hard] Bot difícil
       *[people] Personas
    }
general-result =
    { $result ->
        [won] Victoria
        [lost] Derrota
        [drawn] Empate
       *[shared] Dispositivo compartido
    }
general-daily =
    { $solitaire ->
        [yes] Reparto del día
       *[no] Duelo del día
    }
general-house-rules = Reglas de la casa
general-rules-standard = Estándar
general-rules-printed = Reglamento original
general-title = { $page } · Cardfray

## Failures

general-reason = { $reason-capital }.
general-reconnecting = Reconectando…
general-unreachable = no hay conexión con el servidor; inténtalo de nuevo en un momento
general-bad-status = el servidor respondió con el código { $status }
general-no-such-game = ese juego no existe
general-real-time-shared = en tiempo real todos juegan a la vez, así que dos personas no pueden compartir dispositivo
general-not-loaded = Esta página no se ha cargado
    .advice = Comprueba tu conexión y vuelve a cargarla. Todas las jugadas están guardadas.

## Settings

general-settings = Ajustes
general-language = Idioma
general-sound = Sonido
general-haptics = Vibración
general-four-colour = Baraja de cuatro colores
    .about = Tréboles verdes y diamantes azules.
general-animation = Animación
general-speed =
    { $speed ->
        [slow] Lenta
        [normal] Normal
        [fast] Rápida
       *[off] Desactivada
    }
general-memory-aid = Ayuda de memoria
    .about = Muestra las cartas ocultas que ya has visto, en un solitario o contra bots.
