server-foreign-name = este servidor no responde a ese nombre; si debe hacerlo, indícaselo con --public-url
server-foreign-page = no se admiten peticiones desde páginas de otros sitios
server-needs-code = este servidor pide su código de acceso; envíalo como X-Join-Code o recarga la página
server-wrong-code = ese no es el código de acceso
server-slow-body = el cuerpo de la petición ha llegado demasiado despacio
server-not-a-socket = esta ruta es para WebSockets
server-bad-message = un mensaje debe ser texto de { $most } bytes como máximo
server-outcome-unknown = se ha perdido la conexión y no se sabe si se ha hecho; compruébalo e inténtalo de nuevo
server-bad-age = Idempotency-Age va en segundos enteros
server-bad-idempotency-key = una Idempotency-Key tiene entre 32 y 256 caracteres ASCII aleatorios
server-database-silent = la base de datos no responde; inténtalo de nuevo
server-try-again = no ha funcionado; inténtalo de nuevo

## Limits

server-too-often =
    { $what ->
        [requests] demasiadas peticiones en un minuto; espera { $seconds } s
        [tables] demasiadas mesas nuevas en un minuto; espera { $seconds } s
        [names] demasiados nombres nuevos en un minuto; espera { $seconds } s
        [messages] demasiados mensajes en un minuto; espera { $seconds } s
        [hints] demasiadas pistas en un minuto; espera { $seconds } s
        [steps] demasiados pasos del laboratorio en un minuto; espera { $seconds } s
        [codes] demasiados códigos de acceso erróneos en un minuto; espera { $seconds } s
       *[jobs] demasiadas tareas para los bots en un minuto; espera { $seconds } s
    }
server-many-sockets = un cliente puede mantener abiertos { $most } sockets
server-many-jobs = un cliente puede tener { $most } tareas a la espera de los bots

## The machine

server-metrics-private = esto solo pueden leerlo la máquina del servidor y las indicadas con --metrics-from, y no a través de un proxy
server-own-machine = esto solo se puede cambiar desde la máquina del servidor
server-real-time = este servidor usa la hora real

## Players

server-bad-key = una clave es key- seguido de entre 32 y 256 caracteres ASCII, sin espacios
server-key-not-replaced = no se ha podido sustituir la clave por esa
server-name-taken = ese nombre, u otro muy parecido, ya está en uso; elige otro
server-full = este servidor está completo, con { $most } jugadores
server-no-player = ese jugador no existe

## The lobby

server-no-lobby = este servidor no tiene sala
server-engaged = estás en otra partida de la sala o de un torneo; termínala primero
server-lobby-full = la sala está llena, con { $most } ofertas; acepta una de ellas
server-offer-gone = esa oferta se acaba de aceptar o de retirar
server-own-offer = esa oferta es tuya
server-offer-rating = esa oferta es para alguien con una puntuación más parecida a la de quien la hizo
server-no-rematch = ya no puede haber revancha, porque alguien ha pasado a otra partida

## Tournaments

server-no-tournament = ese torneo no existe
server-tournament-unreadable = no se pueden leer los datos guardados de este torneo
server-many-tournaments = tienes { $most } torneos sin terminar; termina uno primero
server-not-organiser = eso solo puede hacerlo quien organiza el torneo
server-many-records = hay más de { $most } registros; pídelos ronda a ronda, con ?round=1
