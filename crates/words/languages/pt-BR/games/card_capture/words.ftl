card-capture = Captura de Cartas
    .pitch = Comece com as cartas 2, 3 e 4 e vá capturando até chegar aos ases.
    .goal = Elimine todos os inimigos sem perder nenhum valete, dama, rei ou ás.
    .unit =
        { $count ->
            [1] inimigo restante
           *[other] inimigos restantes
        }

## House rules

card-capture-rule-joker = O curinga copia
    .about = Se o curinga vale a maior carta do naipe na sua mão, ou só a maior gasta junto com ele.
    .hand = A maior da mão
    .spent = A maior gasta
card-capture-rule-late-row = Sem monte inimigo, a fileira
    .about = Se a fileira ainda avança com o monte inimigo vazio, ou se as cartas ficam onde estão, o que pode deixar você sem jogada.
    .closes = Avança
    .stays = Fica parada
card-capture-rule-jokers = Curingas
    .about = Com quantos curingas seu monte começa; quanto menos, mais difícil.
card-capture-rule-hand = Tamanho da mão
    .about = Até quantas cartas você compra a cada rodada. Com três, o jogo é difícil. Com duas, só se vence com uma sorte extraordinária.

## The table

card-capture-marks =
    .high = alta
    .front = frente
    .danger = perigo
    .capturable = capturável
card-capture-badges =
    .position = posição { $text }
    .value = valor { $text }
capture-phase =
    .set-up = Preparação
    .enemy = Fase inimiga
    .discard = Fase de descarte
    .draw = Fase de compra
    .capture = Fase de captura
    .over = Fim de jogo
capture-zone-enemy = Monte inimigo
capture-zone-row = Fileira inimiga
capture-zone-gone = Fora do jogo
capture-zone-hand =
    { $seat-is ->
        [you] Sua mão
       *[other] Mão { name-you.of-seat }
    }
capture-zone-deck =
    { $seat-is ->
        [you] Seu monte
       *[other] Monte { name-you.of-seat }
    }
capture-zone-discard =
    { $seat-is ->
        [you] Seu descarte
       *[other] Descarte { name-you.of-seat }
    }
capture-enemy = Para capturar: { $value } ou mais em { $card-suited-many }.
    .high = { capture-enemy } Carta alta: precisa ser capturada, cedo ou tarde.
    .in-front = { capture-enemy } Está na posição 1: sai do jogo se você ceder.
    .high-in-front = { capture-enemy } Carta alta na posição 1: ceder agora é perder.
capture-held = Vale { $value } contra { $card-suited-many }.
    .high = { capture-held } Carta alta: se você a ceder, perde.
capture-joker =
    .hand = Copia a maior carta do naipe do alvo na sua mão.
    .spent = Copia a maior carta gasta junto com ele.
capture-aid =
    .deck = No seu monte: { $cards-spaced }.
    .discards = No seu descarte: { $cards-spaced }.
    .unseen-high = Cartas altas ainda não vistas: { $cards-spaced }.
    .unseen-low = Outros inimigos ainda não vistos: { $cards-spaced }.
    .buried = Sob o monte inimigo, em ordem: { $cards-spaced }.
    .gone = Fora do jogo: { $cards-spaced }.

## Sums

capture-copying =
    { $jokers ->
        [0] {""}
        [1] {" "}(o curinga copia { $copied })
       *[other] {" "}(os dois curingas copiam { $copied })
    }
capture-progress = Soma { $worth }, precisa de { $need }{ capture-copying }
capture-total = { $worth } em { suits }{ capture-copying }

## Events

capture-deck-shuffled =
    { $seat-is ->
        [you] Seu monte
       *[other] O monte { name-you.of-seat }
    } é embaralhado.
capture-enemy-shuffled = O monte inimigo é embaralhado.
capture-reshuffled =
    { $seat-is ->
        [you] Seu descarte
       *[other] O descarte { name-you.of-seat }
    } é embaralhado e vira o novo monte.
