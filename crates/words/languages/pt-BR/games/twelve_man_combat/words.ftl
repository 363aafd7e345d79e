twelve-man-combat = Combate dos Doze
    .pitch = Responda a cada carta ou perca um soldado. Nada é reembaralhado: a memória é sua arma.
    .goal = Siga o valor ou o naipe e sobreviva à tropa rival.
    .unit =
        { $count ->
            [1] soldado
           *[other] soldados
        }

## House rules

twelve-man-combat-rule-men = Soldados
    .about = Com quantos soldados cada jogador começa; quanto menos, mais curta a partida.
twelve-man-combat-rule-under = Cartas de quem perde voltam
    .about = Se a mão e as cartas jogadas de quem perde um soldado vão para baixo do monte em ordem ou embaralhadas.
    .in-order = Em ordem
    .shuffled = Embaralhadas
twelve-man-combat-rule-after-loss = Após perder um soldado
    .about = Se você ainda tem de responder à última carta do oponente ou pode sair com qualquer carta.
    .answer = Responder
    .lead = Saída livre

## The table

twelve-man-combat-marks =
    .fallen = caído
    .target = alvo
    .twin = gêmea
    .wild = livre
twelve-man-combat-badges =
    .answer = responder: { $text }
    .draw-in = empate em { $text }
twelve-any-card = qualquer carta
twelve-phase-set-up = Preparação
twelve-phase-free = Saída livre
twelve-phase-answer = Resposta
twelve-phase-over = Fim de jogo
twelve-zone-men =
    { $seat-is ->
        [you] Seus soldados
       *[other] Soldados { name-you.of-seat }
    }
twelve-zone-hand =
    { $seat-is ->
        [you] Sua mão
       *[other] Mão { name-you.of-seat }
    }
twelve-zone-attack =
    { $seat-is ->
        [you] Seu monte de ataque
       *[other] Monte de ataque { name-you.of-seat }
    }
twelve-zone-combat =
    { $seat-is ->
        [you] Sua pilha de combate
       *[other] Pilha de combate { name-you.of-seat }
    }
twelve-answers = um { $target-ranked }, { $target-suited-many } ou um ás
twelve-about-man = Um soldado. Quem perde todos perde a partida.
twelve-about-fallen = Um soldado caído.
twelve-about-held = Responde a qualquer { $card-ranked } ou { $card-suited }.
twelve-about-ace = O ás responde a tudo. Quem o joga compra de novo e joga qualquer carta.
twelve-about-twin = A gêmea da carta a responder: jogá-la mata um soldado.
twelve-about-target = A carta a responder, com { twelve-answers }.
twelve-about-played = Já jogada. Volta quando o dono perde um soldado.
twelve-about-played-shuffled = Já jogada. Volta, embaralhada com as outras, quando o dono perde um soldado.

## Choosing a move

twelve-prompt-open = Saia com qualquer carta.
twelve-prompt-answer = Responda a { $target } com { twelve-answers }.
twelve-prompt-after-ace = Depois do ás, jogue qualquer carta.
twelve-prompt-lead = Você perdeu um soldado: saia com qualquer carta.
twelve-offer-play = Jogar { $card }
twelve-preview-kill = Mata um soldado { name-you.of-rival }.
twelve-preview-ace = Você compra de novo e joga qualquer carta.
twelve-preview-answer = { $rival-name } tem de responder com { twelve-answers }.
twelve-move-play = jogar { $card }

## Refusals

twelve-not-in-deck = não se joga { $card }: os montes de ataque só têm ases e cartas de 2 a 10
twelve-not-in-hand = { $card } não está na sua mão
twelve-no-answer = { $card } não responde a { $target }: jogue { twelve-answers }

## Events

twelve-shuffled =
    { $seat-is ->
        [you] Seu monte de ataque
       *[other] O monte de ataque { name-you.of-seat }
    } é embaralhado.
twelve-drew = { name-you.subject } compra { $cards }.
twelve-drew-unseen = { name-you.subject } compra { card-count }.
twelve-played = { name-you.subject } joga { $card }.
twelve-played-twin = { name-you.subject } joga { $card }, a gêmea da carta a responder.
twelve-played-ace = { name-you.subject } joga { $card } e pode seguir com qualquer carta.
twelve-man-falls =
    { $left ->
        [0] caiu o último soldado
        [1] caiu um soldado, e resta { $left }
       *[other] caiu um soldado, e restam { $left }
    }
twelve-fell-to-twin =
    { $seat-is ->
        [you] Seu { $card }
       *[other] O { $card } { name-you.of-seat }
    } encontrou a gêmea: { twelve-man-falls }.
twelve-fell-unanswered = { name-you.subject } ficou sem resposta para { $card }: { twelve-man-falls }.
twelve-regrouped = { name-you.subject } põe a mão e a pilha de combate sob o monte de ataque.
twelve-shuffled-under = { name-you.subject } embaralha a mão com a pilha de combate e põe tudo sob o monte de ataque.
twelve-leads = { name-you.subject } não tem carta a responder e pode sair com qualquer uma.
twelve-recycled =
    { $seat-is ->
        [you] Seu monte de ataque
       *[other] O monte de ataque { name-you.of-seat }
    } acabou, e a pilha de combate toma o lugar dele.
twelve-resigned = { name-you.subject } desiste.

## The end

twelve-men-standing =
    { $men ->
        [1] um soldado de pé
       *[other] { $men } soldados de pé
    }
twelve-won =
    { $winner-is ->
        [you] Você
       *[other] { $winner }
    } vence com { twelve-men-standing }: { $loser-is ->
        [you] você
       *[other] { $loser-the }
    } perdeu o último.
twelve-won-by-resignation =
    { $winner-is ->
        [you] Você
       *[other] { $winner }
    } vence: { $loser-is ->
        [you] você
       *[other] { $loser-the }
    } desistiu.
twelve-stalemate = Empate: { $count } cartas foram jogadas sem que caísse um soldado.

## The memory aid

twelve-aid-holds = { $rival-name } tem { $cards } na mão.
twelve-aid-in-pile = O monte de ataque { name-you.of-rival } tem { $cards }.
twelve-aid-coming =
    { $seat-is ->
        [you] Suas próximas compras
       *[other] Próximas compras { name-you.of-seat }
    }: { $draws-commas }.
twelve-aid-unknown = desconhecida
