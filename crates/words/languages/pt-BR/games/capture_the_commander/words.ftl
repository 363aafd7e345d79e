capture-the-commander = Capture o Comandante
    .pitch = Invada uma pirâmide oculta, duelo a duelo. Ninguém conhece as próprias cartas, então decore o que vir.
    .goal = Capture o Comandante de cada rival: a carta no fundo da pirâmide.
    .unit =
        { $count ->
            [1] carta
           *[other] cartas
        }

## House rules

capture-the-commander-rule-aces = Ases
    .about = Se o ás vence todos os outros valores ou perde para todos.
    .high = Altos
    .low = Baixos
capture-the-commander-rule-own-cards = Suas cartas
    .about = Se suas cartas ficam ocultas até de você, ou se você vê todas o tempo todo.
    .hidden = Ocultas
    .seen = À vista
capture-the-commander-rule-tie-pick = No empate, escolha
    .about = Se no empate vale qualquer carta vizinha, ou só uma descoberta ou semicoberta.
    .adjacent = Qualquer vizinha
    .exposed = Uma vizinha exposta

## Cards inside a sentence. Each has its article, and `.by` is the form with por.

commander-slots =
    { $slots-count ->
        [1] o posto { $slots }
       *[other] os postos { $slots }
    }
    .by =
        { $slots-count ->
            [1] pelo posto { $slots }
           *[other] pelos postos { $slots }
        }
commander-the-slot = o posto { $slot }
commander-the-commander = o Comandante
commander-whose-slot =
    { $seat-is ->
        [you] seu posto { $slot }
       *[other] o posto { $slot } { name-you.of-seat }
    }
    .opening =
        { $seat-is ->
            [you] Seu posto { $slot }
           *[other] O posto { $slot } { name-you.of-seat }
        }
commander-whose-commander =
    { $seat-is ->
        [you] seu Comandante
       *[other] o Comandante { name-you.of-seat }
    }
    .opening =
        { $seat-is ->
            [you] Seu Comandante
           *[other] O Comandante { name-you.of-seat }
        }
commander-shown-slot = { commander-whose-slot } ({ $card })
    .opening = { commander-whose-slot.opening } ({ $card })
commander-shown-commander = { commander-whose-commander } ({ $card })
    .opening = { commander-whose-commander.opening } ({ $card })

## The table

capture-the-commander-marks =
    .commander = comandante
    .covered = coberta
    .half-covered = semicoberta
    .attacking = atacando
    .defending = defendendo
    .shown = mostrada
    .private = secreta
    .picked = escolhida
capture-the-commander-badges =
    .slot = posto { $text }
    .tie = empate: { $text }
    .pick = escolha { $text }
capture-the-commander-links =
    .attacks = { $from } ataca { $to }
commander-round = rodada { $number }
commander-pick-made = feita
commander-phase =
    .deal = Preparação
    .attack = Ataque
    .battle = Batalha
    .tie = Empate
    .over = Fim de jogo
commander-pyramid =
    { $seat-is ->
        [you] Sua pirâmide
       *[other] Pirâmide { name-you.of-seat }
    }
commander-piece = posto { $slot }
commander-piece-commander = Comandante, posto { $slot }
commander-about =
    .commander = O Comandante: quem o perde está fora.
    .uncovered = Descoberta: pode atacar e ser atacada.
    .half-covered = Semicoberta { commander-slots.by }: pode ser atacada, mas não atacar.
    .covered = Coberta { commander-slots.by }: não pode atacar nem ser atacada.
    .low-ace = O ás é o menor: perde para todos os outros valores.
    .private = Para os outros, está virada para baixo.
commander-aid = Entre as { $count } cartas ainda não vistas há { $high }.
commander-aid-rank =
    { $count } { $rank ->
        [ten] dez
        [ace]
            { $count ->
                [1] ás
               *[other] ases
            }
       *[other]
            { $count ->
                [1] { rank }
               *[other] { rank }s
            }
    }

## Events