capture-entered = { $card } entra na fileira inimiga.
capture-sent-back = Para facilitar o início, { $card } vai para baixo do monte inimigo e dá lugar a outra carta.
capture-advanced = A fileira inimiga avança.
capture-stayed = O monte inimigo está vazio, e a fileira fica como está.
capture-kept = { name-you.subject } fica com todas as cartas.
capture-discarded = { name-you.subject } descarta { $cards }.
    .recalled = { name-you.subject } descarta { card-count }.
capture-drew = { name-you.subject } compra { $card }.
capture-drew-joker = { name-you.subject } compra um curinga.
capture-captured = { name-you.subject } captura { $target } com { $spent }, no valor de { $worth }{ capture-copying }.
    .recalled =
        { name-you.subject } captura { $high ->
            [yes] uma carta alta
           *[no] um inimigo
        } com { card-count }.
capture-yielded = { name-you.subject } cede: { $given } e { $enemy } saem do jogo.
    .recalled = { name-you.subject } cede: uma carta da mão e o inimigo da posição 1 saem do jogo.
capture-sacrificed = { name-you.subject } sacrifica { $cards }.
    .recalled = { name-you.subject } sacrifica duas cartas.
capture-buried = { $card } vai para baixo do monte inimigo.

## Endings

capture-won = { name-you.subject } vence: o inimigo foi eliminado, e nenhuma carta alta se perdeu.
capture-lost-high = { name-you.subject } perde: { $card }, uma carta alta, saiu do jogo.
capture-out-of-cards = { name-you.subject } perde: não há mais cartas para comprar.
capture-stuck = { name-you.subject } perde: não há como capturar, ceder nem sacrificar.
capture-resigned = { name-you.subject } desiste.

## Prompts

capture-hand-size =
    { $size ->
        [2] duas
        [3] três
       *[other] quatro
    }
capture-ask-discard = Escolha o que descartar. Depois você compra até ter { capture-hand-size }.
capture-ask-enemy = Escolha o inimigo a capturar.
capture-ask-more = Escolha mais cartas ou o que fazer com estas.
capture-ask-enough = Isso basta para capturar { $target }.
capture-ask-spend = Gaste { $need } ou mais em { $target-suited-many } para capturar { $target }.
capture-ask-yield = Escolha a carta a ceder. Ela e { $enemy } saem de vez.
capture-ask-sacrifice = Escolha duas cartas para sacrificar.
capture-ask-second = Escolha a segunda carta a sacrificar.
capture-ask-bury = Escolha o inimigo a enterrar no monte.
capture-opening = Escolha o inimigo a capturar ou as cartas a gastar.
    .front-empty = Não há captura, e a posição 1 está vazia: sacrifique duas cartas.
    .yield-or-sacrifice = Não há captura possível: ceda ou sacrifique.
    .yield = Não há captura possível: você tem de ceder.
    .sacrifice = Não há captura, e ceder é perder: sacrifique duas cartas.
    .lost = Não dá para capturar nem sacrificar. Só resta ceder e perder.

## Offers

capture-offer-capture = Capturar { $target }
capture-offer-capture-with = Capturar { $target } com { $spent-spaced }
capture-offer-bury = Enterrar { $enemy }
capture-offer-yield = Ceder
capture-offer-yield-card = Ceder { $card }
capture-offer-sacrifice =
    { $cards-count ->
        [0] Sacrificar
        [2] Sacrificar ambas
       *[other] Sacrificar { $cards }
    }
capture-offer-discard =
    { $cards-count ->
        [0] Não descartar
       *[other] Descartar { $cards }
    }
capture-offer-discard-all = Descartar tudo
capture-offer-pick = Escolher { $card }
capture-offer-spend = Gastar { $card }
capture-preview-takes = Exige { $need }; você tem { $worth } em { $target-suited-many }.
capture-preview-capture = { $progress }. { $target } vai para seu descarte.
capture-preview-bury = { $cards } saem do jogo, e { $enemy } vai para baixo do monte inimigo.
capture-preview-yield-high = Perde a partida: { $enemy } é carta alta.
capture-preview-yield-any = { $enemy } e uma carta sua saem do jogo.
capture-preview-yield =
    { $card } e { $enemy } saem do jogo{ $stays ->
        [yes] , e a posição 1 fica vazia
       *[no] {""}
    }.
