target-practice = Tiro ao Alvo
    .pitch = Lance cartas pelo chão e acerte os alvos do oponente. Acertou, lança de novo.
    .goal = Acerte todos os alvos rivais antes de perder os seus.
    .unit =
        { $count ->
            [1] alvo
           *[other] alvos
        }

## House rules

target-practice-rule-distance = Distância em metros
    .about = Metros entre os lados: quanto mais longe, mais o lançamento desvia.
target-practice-rule-deck = Baralho
    .about = Um baralho de 52 cartas para cada um, ou um só, dividido em 26 para cada.
    .full = 52 cada
    .split = 26 cada
target-practice-rule-targets-1 = Alvos do assento 1
    .about = Um handicap: com menos alvos a perder, o assento 1 é derrotado mais cedo. A variante blitz tem no máximo 5.
target-practice-rule-targets-2 = Alvos do assento 2
    .about = O mesmo handicap para o assento 2.
target-practice-rule-variant = Variante
    .about = No blitz não há turnos: os dois lançam ao mesmo tempo, em cinco alvos cada.
    .classic = Clássica
    .speed = Blitz
target-practice-rule-gaps = Espaço entre alvos
    .about = Pouco menos de uma carta, e um lançamento pode capturar quatro, ou uma carta inteira, e pode capturar dois. O blitz tem espaço próprio.
    .close = Estreito
    .printed = Uma carta inteira
target-too-many = na variante blitz, { $key } deve ser de 1 a { $most }, e não { $targets }

## The floor

target-practice-marks =
    .target = alvo
    .captured = capturado
    .thrown = lançada
target-practice-badges =
    .distance = distância { $text }
    .scatter = dispersão { $text }
    .gaps = espaço: { $text }
    .aim = mira { $text }
    .misses = erros: { $text }
    .clock = relógio { $text }
    .ready = pronto em { $text }
    .captured = capturou { $text }
target-metres = { $metres } m
target-scatter = { $x } × { $y } mm
target-time = { $time } ms
target-whole-card = uma carta inteira
target-misses = { $count } de { $most } para o empate
target-phase-throw = Lançamento
target-phase-speed = Blitz
target-phase-over = Fim de jogo
target-zone-floor =
    { $seat-is ->
        [you] Seus alvos
       *[other] Alvos { name-you.of-seat }
    }
target-zone-deck =
    { $seat-is ->
        [you] Suas cartas
       *[other] Cartas { name-you.of-seat }
    }
target-name-target = alvo em ({ $x }, { $y })
target-name-thrown = carta lançada em ({ $x }, { $y })
target-about-target = Um alvo: qualquer carta lançada que pare sobre ele o captura.
target-about-captured = Um alvo já capturado.
target-about-thrown = Uma carta lançada. Não protege nada.
target-whereabouts =
    { $side ->
        [left] { $cm } cm à esquerda
        [right] { $cm } cm à direita
       *[ahead] em linha reta
    }, { $depth ->
        [short] antes dos alvos
        [front] na fileira da frente
        [between] atrás da fileira da frente
        [back] na fileira de trás
       *[beyond] depois dos alvos
    }
target-count =
    { $count ->
        [1] { $count } alvo
       *[other] { $count } alvos
    }

## Choosing a move

target-prompt-throw =
    Lance uma carta { $left ->
        [1] no último alvo
       *[other] nos { $left } alvos
    } { name-you.of-rival }.
target-prompt-speed =
    Sem turnos: continue lançando! { $left ->
        [1] Falta { $left } alvo.
       *[other] Faltam { $left } alvos.
    }
target-prompt-collect = Suas cartas acabaram. Recolha algumas do chão.
target-offer-aim = Mirar em ({ $x }, { $y })
target-offer-collect = Recolher cartas
target-preview-aim =
    { $chance } de chance de captura{ $mean-is ->
        [none] {""}
       *[other] ; média de alvos: { $mean }
    }.
target-preview-collect = Recolher { card-count } leva { $seconds } segundos.
target-why-not-own = Esse alvo é seu. Lance nos do outro lado.
target-move-throw = lançar { $place }
target-move-collect = recolher cartas

## Refusals

target-wanted-x = o x da mira
target-wanted-y = o y da mira
target-wanted-time = o tempo
target-time-in-classic = só a variante blitz tem tempos: tire o "at"
target-collect-in-classic = só se recolhem cartas na variante blitz: faça um lançamento
target-no-time = na variante blitz, a jogada termina com seu tempo em milissegundos, como em "at 1250"
target-backwards = os tempos nunca diminuem, e { $at } vem antes da última jogada, em { $now }
target-too-early = ainda faltam { $early } ms: você pode jogar de novo em { $ready }
target-no-cards = você não tem carta para lançar: primeiro recolha algumas do chão
target-cards-left = só dá para recolher quando as cartas acabam, e você ainda tem { card-count }

## Events

target-threw = { name-you.subject } lança { $place }.
    .card =
        { $seat-is ->
            [you] Sua carta
           *[other] A carta { name-you.of-seat }
        }
target-fell-short = { target-threw.card } cai antes dos alvos.
target-flew-far = { target-threw.card } vai longe demais.
target-missed = { target-threw.card } erra o alvo.
target-captured =
    { target-threw.card } captura { target-count }: { $left ->
        [1] resta
       *[other] restam
    } { $left }.
target-captured-last = { target-threw.card } captura o último alvo: não resta nenhum.
target-captured-in-speed =
    { target-threw.card } captura { target-count }: { $total } no total, { $left ->
        [1] resta
       *[other] restam
    } { $left }.
target-captured-last-in-speed = { target-threw.card } captura o último alvo: { $total } no total, não resta nenhum.
target-picked-up = { name-you.subject } recolhe { card-count }.
target-ran-out = { name-you.subject } não tem mais cartas e passa a vez.
target-collected = { name-you.subject } recolhe { card-count } do chão.
target-resigned = { name-you.subject } desiste.

## The end

target-won =
    { $winner-is ->
        [you] Você
       *[other] { $winner }
    } vence ao capturar o último alvo. Pontos pelos alvos que manteve: { $score }.
target-won-by-resignation =
    { $winner-is ->
        [you] Você
       *[other] { $winner }
    } vence: { $loser-is ->
        [you] você
       *[other] { $loser-the }
    } desistiu.
target-stalemate = Empate: { $count } lançamentos seguidos sem captura.
