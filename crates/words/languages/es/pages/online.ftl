## A table's terms

online-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
online-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
online-standard-rules = Reglas estándar
online-no-clock = Sin reloj
online-clock-days = { $time } por jugada
online-clock = { $time } por persona, más { $increment } s por jugada

## An invitation

online-invited-by =
    { $hosts-count ->
        [one] { $hosts } te invita a jugar a
       *[other] { $hosts } te invitan a jugar a
    }
online-your-name = Tu nombre
online-take-seat = Sentarme
online-learn-first = Aprender antes
online-just-watch = Solo mirar
online-seat-will-not-last = Este navegador no puede guardar nada, así que perderás tu asiento al cerrar esta pestaña.
online-link-cut = Este enlace está incompleto. Pídelo de nuevo.
online-called-off = Esta invitación se ha cancelado.
online-game-over = Esta partida ya ha terminado.
online-full = No quedan asientos libres.
online-link-brings-seat = Este enlace trae tu asiento a este dispositivo.
online-play-here = Jugar en este dispositivo
online-playing-as = Juegas como { $name }
online-seat-kept = Este navegador conserva el asiento que ya tenía. El enlace no se ha usado.
online-go-to-table = Ir a la mesa
online-link-failed = Este enlace no funciona
online-link-unknown = su mesa ya no existe o está mal escrito

## The waiting room

online-waiting-room = Sala de espera
online-waiting-for =
    { $count ->
        [one] Falta { $count } persona
       *[other] Faltan { $count } personas
    }
online-no-deal-yet = No se reparte hasta que esté todo el mundo.
online-waiting = Aún falta gente.
online-show-invitation = Ver la invitación
online-invite = Invita a tus amigos
online-invite-about = Envía este enlace. La partida empieza cuando se ocupen todos los asientos.
online-seat = Asiento { $number }
online-seat-open = El asiento { $number } está libre
online-seat-own = { $name } (tú)
online-seat-bot = Poner un bot
online-not-here = Aún no está
online-leave-ask = ¿Irte antes de empezar?
online-leave = Irme
online-leave-arranged = Nadie gana ni pierde, y no cambia ninguna puntuación.
online-leave-invited = Si enviaste tú la invitación, su enlace dejará de funcionar. Nadie gana ni pierde.

## Reopening a seat

online-reopen-title = Liberar un asiento
online-reopen-why = ¿El enlace le llegó a quien no era, o alguien ha perdido su asiento? Puedes liberarlo hasta la primera jugada.
online-reopen = Liberar
online-reopen-label = Liberar el asiento de { $name }
online-reopen-ask = ¿Liberar el asiento { $number }?
online-reopen-about = { $name } lo perderá, se repartirá de nuevo y la invitación volverá a funcionar.
online-reopen-yes = Liberarlo

## Passing a link on

online-link = El enlace
online-qr = El enlace, en código QR
online-copy = Copiar
online-copy-failed = Cópialo a mano
online-share = Compartir
online-private = Por ahora solo este equipo puede entrar en tu Cardfray. Compártelo y podrá entrar cualquier dispositivo de la misma wifi.
online-share-network = Compartir en esta red
online-shared = Solo funciona en tu red.
online-stop-sharing = Dejar de compartir
online-tunnelled = Funciona desde cualquier lugar mientras tu túnel siga abierto.
online-stop-tunnel = Dejar de usar el túnel
online-tunnel = ¿Tus amigos están lejos?
online-tunnel-install = Instala { $program }, el programa gratuito de Cloudflare, y ejecuta:
online-tunnel-paste = Déjalo en marcha y pega la dirección que muestre:
online-tunnel-address = La dirección del túnel
online-tunnel-use = Usarla

## Other devices

online-move-device = Pasar a otro dispositivo
online-device-link =
    { $minutes ->
        [one] Abre esto en tu otro dispositivo. Sirve una sola vez, caduca en { $minutes } minuto y quien lo abra podrá jugar en tu asiento.
       *[other] Abre esto en tu otro dispositivo. Sirve una sola vez, caduca en { $minutes } minutos y quien lo abra podrá jugar en tu asiento.
    }
online-link-expired = El enlace ha caducado.
online-link-used = El enlace ya se ha usado.
online-new-link = Crear otro enlace
online-devices =
    { $count ->
        [one] { $count } dispositivo añadido por enlace
       *[other] { $count } dispositivos añadidos por enlace
    }
