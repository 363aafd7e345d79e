## Offers

lobby-title = Busca rival
lobby-quick = Con alguien de tu nivel, a { $minutes } minutos por persona:
lobby-offer-own = Ofrecer una partida a tu gusto
lobby-waiting =
    { $count ->
        [one] Falta { $count } persona para jugar a { $game }…
       *[other] Faltan { $count } personas para jugar a { $game }…
    }
lobby-play-bot = Jugar con un bot mientras tanto
lobby-play = Jugar
lobby-play-against = Jugar contra { $name }
lobby-seats-taken = { $taken } de { $seats } jugadores
lobby-empty = Ahora mismo no hay nadie esperando. Pide una partida y juega con un bot hasta que llegue alguien.
lobby-pages = Páginas de ofertas
lobby-being-played = En juego
lobby-watch = Mirar
lobby-failed = No se puede mostrar la sala
lobby-still-looking = Seguimos buscando rival.
lobby-stop-looking = No buscar más

## Making an offer

lobby-offer = Ofrecer una partida
lobby-offer-send = Ofrecerla
lobby-players = Jugadores
lobby-clock = Reloj
lobby-near = De mi nivel
lobby-near-about = La búsqueda se amplía mientras esperas.
