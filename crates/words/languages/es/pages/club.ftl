## Shared by the pages

club-removed-player = Nombre eliminado
club-versus = { $one } contra { $other }
club-previous = Anterior
club-next = Siguiente
club-page = Página { $page } de { $pages }
club-title = El club
club-join = Apuntarme
club-game = Juego
club-rated = Puntuable
club-not-rated = Amistosa
club-name = Nombre
club-rank = #
club-result =
    { $result ->
        [won] Victoria
        [lost] Derrota
        [drawn] Empate
        [placed] Puesto { $place }
       *[off] Partida anulada
    }

## The first page

club-leaderboards = Clasificaciones
club-welcome = Escribe un nombre y podrás buscar rivales, apuntarte a torneos y tener tu puntuación. Sin correo ni contraseña.
club-name-removed = Quien administra el servidor ha eliminado tu nombre. Elige otro.
club-you-are = Eres { $name }.
club-name-and-key = Nombre y clave
club-tournaments = Torneos
club-no-tournaments = Muestras un enlace y cada cual se apunta desde su teléfono.
club-tournament-stage =
    { $stage ->
        [over] Terminado
        [started] En juego
       *[open] Inscripción abierta
    }
club-open-tournament = Abrir
club-failed = No se puede mostrar el club

## A player's name and data

club-account = Tu nombre y tu clave
club-rename = Cambiar
club-adopt =
    { $count ->
        [one] Añadir la partida anterior de este navegador
       *[other] Añadir las { $count } partidas anteriores de este navegador
    }
club-adopted = Ahora van con tu clave.
club-carry-key = Guardar mi clave o llevarla a otro dispositivo
club-replace-key = Cambiar mi clave
club-replace-key-ask = ¿Cambiar tu clave?
club-replace-key-about = Se cerrará la sesión en tus otros dispositivos y el enlace anterior dejará de funcionar.
club-replace-key-yes = Cambiarla
club-replace-key-done = Ya tienes una clave nueva.
club-export = Exportar mis datos
club-sign-out = Cerrar sesión
club-sign-out-ask = ¿Cerrar la sesión?
club-loses-key = Si no has guardado el enlace de tu clave, solo quien administra el servidor podrá devolverte ese perfil.
club-remove-name = Eliminar mi nombre
club-remove-name-ask = ¿Eliminar tu nombre?
club-remove-name-about = Desaparecerá de todas las mesas, torneos y clasificaciones, y tu clave dejará de funcionar. No se puede deshacer.
club-remove-name-yes = Eliminarlo

## Muting and blocking

club-mutes = Silencios y bloqueos
club-mute = Silenciar o bloquear
club-mute-one = Silenciar o bloquear a { $name }
club-mutes-about = No ves los mensajes de quien silencias o bloqueas. Con un bloqueo, además, ninguna de las dos partes ve las ofertas de la otra en la sala. No se le avisa.
club-mutes-empty = No has silenciado a nadie. Puedes hacerlo desde una oferta, el chat de una mesa o un perfil.
club-mute-none = Sin silenciar
club-mute-muted = Silenciar
club-mute-blocked = Bloquear

## The key

club-change-player-ask = ¿Entrar aquí como { $name }?
club-change-player-about = Este navegador tiene la clave de otro perfil. { club-loses-key }
club-change-player = Cambiar de perfil
club-link-replaced = La clave de ese enlace ya se ha cambiado.
club-key-file = Tu clave de Cardfray. Abre este enlace o pégalo en «{ club-come-back }»:
club-key = Tu clave
club-key-about = Guarda este enlace en un lugar seguro o ábrelo en tu otro dispositivo. Quien lo tenga podrá jugar con tu nombre hasta que cambies la clave.
club-key-save-file = Guardarlo en un archivo
club-key-reminder = No hay contraseña, así que guarda el enlace: es tu clave.
club-key-save = Guardar mi clave
club-come-back = Ya he jugado aquí
club-come-back-title = Usa tu clave
club-come-back-about = Pega el enlace que guardaste, aunque su dirección sea antigua. Si no lo tienes, quien administra el servidor puede darte otro.
club-key-link = El enlace de tu clave
club-key-use = Usarlo
club-not-a-key = ese no es el enlace de una clave
club-key-unknown = esa clave se ha cambiado o es de otro servidor

## The join code

club-gate = Acceso restringido
club-gate-about = Pide el código de acceso a quien administra este servidor. Solo lo necesitarás una vez.
club-gate-code = Código de acceso
club-gate-enter = Entrar

## Leaderboards

club-leaderboard = Clasificación
club-rating = Puntuación
club-games = Partidas
club-rating-fixed = fija
club-leaderboard-about = Una puntuación con «?» es provisional y no tiene puesto hasta las diez partidas. Solo aparecen quienes han jugado en los últimos 90 días.
club-leaderboard-empty = Nadie tiene puntuación todavía.
club-leaderboard-failed = No se puede mostrar esta clasificación

## A player's page

club-graph =
    { $count ->
        [one] De { $first } a { $last } en { $count } partida
       *[other] De { $first } a { $last } en { $count } partidas
    }
club-rated-games =
    { $count ->
        [one] { $count } partida puntuable
       *[other] { $count } partidas puntuables
    }
club-rated-games-few = { club-rated-games }, así que aún es provisional
club-result-against = { club-result } contra { $others }
club-corrected = Corregida por la organización
club-replay = Repetición
club-no-games = Ninguna todavía. Las partidas contra bots también cuentan si activas «{ club-rated }» al empezarlas.
club-a-program = Un programa
club-player-failed = No se puede mostrar este perfil

## At a table

club-your-rating =
    { $corrected ->
        [yes] Tu puntuación: { $rating } ({ $change }). Una corrección no cambia las puntuaciones.
       *[no] Tu puntuación: { $rating } ({ $change })
    }
club-back = Volver al club