online-sign-out = Desconectar los demás dispositivos
online-sign-out-ask = ¿Desconectar los demás dispositivos?
online-sign-out-about = Solo este navegador podrá jugar en tu asiento, y todos los enlaces a él dejarán de funcionar.
online-sign-out-yes = Desconectarlos
online-signed-out = Tus otros dispositivos se han desconectado.
online-watch-link = Enlace para mirar
online-watch-about = Cualquiera con este enlace puede mirar. Solo verá lo que es público.
online-seat-lost = Solo estás mirando: este dispositivo se desconectó, o quien creó la mesa liberó su asiento.
online-seat-unsaved = Este navegador no puede guardar nada. Perderás tu asiento al cerrar esta pestaña.

## Who is here

online-presence = Quién está
online-state =
    { $state ->
        [bot] bot
        [bot-standing-in] juega un bot
        [open] libre
        [away] ausente
       *[here] presente
    }
online-program = programa
online-won =
    { $count ->
        [one] { $count } ganada
       *[other] { $count } ganadas
    }
online-watching = { $count } mirando
online-replaced = Un bot está jugando en tu asiento.
online-return = Recuperarlo
online-not-seated = { $name } aún no se ha sentado.
online-away = { $name } no está.
online-forfeit-in = Perderá la partida dentro de { $time }.
online-claim-in = Podrás reclamar la victoria dentro de { $time }.
online-gone = { $name } lleva demasiado tiempo sin jugar.
online-wait = Esperar
online-stop-waiting = Dejar de esperar
online-let-bot = Que juegue un bot
online-play-on = Seguir sin esa persona
online-claim = Reclamar la victoria
online-your-move = ● Te toca · { $title }

## Chat

online-chat = Chat
online-chat-unread =
    { $count ->
        [one] { $count } mensaje sin leer
       *[other] { $count } mensajes sin leer
    }
online-chat-message = Mensaje
online-chat-prompt = Di algo
online-chat-send = Enviar
online-chat-mute = Silenciar el chat
online-chat-off = La organización ha desactivado el chat.
online-chat-author = { $name }:

## Requests that everyone must agree to

online-asks =
    { $wish ->
        [take_back] { $name } pide deshacer una jugada.
        [rematch] { $name } pide la revancha.
       *[same_deal] { $name } pide repetir este reparto.
    }
online-asked-and-left =
    { $wish ->
        [take_back] { $name } pidió deshacer una jugada, pero ha dejado la mesa.
        [rematch] { $name } pidió la revancha, pero ha dejado la mesa.
       *[same_deal] { $name } pidió repetir este reparto, pero ha dejado la mesa.
    }
online-you-asked =
    { $wish ->
        [take_back] Has pedido deshacer una jugada.
        [rematch] Has pedido la revancha.
       *[same_deal] Has pedido repetir este reparto.
    }
online-you-agreed =
    { $wish ->
        [take_back] { $name } ha pedido deshacer una jugada y has aceptado.
        [rematch] { $name } ha pedido la revancha y has aceptado.
       *[same_deal] { $name } ha pedido repetir este reparto y has aceptado.
    }
online-declined =
    { $wish ->
        [take_back] { $name } no ha aceptado deshacer una jugada.
        [rematch] { $name } no ha aceptado la revancha.
       *[same_deal] { $name } no ha aceptado repetir este reparto.
    }
online-withdrew =
    { $wish ->
        [take_back] { $name } ha retirado su petición de deshacer una jugada.
        [rematch] { $name } ha retirado su petición de revancha.
       *[same_deal] { $name } ha retirado su petición de repetir este reparto.
    }
online-request-ended =
    { $wish ->
        [take_back] La petición de deshacer una jugada se ha rechazado o retirado.
        [rematch] La petición de revancha se ha rechazado o retirado.
       *[same_deal] La petición de repetir este reparto se ha rechazado o retirado.
    }
online-awaiting =
    { $names-count ->
        [one] Falta { $names }.
       *[other] Faltan { $names }.
    }
online-left-can-agree = { $names } se ha ido, pero aún puede aceptar desde su lista de partidas.
online-left-bots-play =
    { $names-count ->
        [one] { $names } se ha ido, así que jugará un bot en su lugar.
       *[other] { $names } se han ido, así que jugarán bots en su lugar.
    }
online-agree = Aceptar
online-decline = Rechazar
online-withdraw = Retirar
online-rematch-begun = La revancha ya ha empezado.
online-go-to-rematch = Ir a la mesa
online-games-won = Partidas ganadas: { $scores }
online-score = { $name } { $count }
