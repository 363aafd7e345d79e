home-seats = Assentos
home-players = Jogadores
home-seat = Assento { $number }
    .name = Nome no assento { $number }
home-name = Nome
home-seat-here = Neste aparelho
home-seat-invited = Amigo, por link

home-deal = Distribuição
home-deal-number = Nº da distribuição
    .about = O mesmo número sempre dá as mesmas cartas.
    .random = Aleatório
home-winnable = Com solução
    .about = Uma que o bot difícil venceu sem espiar.
home-start = Jogar
    .busy = Dando cartas…
    .invite = Criar convite

home-online = Online
    .more = Espera e assentos
home-clock = Relógio
    .about = O tempo de cada um para a partida toda.
    .or-days = Tempo para a partida toda, ou dias por jogada.
    .none = Sem
    .setting = { $minutes } min + { $seconds } s
home-patience = Espera por ausentes
    .about = Depois disso, os outros podem pedir a vitória.
home-minutes =
    { $count ->
        [1] { $count } minuto
       *[other] { $count } minutos
    }
home-days =
    { $count ->
        [1] { $count } dia
       *[other] { $count } dias
    }
home-seat-at-random = Sortear assentos

home-rules-usual = Nossas regras de sempre. “Pelo manual” segue o original à risca.
home-rules-dropped = Estas regras não permitem { $changes }; vale o padrão.
home-rated = Vale rating
    .about = “Padrão” ou “Pelo manual”, com assentos sorteados. Sem dica nem desfazer, e um dia de ausência dá derrota.
home-other-rated = Desistir da outra partida valendo rating?
    .warning = Você não terminou uma partida de { $game } valendo rating. Se começar outra, perde aquela.
    .yes = Desistir

home-daily-played =
    { $result ->
        [won] Venceu hoje
        [drawn] Empatou hoje
       *[lost] Perdeu hoje
    }
home-daily-begun = Continuar
home-daily-ready = Pronto
home-daily-streak = { $state } · série { $days }

home-called-off = Cancelada
home-drawn = Empate
home-nobody-won = Ninguém venceu
home-won-by = { $name } venceu
home-own-result =
    { $result ->
        [won] Você venceu
        [drawn] Empate
       *[lost] Você perdeu
    }
home-lost-by =
    Você perdeu por { $exit ->
        [time] tempo
        [left] ausência
        [removed] remoção
       *[resigned] desistência
    }
home-others-play-on =
    { $exit ->
        [resigned] Você desistiu
        [time] Seu tempo acabou
        [left] Você se ausentou demais
        [removed] Removeram você
       *[rules] Você está fora
    }; os outros continuam
home-waiting = Aguardando jogadores
home-stood-in = Um bot joga no seu lugar
home-your-move = Sua vez
home-their-move = Aguardando { $names }
home-your-move-by = Sua vez, prazo: { $time }
home-unread = Nova mensagem
home-paste-link = Colar link
home-asks-take-back = { $name } pede para voltar a jogada
home-asks-rematch = { $name } pede revanche
home-awaits-rematch = Aguardando a revanche
home-unseated = O assento não é mais seu
home-company =
    { $seated ->
        [yes] com { $names-commas }
       *[no] { $names-commas }
    }
home-stale = Sem conexão com o servidor; esta lista pode estar desatualizada.

home-decline-rematch = Recusar a revanche de { $game }
home-withdraw-rematch = Sair da revanche de { $game }
home-dismiss = Dispensar esta partida de { $game }
home-withdraw = Sair deste convite para { $game }
    .question = Sair?
    .warning = Se foi você quem convidou, o link deixará de funcionar.
    .yes = Sair
home-forget = Esquecer esta partida de { $game }
    .question = Esquecer esta partida?
    .warning = Este navegador perderá o assento na mesa.
    .by-the-day = Este navegador perderá o assento na mesa, e seu tempo vai se esgotar.
    .daily = Se você recomeçar o jogo do dia, ele contará como jogado com ajuda.
    .yes = Esquecer
