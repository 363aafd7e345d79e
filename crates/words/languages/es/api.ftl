api-internal = algo ha fallado dentro de Cardfray
api-too-busy = están pasando demasiadas cosas a la vez; inténtalo de nuevo
api-needs-server = para esto hace falta un servidor de Cardfray
api-no-route = esa ruta no existe; un servidor enumera las suyas en /api/openapi.json
api-wrong-method = esta ruta usa otro método
api-too-large = el cuerpo supera el límite de { $most } bytes
api-bad-json = no se puede usar el JSON: { $fault }
api-bad-query = no se puede usar la consulta: { $fault }
api-long-qr = aquí un código QR admite como máximo 400 bytes
api-not-utf-8 = el JSON no está en UTF-8

## Keys

api-bad-authorization = envía el token como Authorization: Bearer TOKEN
api-needs-key = hace falta una clave de jugador, como Authorization: Bearer KEY
api-unknown-key = esa clave no es de nadie; puede que se haya sustituido
api-key-replaced = esa clave se ha sustituido
api-rated-needs-key = una mesa puntuable necesita una clave de jugador

## Tables

api-no-table = esa mesa no existe
api-table-unreadable = no se pueden leer las jugadas guardadas de esta mesa
api-taken-back = se ha deshecho una jugada
api-table-replaced = se acaba de abrir otra mesa en su lugar

## Sockets

api-many-topics = un socket puede seguir como máximo { $most } temas
api-bad-command = el tipo de un mensaje es follow o unfollow
api-topic-takes-none = este tema no admite mensajes
