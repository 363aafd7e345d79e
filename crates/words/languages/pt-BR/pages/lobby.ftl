lobby-title = Achar oponente
lobby-quick = Alguém com rating perto do seu, com { $minutes } minutos para cada:
lobby-offer-own = Criar sua própria oferta
lobby-waiting =
    Aguardando mais { $count ->
        [1] { $count } jogador
       *[other] { $count } jogadores
    } em { $game }…
lobby-play-bot = Esperar jogando com um bot
lobby-play = Jogar
lobby-play-against = Jogar contra { $name }
lobby-seats-taken = { $taken } de { $seats } jogadores
lobby-empty = Ninguém está esperando. Peça uma partida e jogue contra um bot até alguém chegar.
lobby-pages = Páginas de ofertas
lobby-being-played = Em andamento
lobby-watch = Assistir
lobby-failed = Não foi possível mostrar o lobby
lobby-still-looking = Ainda procurando oponente.
lobby-stop-looking = Parar

lobby-offer = Oferecer partida
lobby-offer-send = Oferecer
lobby-players = Jogadores
lobby-clock = Relógio
lobby-near = Perto do meu rating
lobby-near-about = A busca se amplia enquanto você espera.
