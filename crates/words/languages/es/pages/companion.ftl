companion-title = Con cartas reales
companion-not-opened = No se pudo abrir el asistente
companion-not-resumed = No se pudo retomar tu última partida. { $reason }
companion-unkept = Este navegador no guarda datos: la partida y el marcador solo duran lo que esta pestaña.

## The players

companion-who = ¿Quién juega?
    .order = En el sentido del reloj.
companion-same-names = cada persona necesita un nombre distinto, porque los resultados se guardan por nombre
companion-deal = Cartas
    .shuffled = Las barajo yo
    .numbered = Un reparto numerado
    .daily = El reparto del día
companion-guided = Enseñar a preparar y a jugar
companion-accept = Usarlo
companion-start = Empezar

## The flat screen

companion-less = Uno menos para { $name }
companion-more = Uno más para { $name }
companion-out = Fuera
companion-series-wins =
    { $count ->
        [one] { $count } ganada
       *[other] { $count } ganadas
    }
companion-undo = Deshacer
companion-rulings = ¿Puedo…?
companion-editor = ¿Qué harías tú?
companion-menu = Menú
companion-guide = Cómo preparar
companion-flat = Girar cada lado hacia quien juega
companion-new = Nueva partida
companion-end = Terminar la partida
    .won = Ganó { $name }
    .drawn = Es un empate
    .lost = Ganaron las cartas

## Results

companion-again = Jugar otra
    .suggested = Jugar así
companion-series = Esta serie
companion-scores = Marcador
    .about = Los resultados se guardan por nombre en este navegador. Van en la exportación, que se importa en Estadísticas.
companion-column =
    .name = Nombre
    .won = Ganadas
    .played = Jugadas
    .points = Puntos
companion-forget = Borrar el marcador
    .question = ¿Borrar todos los resultados de { $title } con cartas reales?
    .yes = Borrarlos
companion-imported =
    { $count ->
        [one] Se ha añadido { $count } resultado con cartas reales.
       *[other] Se han añadido { $count } resultados con cartas reales.
    }
companion-bad-results = los resultados con cartas reales de este archivo están dañados
