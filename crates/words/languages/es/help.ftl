## Headings and notes

help-heading-usage = Uso:
help-heading-commands = Comandos
help-heading-arguments = Argumentos
help-heading-options = Opciones
help-heading-limits = Límites por cliente
help-heading-club = El club
help-exit-status = Código de salida: 0 hecho, 1 entrada rechazada, 2 uso incorrecto.
help-note-env = [variable de entorno: { $name }]
help-note-alias = [alias: { $name }]
help-note-default = [por defecto: { $value }]
help-note-values = [valores posibles: { $values-commas }]
help-placeholder =
    .ADDR = DIRECCIÓN
    .CODE = CÓDIGO
    .COMMAND = COMANDO
    .DAYS = DÍAS
    .DIR = CARPETA
    .FILE = ARCHIVO
    .GAME = JUEGO
    .ID = ID
    .INDEX = ÍNDICE
    .KEY = CLAVE
    .LEVEL = NIVEL
    .NAME = NOMBRE
    .NET = RED
    .OPTIONS = OPCIONES
    .PATH_OR_URL = RUTA_O_URL
    .PLAYER = JUGADOR
    .SHELL = SHELL
    .TAG = IDIOMA
    .URL = URL
    .VALUE = VALOR
    .WHEN = CUÁNDO

## Wrong usage

help-try = Para más información, usa «--help».
help-unknown-argument = no se esperaba el argumento «{ $argument }»{ did-you-mean }
help-unknown-command = «{ $command }» no es un comando{ did-you-mean }
help-unknown-value = «{ $value }» no es un valor de { $argument } (elige entre { $known-commas }){ did-you-mean }
help-missing-command = falta un comando (elige entre { $known-commas })
help-missing-arguments =
    { $arguments-count ->
        [one] falta { $arguments }
       *[other] faltan { $arguments }
    }
help-missing-value = { $argument } necesita un valor
help-bad-value = el valor «{ $value }» no sirve para { $argument }: { $reason }
help-bad-number = «{ $value }» no es un número entero válido para { $argument }
help-extra-value = sobra el valor «{ $value }» en { $argument }
help-needs-equals = { $argument } necesita un signo igual antes de su valor
help-repeated = { $argument } no se puede repetir
help-conflict = { $argument } no se puede usar con { $others-or }
help-not-text = hay un argumento que no es texto UTF-8

## Arguments that several commands have

help-any =
    .help = Muestra la ayuda
    .lang = El idioma de los textos [por defecto: el del sistema]
    .json = Escribe JSON
    .game = Un juego de `cardfray games`
    .file = Un registro .fray, o - para la entrada estándar
    .preset = standard, o printed para jugar con el reglamento original
    .rule = Una regla de la casa, que prevalece sobre --preset; se puede repetir
    .overwrite = Permite que --save reemplace un archivo que contiene otra cosa
    .seed = Fija todas las partidas
    .threads = Cuántos hilos juegan [por defecto: uno por núcleo]
    .report = Escribe un informe para quien diseña el juego, en una sola página HTML
    .totals = Escribe los totales en bruto, para `cardfray merge`
    .database = Un archivo SQLite o una URL postgres:// [por defecto: cardfray.db en tu carpeta de datos]
    .player = El id o el nombre del jugador
    .id = El id del torneo

## Playing and studying

help-cardfray = Aprende, juega y estudia juegos de cartas poco conocidos
    .version = Muestra la versión
help-help = Muestra este mensaje o la ayuda de un comando
help-completions = Escribe un script de autocompletado para tu shell
    .shell = La shell que lo va a usar
