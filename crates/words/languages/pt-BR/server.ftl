server-foreign-name = este servidor não atende por esse nome; se deveria, passe --public-url a ele
server-foreign-page = requisições vindas de páginas de outros sites são recusadas
server-needs-code = este servidor exige o código de acesso; envie-o como X-Join-Code ou recarregue a página
server-wrong-code = esse não é o código de acesso
server-slow-body = o corpo chegou devagar demais
server-not-a-socket = esta rota é para WebSockets
server-bad-message = uma mensagem deve ser um texto de no máximo { $most } bytes
server-outcome-unknown = a conexão caiu, e isso pode ou não ter sido feito; confira e tente de novo
server-bad-age = Idempotency-Age é em segundos inteiros
server-bad-idempotency-key = uma Idempotency-Key tem de 32 a 256 caracteres ASCII aleatórios
server-database-silent = o banco de dados não responde; tente de novo
server-try-again = não deu certo; tente de novo

server-too-often =
    { $what ->
        [requests] muitas requisições
        [tables] muitas mesas novas
        [names] muitos nomes novos
        [messages] muitas mensagens
        [hints] muitas dicas
        [steps] muitos passos no laboratório
        [codes] muitos códigos de acesso errados
       *[jobs] muitas tarefas para os bots
    } em um minuto; aguarde { $seconds } s
server-many-sockets = um cliente pode manter { $most } sockets abertos
server-many-jobs = um cliente pode ter { $most } tarefas esperando pelos bots

server-metrics-private = só a própria máquina do servidor e as indicadas com --metrics-from podem ler isto, e não por meio de proxy
server-own-machine = só a própria máquina do servidor pode mudar isto
server-real-time = este servidor segue o tempo real

server-bad-key = uma chave é key- seguido de 32 a 256 caracteres ASCII, sem espaços
server-key-not-replaced = não foi possível trocar a chave por essa
server-name-taken = esse nome, ou um parecido, já está em uso; escolha outro
server-full = este servidor está lotado, com { $most } jogadores
server-no-player = esse jogador não existe

server-no-lobby = este servidor não tem lobby
server-engaged = você está em outra partida do lobby ou de um torneio; termine-a primeiro
server-lobby-full = o lobby está lotado, com { $most } ofertas; aceite uma delas
server-offer-gone = essa oferta acabou de ser aceita ou retirada
server-own-offer = essa oferta é sua
server-offer-rating = essa oferta é para alguém com rating mais próximo do de quem a fez
server-no-rematch = não dá mais para ter revanche, pois alguém já foi para outra partida

server-no-tournament = esse torneio não existe
server-tournament-unreadable = não é possível ler as jogadas salvas deste torneio
server-many-tournaments = você tem { $most } torneios não encerrados; encerre um primeiro
server-not-organiser = só a organização pode fazer isso
server-many-records = há mais de { $most } registros; peça uma rodada por vez, com ?round=1
