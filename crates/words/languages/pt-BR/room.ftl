## Opening a table

kind-seat = um tipo de assento
room-seat-count = esta partida tem { $players } assentos
room-too-many-names = há mais nomes que assentos
room-clock-kind = o relógio é em segundos, ou então de 1 a { $most } dias
room-real-time-clock = uma partida em tempo real não tem relógios
room-bad-clock = o relógio ou o tempo de espera vai de 1 a { $most } segundos
room-budget = em um servidor, hard pode ter no máximo { $most } iterações neste jogo
room-invited-deal = uma mesa com assento por convite não pode escolher a distribuição
room-no-daily = não há jogo do dia para este jogo com estas regras
room-no-stage = essa etapa não existe
room-stage-is-set = a etapa define o assento, a distribuição e as regras da casa
room-no-par = só jogos solo têm meta
room-no-puzzle = esse problema não existe
room-no-chapter = esse capítulo não existe
room-winnable-solitaire = só jogos solo têm distribuições com solução
room-no-winnable = nenhuma distribuição com solução foi encontrada com estas regras

## Seats

room-needs-token = isso exige o token de um assento, como Authorization: Bearer TOKEN
room-unknown-token = esse token não é de nenhum assento desta mesa
room-bad-token = um token tem de 32 a 256 caracteres ASCII, sem espaços
room-token-taken = esse token é de outro assento
room-wrong-invitation = esse convite não é para esta mesa; peça o link de novo
room-invitation-cancelled = esse convite foi cancelado
room-full = todos os assentos estão ocupados, mas você pode assistir
room-cannot-reopen = só o anfitrião pode reabrir um assento por convite, e só antes de o jogo começar
room-two-seats = você já tem outro assento nessa mesa
room-seat-taken = esse assento é de outro jogador
room-many-devices = um assento pode ter no máximo { $most } outros aparelhos; desconecte-os primeiro
room-link-spent = esse link já foi usado ou expirou; crie outro no outro aparelho
room-arranged = não dá para fazer isso em mesas do lobby ou de torneio
room-arranged-link = em mesas do lobby ou de torneio, o que garante seu assento é sua chave, e não um link
room-still-here = essa pessoa ainda não fez a mesa esperar o bastante
room-presence-unknown = o servidor não consegue ver agora quem está conectado; tente de novo em instantes

## Names and chat

room-name-control = um nome não pode ter caracteres de controle
room-name-long = um nome pode ter no máximo { $most } caracteres
room-chat-control = uma mensagem não pode ter caracteres de controle
room-chat-long = uma mensagem pode ter no máximo { $most } caracteres
room-chat-off = a organização desativou o chat
room-chat-empty = a mensagem está vazia

## Play

room-over = a partida acabou
room-not-over = a partida ainda não acabou
room-not-begun = a partida começa quando todos os assentos estiverem ocupados e todos tiverem chegado
room-stale = a partida avançou desde essa tela
room-stood-in = um bot está jogando neste assento; retome-o primeiro
room-held = a organização pausou o torneio
room-paused = a partida está pausada, ou a contagem regressiva ainda não acabou
room-not-a-program = só um assento ocupado por um programa tem observações
room-not-your-decision = essa decisão não cabe a este assento agora

## Take-backs and rematches

room-tournament-consent = em torneio não se volta jogada nem há revanche
room-rated-undo = valendo rating, não se desfaz nem se volta jogada
room-real-time-undo = em tempo real não se volta jogada
room-nothing-to-undo = não há jogada para voltar
room-fresh-deal = uma partida online sempre tem distribuição nova
room-seat-never-taken = um assento nunca foi ocupado, então comece uma nova partida

## Help

room-review-early = a revisão só fica disponível quando a partida acabar
room-help-sealed = outras mesas têm esta distribuição, então espere a rodada acabar
room-help-rated = valendo rating, isso só fica disponível quando a partida acabar
room-help-people = entre pessoas, isso só fica disponível quando a partida acabar
room-gone-on = a partida avançou; peça de novo
room-cannot-solve = só é possível resolver uma distribuição numerada de um jogo solo

## Results

room-called-off = A partida foi cancelada, e ninguém vence nem perde.
room-called-off-early = A partida foi cancelada antes de começar.
room-deserted = Todos saíram da partida, e ninguém vence.
room-nobody-came = Ninguém se sentou a tempo, e ninguém vence.
room-ruled-win =
    { $winner-is ->
        [you] Você
       *[other] { $winner }
    } vence, por decisão da organização.
room-ruled-draw = Empate, por decisão da organização.
room-ruled-void = Ninguém vence, por decisão da organização.