commander-dealt = As pirâmides são montadas com as cartas para baixo. Ninguém viu nenhuma.
commander-dealt-seen = As pirâmides são montadas com as cartas para baixo. Cada um só vê as suas.
commander-attacked = { name-you.subject } ataca { $target } com { $own }.
commander-picked =
    { name-you.subject } escolhe { $own-is ->
        [none] uma carta
       *[other] { $own }
    } em segredo.
commander-beats = { $first-opening } vence { $second }.
commander-ties = { $first-opening } empata com { $second }.
commander-counted = Um dos lados não tem carta para escolher. { name-you.subject } vence o desempate por ter mais cartas: { $count } a { $fewer }.
commander-counted-level = Um dos lados não tem carta para escolher. { name-you.subject } vence o desempate por estar na defesa, com { card-count } de cada lado.
commander-captured = { name-you.subject } perde { commander-slots }.
commander-voided = A batalha é cancelada, e suas cartas são viradas para baixo.
commander-resigned = { name-you.subject } desiste.
commander-fell = { commander-whose-commander.opening } foi capturado. { name-you.subject } está fora.

## The end

commander-verdict = { name-you.subject } vence com { card-count }: { $reason }.
commander-reason-resigned =
    { $seat-is ->
        [you] você
       *[other] { $seat-the }
    } desistiu
commander-reason-captured = { commander-whose-commander } foi capturado
commander-reason-last = { commander-whose-commander } é o último de pé

commander-move-attack = atacar { $target } com { $own }
commander-move-reveal = revelar { $own }

## Prompts and offers

commander-ask-target = Escolha uma carta rival para atacar.
commander-ask-target-in-danger = Seu Comandante está exposto! Escolha uma carta rival para atacar.
commander-ask-attacker = Agora escolha sua carta para atacar { $target }.
commander-ask-pick = Empate! Escolha em segredo outra carta sua, vizinha do posto { $slot }.
commander-ask-exposed-pick = Empate! Escolha em segredo outra carta sua, vizinha do posto { $slot } e não totalmente coberta.
commander-offer-target = Atacar { $target }
commander-offer-attacker = Atacar com { $own }
commander-offer-reveal = Revelar { $own }
commander-preview-win = Se você vencer, { $loss }.
commander-preview-lose = A carta maior vence. Se você perder, { $loss }.
commander-preview-lose-low-aces = A carta maior vence, e o ás é o menor. Se você perder, { $loss }.
commander-loss =
    { $slots-count ->
        [1] cai o posto { $slots }
       *[other] caem os postos { $slots }
    }
commander-loss-opens = { commander-loss }, o que expõe { $opened }
commander-loss-out =
    { $seat-is ->
        [you] você
       *[other] { $seat-the }
    } está fora
commander-warning = Este é seu Comandante. Se ele perder, você está fora.
commander-not-theirs = No empate, você escolhe uma carta sua.
commander-not-first = Escolha primeiro a carta do oponente, e depois esta para atacá-la.
commander-not-another = Já há um alvo. Escolha sua carta para o ataque ou cancele para trocar.

## Refusals

commander-wanted-slot = um posto
commander-wanted-target = o assento com o posto a atacar
commander-wanted-own-slot = seu próprio posto
commander-name-the-seat = indique o assento, além do posto; você quis dizer { $meant }?
commander-not-a-place = uma carta é indicada por assento e posto, como em 2.6, e não "{ $word }"
commander-pick-due = a batalha empatou: revele uma carta sua vizinha do posto { $slot }
commander-no-tie = só se revela uma carta no empate: faça um ataque
commander-own-card = você não pode atacar suas próprias cartas
commander-target-gone = o assento { $number } não tem mais carta no posto { $slot }
commander-target-covered = o posto { $slot } está coberto { commander-slots.by } e ainda não pode ser atacado
commander-gone = você não tem mais carta no posto { $slot }
commander-attacker-covered = só uma carta descoberta pode atacar, e seu posto { $slot } está coberto { commander-slots.by }
commander-already-shown = seu posto { $slot } já foi mostrado nesta batalha
commander-pick-covered = nesta mesa, a carta escolhida precisa estar descoberta ou semicoberta, e seu posto { $slot } está coberto { commander-slots.by }
commander-not-adjacent = o posto { $slot } não é vizinho do posto { $first }, onde sua batalha começou: você pode escolher { commander-slots }
