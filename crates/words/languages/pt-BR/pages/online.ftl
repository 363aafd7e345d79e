online-days =
    { $count ->
        [1] { $count } dia
       *[other] { $count } dias
    }
online-hours =
    { $count ->
        [1] { $count } hora
       *[other] { $count } horas
    }
online-standard-rules = Regras padrão
online-no-clock = Sem relógio
online-clock-days = { $time } por jogada
online-clock = { $time } para cada, mais { $increment } s por jogada

## An invitation

online-invited-by =
    { $hosts } { $hosts-count ->
        [1] convida
       *[other] convidam
    } você para jogar
online-your-name = Seu nome
online-take-seat = Entrar na mesa
online-learn-first = Aprender antes
online-just-watch = Só assistir
online-seat-will-not-last = Este navegador não consegue salvar nada, então seu assento só dura até você fechar esta aba.
online-link-cut = Este link está incompleto. Peça de novo.
online-called-off = Este convite foi cancelado.
online-game-over = Esta partida acabou.
online-full = Todos os assentos estão ocupados.
online-link-brings-seat = Este link traz seu assento para este aparelho.
online-play-here = Jogar neste aparelho
online-playing-as = Você está jogando como { $name }
online-seat-kept = Este navegador mantém o assento que já tem. O link não foi usado.
online-go-to-table = Ir para a mesa
online-link-failed = Este link não funciona
online-link-unknown = a mesa não existe mais, ou ele foi digitado errado

## The waiting room

online-waiting-room = Sala de espera
online-waiting-for =
    Aguardando mais { $count ->
        [1] { $count } jogador
       *[other] { $count } jogadores
    }
online-no-deal-yet = As cartas só são dadas com todos na mesa.
online-waiting = Aguardando jogadores.
online-show-invitation = Mostrar o convite
online-invite = Convide seus amigos
online-invite-about = Envie este link. A partida começa quando a mesa estiver completa.
online-seat = Assento { $number }
online-seat-open = Assento { $number } livre
online-seat-own = { $name } (você)
online-seat-bot = Pôr um bot
online-not-here = Ainda não chegou
online-leave-ask = Sair antes de começar?
online-leave = Sair
online-leave-arranged = Ninguém vence nem perde, e nenhum rating muda.
online-leave-invited = Se foi você quem convidou, o link deixará de funcionar. Ninguém vence nem perde.

online-reopen-title = Reabrir assento
online-reopen-why = O link foi para a pessoa errada, ou alguém perdeu o assento? Até a primeira jogada, você pode reabri-lo.
online-reopen = Reabrir
online-reopen-label = Reabrir o assento de { $name }
online-reopen-ask = Reabrir o assento { $number }?
online-reopen-about = { $name } perderá o assento, as cartas serão dadas de novo e o convite voltará a funcionar.
online-reopen-yes = Reabrir

## Passing a link on

online-link = O link
online-qr = O link em código QR
online-copy = Copiar
online-copy-failed = Copie manualmente
online-share = Enviar
online-private = Por enquanto, só este computador acessa seu Cardfray. Compartilhe, e qualquer aparelho no mesmo Wi-Fi também poderá.
online-share-network = Compartilhar nesta rede
online-shared = Só funciona na sua rede.
online-stop-sharing = Não compartilhar
online-tunnelled = Funciona em qualquer lugar enquanto seu túnel estiver ativo.
online-stop-tunnel = Parar de usar o túnel
online-tunnel = Amigos de longe?
online-tunnel-install = Instale o { $program }, gratuito, da Cloudflare, e execute:
online-tunnel-paste = Deixe rodando e cole o endereço que ele mostrar:
online-tunnel-address = Endereço do túnel
online-tunnel-use = Usar

## Other devices

online-move-device = Passar para outro aparelho
online-device-link =
    Abra isto no seu outro aparelho. Funciona uma só vez, em até { $minutes ->
        [1] { $minutes } minuto
       *[other] { $minutes } minutos
    }, e quem abrir pode jogar no seu assento.
online-link-expired = O link expirou.
online-link-used = O link já foi usado.
online-new-link = Criar outro link
online-devices =
    { $count ->
        [1] { $count } aparelho adicionado
       *[other] { $count } aparelhos adicionados
    } por link
online-sign-out = Desconectar os outros
online-sign-out-ask = Desconectar os outros aparelhos?
online-sign-out-about = Só este navegador poderá jogar no seu assento, e todos os links para ele deixarão de funcionar.
online-sign-out-yes = Desconectar
online-signed-out = Seus outros aparelhos foram desconectados.
online-watch-link = Link para assistir
online-watch-about = Qualquer pessoa com este link pode assistir, vendo só o que é público.
online-seat-lost = Você está só assistindo: este aparelho foi desconectado, ou o anfitrião reabriu o assento.
online-seat-unsaved = Este navegador não consegue salvar nada. Seu assento dura até você fechar esta aba.

## Who is here

online-presence = Quem está aqui
online-state =
    { $state ->
        [bot] bot
        [bot-standing-in] bot substituto
        [open] livre
        [away] ausente
       *[here] aqui
    }
online-program = programa
online-won = venceu { $count }
online-watching = { $count } assistindo
online-replaced = Um bot joga no seu lugar.
online-return = Retomar
online-not-seated = { $name } ainda não se sentou.
online-away = { $name } está ausente.
online-forfeit-in = Perde por W.O. em { $time }.
online-claim-in = Você pode pedir a vitória em { $time }.
online-gone = { $name } deixou a mesa esperando.
online-wait = Esperar
online-stop-waiting = Não esperar mais
online-let-bot = Pôr um bot
online-play-on = Seguir sem a pessoa
online-claim = Pedir a vitória
online-your-move = ● Sua vez · { $title }

## Chat

online-chat = Chat
online-chat-unread =
    { $count ->
        [1] { $count } mensagem não lida
       *[other] { $count } mensagens não lidas
    }
online-chat-message = Mensagem
online-chat-prompt = Diga algo
online-chat-send = Enviar
online-chat-mute = Silenciar
online-chat-off = A organização desativou o chat.
online-chat-author = { $name }:

## Requests. `.wish` follows pedir or pedido.

online-asks = { $name } pede { online-asks.wish }.
    .wish =
        para { $wish ->
            [take_back] voltar a jogada
            [rematch] jogar uma revanche
           *[same_deal] repetir esta distribuição
        }
online-asked-and-left = { $name } pediu { online-asks.wish }, mas saiu da mesa.
online-you-asked = Você pediu { online-asks.wish }.
online-you-agreed = { $name } pediu { online-asks.wish }, e você aceitou.
online-declined = { $name } recusou seu pedido { online-asks.wish }.
online-withdrew = { $name } retirou o pedido { online-asks.wish }.
online-request-ended = O pedido { online-asks.wish } foi recusado ou retirado.
online-awaiting = Aguardando { $names }.
online-left-can-agree = { $names } saiu, mas ainda pode aceitar pela lista de partidas.
online-left-bots-play =
    { $names-count ->
        [1] { $names } saiu, e um bot entra no lugar.
       *[other] { $names } saíram, e bots entram no lugar.
    }
online-agree = Aceitar
online-decline = Recusar
online-withdraw = Retirar
online-rematch-begun = A revanche começou.
online-go-to-rematch = Ir para lá
online-games-won = Vitórias: { $scores }
online-score = { $name } { $count }