capture-preview-sacrifice = Duas cartas suas saem do jogo, e um inimigo vai para baixo do monte dele.
capture-preview-draw =
    Você compra { card-count }{ $shuffles ->
        [yes] ; seu descarte é embaralhado e vira o novo monte
       *[no] {""}
    }.
capture-warning-high = Assim você perde na hora: { $card } é carta alta.
capture-warning-emptied = Assim você perde na hora: vai ficar sem cartas.

## Why a tap does nothing

capture-not-third = Duas cartas bastam: escolha um inimigo.
capture-not-usable = Nenhuma captura ou sacrifício usa { $card }, e não dá para ceder com a posição 1 vazia.
capture-not-together = Nenhuma captura ou sacrifício usa { $card } junto com { $picked }.
capture-not-yet = Primeiro descarte e compre. A captura vem depois.
capture-not-held = { $enemy } exige cartas de { $enemy-suited-many }, e você não tem nenhuma.
capture-not-enough = { $enemy } exige { $need }, e você só tem { $worth } em { $enemy-suited-many }.
capture-not-the-target = Você está capturando { $target }. Cancele para escolher outro inimigo.
capture-not-yielded = Ceder sempre remove o inimigo da posição 1. Escolha uma carta sua.
capture-not-paid-for = Primeiro escolha duas cartas suas.

## Moves

capture-move-discard =
    { $cards-count ->
        [0] não descartar
       *[other] descartar { $cards-spaced }
    }
capture-move-capture = capturar { $target } com { $spent-spaced }
capture-move-yield = ceder { $card }
capture-move-sacrifice = sacrificar { $given-spaced } para enterrar { $buried }

## Refusals

capture-discard-what = indique as cartas a descartar ou digite "discard none"
capture-sacrifice-is-two = um sacrifício é de exatamente duas cartas, e não { $count }
capture-only-two-jokers = só existem dois curingas
capture-discard-first = a fase de descarte vem antes: descarte cartas ou digite "discard none"
capture-no-discard-now = esta é a fase de captura: capture, ceda ou sacrifique
capture-not-in-hand = { $card } não está na sua mão
capture-one-joker = você só tem um curinga
capture-not-in-row = { $card } não está na fileira inimiga
capture-wrong-suit = só cartas de { $target-suited-many } e curingas capturam { $target }, e { $card } é de { $card-suited-many }
capture-nothing-to-copy = o curinga precisa de uma { $target-suited } na sua mão para copiar
capture-nothing-spent-to-copy = o curinga precisa de uma { $target-suited } gasta junto com ele para copiar
capture-too-little = capturar { $target } exige { $need }, e você só está gastando { $worth }
capture-high-sacrifice = { $card } é carta alta, e não se pode sacrificar valete, dama, rei ou ás
capture-nothing-in-front = a posição 1 está vazia, então não há inimigo a quem ceder

## Why a deal is lost

capture-doom =
    .none = Você não tem mais cartas de { suits }, então nunca vai capturar { $enemies-or }.
    .last =
        { $cards-count ->
            [1] { $cards } é sua última carta
           *[other] { $cards } são suas últimas cartas
        } de { suits }, então você nunca capturaria { $enemies-or }. Isso perde a partida.
    .weak = Suas cartas de { suits } nunca somam mais que { $reach }, então você nunca vai capturar { $enemies-or }.
    .weakened = Sem { $cards }, suas cartas de { suits } nunca somariam mais que { $reach }, pouco para { $enemies-or }. Isso perde a partida.
    .unyieldable =
        { $after ->
            [yes] Isso perde a partida: você nunca capturaria { $enemies-or } e não teria cartas baixas suficientes para ceder.
           *[no] Você nunca vai capturar { $enemies-or } e não tem cartas baixas suficientes para ceder.
        }
    .cornered = Uma mão com { $cards } não captura nada aqui e perde a partida, entregue o que entregar.