help-games = Muestra los juegos y sus reglas de la casa
help-rules = Muestra las reglas de un juego
help-play = Juega en la terminal o continúa una partida guardada
    .subject = Un juego de `cardfray games`, o el registro .fray de la partida que quieres continuar
    .bots = Tus rivales: random, easy, medium, hard, hard:ITERACIONES, level:N, medium@1 o hard@1; el último ocupa los asientos que sobren [por defecto: medium]
    .players = Cuántos asientos hay [por defecto: los mínimos necesarios]
    .people = Cuántas personas comparten este teclado [por defecto: 1, o una por cada nombre]
    .name = El nombre de una persona; se puede repetir
    .seat = El asiento de la primera persona
    .deal = Juega el reparto que tiene este número
    .winnable = En un solitario, juega un reparto que el bot difícil gana sin mirar las cartas ocultas
    .stops = Cuándo se te pregunta, en los juegos en que se puede pasar: en los momentos que suelen importar, también al final del turno de cada rival o siempre que puedas actuar
    .save = Dónde se guarda la partida tras cada jugada [por defecto: en tu carpeta de datos]
help-replay = Comprueba que los registros cumplen las reglas y dice cómo va cada partida
    .files = Registros .fray, o - para la entrada estándar
    .json = Escribe una línea de JSON por registro
    .show = Dibuja la mesa tras cada jugada, con todas las cartas boca arriba
help-hint = Sugiere la siguiente jugada de un registro y explica por qué
    .bot = El bot al que se pregunta: random, easy, medium, hard, hard:ITERACIONES, level:N, medium@1 o hard@1
    .seed = Fija la respuesta del bot
    .seat = El asiento al que se aconseja, si pueden jugar varios [por defecto: el de la siguiente línea]
help-analyse = Ordena las mejores jugadas al final de un registro, con su probabilidad de ganar
    .seat = El asiento con cuya información se analiza [por defecto: el de la siguiente línea]
    .seed = Fija la respuesta
    .effort = Del 0 al 3; cada paso cuesta unas cuatro veces más
help-review = Dibuja la probabilidad de ganar de un jugador y busca todos sus errores
    .seat = El asiento que se analiza [por defecto: el primero que no ocupó un bot]
help-solve = Averigua si un reparto de un solitario se puede ganar
    .subject = Un solitario, con --deal, o un registro .fray que indique su reparto
    .deal = El número del reparto
    .rule = Una regla de la casa; se puede repetir
    .save = Guarda la partida ganadora como registro

## The lab

help-simulate = Enfrenta a los bots entre sí e informa de las partidas
    .games = Cuántas partidas se juegan
    .bots = Un bot por asiento: random, easy, medium, hard, hard:ITERACIONES, level:N, medium@1 o hard@1 [por defecto: medium en todos, con el mínimo de asientos]
    .from = El índice de la primera partida, para dividir una simulación en tramos
    .compare = Juega también con cada valor de una regla de la casa, o de `players`, en los mismos repartos; se puede repetir
    .grid = Juega también todas las combinaciones de estos valores, en los mismos repartos; repítelo para cada regla. 1..5 es un intervalo
    .forbid-games = Para un informe, cada tipo de jugada se prohíbe en las partidas de índice menor que este
    .ladder = Enfrenta también cada nivel a todos los inferiores, o a estos bots, del más débil al más fuerte
    .ladder-games = Con --ladder solo se juegan las partidas de índice menor que este
    .records = Guarda un registro .fray de cada partida en esta carpeta
    .csv = Escribe una fila por partida
help-balance = Busca las reglas de la casa que más equilibran el juego
    .players = Cuántos juegan [por defecto: el mínimo]
    .vary = Una regla de la casa que puede cambiar, con todos sus valores o con estos; se puede repetir. 1..5 es un intervalo [por defecto: las que influyen en el equilibrio, salvo las fijadas con --rule]
    .max-changes = Cuántas reglas pueden cambiar a la vez
    .min-moves = El mínimo de jugadas que puede durar una partida de media
    .max-moves = El máximo de jugadas que puede durar una partida de media
    .bot = El bot que ocupa todos los asientos
    .games = Cuántas partidas juega la búsqueda en total; después, cada una de las mejores opciones juega una octava parte, con repartos nuevos
    .strong-bot = El bot más fuerte que confirma la mejor opción
    .strong-games = Cuántas partidas juega ese bot
