host-no-data-folder = este usuario no tiene carpeta de datos; indica un archivo con --database
host-bad-address = indica una dirección y un puerto, como 0.0.0.0:2273
host-bad-url = indica una dirección http o https sin ruta, como https://cards.example
host-bad-network = indica una dirección o una red, como 127.0.0.1 o 10.0.0.0/8
host-bad-code = indica { $least } caracteres ASCII o más
host-bad-tunnel = indica la dirección que muestra el túnel, como https://cards.example
host-no-network = esta máquina no está en ninguna red
host-cannot-listen = no se puede escuchar en { $address }

## Looking after players and tournaments

host-no-player = ningún jugador tiene ese id o ese nombre
host-changed = otra persona lo acaba de cambiar; inténtalo de nuevo
host-not-told = está hecho, pero no se ha podido avisar al servidor; reinícialo
host-no-answer = está hecho, pero el servidor no ha respondido; reinícialo

## The database

host-database-in-use = otro Cardfray está usando la base de datos { $path }
host-no-database = no hay ninguna base de datos en { $path }
host-database-unusable = no se puede usar la base de datos { $location }
host-database-refused = no se puede usar la base de datos { $location }: { $cause }. Se ha dejado como estaba.
host-database-unreadable = no se puede leer la base de datos { $path }: { $cause }
host-folder-unwritable = no se puede usar la base de datos { $path }: no se puede escribir en su carpeta
host-cannot-lock = no se puede bloquear la base de datos
host-newer = la escribió una versión más reciente de Cardfray; actualiza para abrirla
host-not-a-file = no es un archivo
host-unwritable = no se puede escribir en ella
host-cannot-make = no se puede crear
host-cannot-open = no se puede abrir
host-damaged = está dañada o no es una base de datos
host-foreign = pertenece a otro programa
host-silent = no responde
host-connection-refused =
    { $with_tls-is ->
        [none] { $first }
       *[other] { $first }; y con TLS, { $with_tls }
    }
host-bad-database-url = no se puede leer la URL de la base de datos
host-settings-not-url = parecen ajustes de PostgreSQL; indícalos como URL, por ejemplo postgres://USUARIO@HOST/BASE, o empieza la ruta del archivo por ./
host-bad-location = la base de datos debe ser la ruta de un archivo o una URL postgres://
host-bad-setting = el ajuste { $place } tras el ? de la URL no se admite{ did-you-mean }
host-bad-ssl-mode = PGSSLMODE no indica ningún modo de PostgreSQL

## Backing up and copying

host-use-pg-dump = haz la copia de seguridad de PostgreSQL con pg_dump
host-exists = { $path } ya existe; indica un archivo nuevo
host-bad-path = la ruta de la copia debe ser Unicode válido
host-cannot-write = no se puede escribir { $path }: { $cause }
host-copy-sqlite = la base de datos que se copia debe ser un archivo SQLite
host-copy-in-use = un servidor está usando esa base de datos; detenlo para que no se pierda ninguna jugada
host-copy-diverged = en { $table } se ha seguido jugando en las dos bases de datos
host-import-key = esa no es la EXPORT_KEY de esa dirección, o no tiene ninguna
host-import-failed = no se han podido traer las mesas: { $cause }
host-import-unreadable = no se pueden leer las jugadas guardadas de { $table }; quizá venga de un Cardfray más nuevo
host-copy-disagrees = las dos bases de datos no coinciden en { $table }
