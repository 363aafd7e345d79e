ladder-bot = bot
ladder-named = { $name } (bot)
ladder-choice = { $name } (bot, { $rating })
ladder-up-next = Próximo oponente
ladder-next = A seguir: { $name }
ladder-next-mark = A seguir
ladder-play-next = Jogar
ladder-beaten = Venceu { $count } de { $levels }
ladder-top = Você chegou ao topo!
ladder-your-rating = Seu rating
ladder-their-rating = Rating
ladder-no-rating = Termine uma partida para ter rating.
ladder-record =
    { $drawn ->
        [0] Venceu { $won } · perdeu { $lost }
       *[other] Venceu { $won } · empatou { $drawn } · perdeu { $lost }
    }
ladder-about = Escolha qualquer um. Com uma vitória sem ajuda você sobe, e com três derrotas, desce.
ladder-unrated =
    { $why ->
        [help] Seu rating na escada e seu próximo oponente não mudam, pois você teve ajuda ou conhecia as cartas.
        [rules] Seu rating na escada não muda, pois as regras não eram as padrão.
        [daily] O duelo do dia não muda seu rating na escada.
        [record] Seu rating na escada não muda, pois a distribuição não era nova.
       *[seats] Seu rating na escada só muda em duelos contra um valete, dama ou rei.
    }