help-merge = Une simulaciones que se dividieron en tramos
    .files = Archivos escritos por `cardfray simulate --totals`, de tramos consecutivos

## Hosting

help-serve = Abre la mesa en el navegador, igual que `cardfray` a secas
    .no-open = No abre el navegador
    .log = El detalle del log, que va a la salida de errores; debug añade una línea por petición [por defecto: info con --listen; si no, warn]
    .log-json = Escribe el log con un objeto JSON por línea
    .listen = La dirección en la que escucha [por defecto: 127.0.0.1:2273, u otro puerto si ese está ocupado]
    .public-url = La dirección que usa la gente, cuando hay un proxy o un túnel delante
    .trusted-proxy = La dirección o la red de un proxy cuyo X-Forwarded-For es de fiar; se puede repetir
    .metrics-from = Una dirección o una red que puede leer /metrics, igual que este equipo; se puede repetir
    .expire-days = Borra las mesas sin terminar tras estos días sin cambios; con 0, nunca
    .max-body = Bytes del cuerpo de una petición o de un mensaje de socket; un registro puede ocupar 4 MiB
    .max-name = Caracteres de un nombre
    .max-chat = Caracteres de un mensaje del chat
    .max-sockets = Sockets abiertos
    .requests-per-minute = Peticiones a la API y mensajes de socket
    .tables-per-minute = Mesas nuevas
    .actions-per-minute = Mensajes del chat y otras acciones que no son jugadas
    .thinking-per-minute = Trabajo de los bots: una pista o un paso del laboratorio cuenta 1; un análisis, una solución, un reparto ganable o una mesa solo de bots cuenta 10
    .players-per-minute = Jugadores nuevos y cambios de nombre
    .wrong-codes-per-minute = Códigos de acceso erróneos, en cualquier página o ruta
    .limit-loopback = Limita también a los clientes que se conectan directamente desde este equipo
    .no-lobby = Quita la sala: ni ofertas ni lista de partidas o torneos
    .join-code = Solo deja entrar a quien sepa este código, de 8 caracteres o más
    .max-players = Jugadores en el servidor
    .max-offers = Ofertas en la sala; cada jugador tiene una como máximo
    .max-entrants = Participantes en un torneo
    .max-tournaments = Torneos sin terminar que organiza una misma persona
help-backup = Copia la base de datos SQLite a un archivo nuevo, sin riesgo aunque el servidor esté en marcha
    .file = El archivo nuevo
help-copy-database = Copia una base de datos SQLite a PostgreSQL
    .from = El archivo SQLite que se copia
    .to = La URL postgres:// de destino
help-import-tables = Copia a una base de datos las mesas de un Cardfray en Cloudflare
    .from = Su dirección
    .key = Su secreto EXPORT_KEY
help-players = Muestra los jugadores de un servidor, da una clave nueva o elimina un nombre o a un jugador
help-players-list = Muestra el id y el nombre de cada jugador
help-players-new-key = Da una clave nueva a quien ha perdido la suya, y muestra el enlace con el que un navegador entra con su nombre
    .public-url = La dirección que usa la gente [por defecto: la última que tuvo el servidor]
help-players-remove-name = Elimina un nombre de todas partes y lo prohíbe; quien lo usaba puede elegir otro
help-players-remove = Elimina a un jugador: su nombre queda prohibido, su clave deja de servir y sale de todos los torneos
help-tournaments = Muestra los torneos de un servidor, o termina o elimina uno
help-tournaments-list = Muestra el id, el estado, el juego, la organización y el título de cada torneo
help-tournaments-end = Termina un torneo: sus partidas se anulan y la clasificación es definitiva
help-tournaments-remove = Termina un torneo y oculta su título, su página y su clasificación
