page-description = Aprende y juega a juegos de cartas poco conocidos, sin crear una cuenta.
page-all-games = Cardfray: todos los juegos
page-tools = Herramientas
page-needs-scripts = Cardfray necesita JavaScript para repartir las cartas.
page-translated = Esta traducción del inglés es obra de un modelo de IA y puede tener errores.
game-facts = { $players } · { $minutes } min

## Titles

title-home = Juegos de cartas por descubrir
title-table = Mesa
title-join = Unirse a una mesa
title-replay = Repetición
title-stats = Estadísticas
title-lab = El laboratorio
title-open = Una partida compartida
title-club = El club
title-player = Jugador
title-leaderboard = Mejores jugadores
title-tournament = Torneo
title-slips = Hojas de mesa
title-standings = Clasificación
title-gate = Código de acceso
title-rules = Reglas
title-learn = Aprender
title-analysis = Tablero de análisis
title-train = Inténtalo de nuevo
title-guide = Estrategia
title-puzzles = Problemas
title-setup = Montar una posición
title-companion = Jugar con cartas reales
title-missing = Página no encontrada

## The first page

first-page-welcome = Una baraja de póquer y juegos a los que nunca has jugado. Aprende uno en cinco minutos, sin crear una cuenta.
first-page-today = Del día
first-page-daily =
    { $solitaire ->
        [yes] Reparto del día: { $title }.
       *[no] Duelo del día: { $title }.
    }
first-page-play-people = Juega con más gente
first-page-your-games = Tus partidas
first-page-games = Juegos
first-page-open-record = Abrir un registro .fray
first-page-lab = El laboratorio: equilibra un juego
first-page-link = { $label }: { $title }
first-page-opponents = Rivales en { $title }.
first-page-play = Jugar
    .label = Jugar a { $title }
first-page-options = Opciones
    .label = Opciones: { $title }
first-page-invite = Invitar
    .label = Invitar a alguien a { $title }
missing-page = No hay ninguna página en esta dirección. Puede que el enlace esté mal escrito o cortado.
    .heading = Esta carta no está en la baraja
    .leave = Elegir un juego

## Rules pages

rules-ruling = Aclaración:
rules-designer = Del autor:
rules-learn = Aprende jugando
rules-contents = Índice
rules-table = Tabla

## A strategy guide

guide-heading = Cómo ganar en { $game }
guide-rules = Las reglas
