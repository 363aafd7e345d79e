days-only = solo las partidas por días tienen órdenes permanentes y avisos
days-kind-order = una orden permanente de esta mesa
days-not-a-push-service = esa dirección no es del servicio de avisos de un navegador
days-bad-push-keys = una suscripción necesita las claves p256dh y auth tal como las dio el navegador

days-notice-start = Tu partida con { $others } está lista para empezar.
days-notice-move = Te toca jugar contra { $others }.
days-notice-reminder =
    { $hours ->
        [one] Te queda { $hours } hora para jugar contra { $others }.
       *[other] Te quedan { $hours } horas para jugar contra { $others }.
    }
days-notice-take-back = En tu partida con { $others } te piden deshacer una jugada.
days-notice-rematch = La revancha con { $others } espera tu respuesta.
days-notice-won = Has ganado tu partida con { $others }.
days-notice-over = Tu partida con { $others } ha terminado.
