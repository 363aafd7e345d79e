## Before the first turn

superjack-dealt = { name-you.subject } compra { card-count }.
superjack-picked = { name-you.subject } escolhe { superjack-sign }.
superjack-picked-in-secret = { name-you.subject } escolhe em segredo.
superjack-showed = { name-you.subject } mostra { superjack-sign }.
superjack-contest-tied = Empate: escolham de novo.
superjack-contest-won = { name-you.subject } vence a rodada da disputa pelo primeiro turno.
superjack-contest-won-by-seat = { name-you.subject } vence após cinco empates, por ter o assento de menor número.
superjack-kept = { name-you.subject } fica com a mão inicial.
superjack-mulliganed = { name-you.subject } troca a mão inicial.
superjack-compensated = { name-you.subject } recebe { $gifts } por não começar.
superjack-extra-cards =
    { $count ->
        [1] { $count } carta extra
       *[other] { $count } cartas extras
    }
superjack-extra-health = { $count } de vida extra

## A turn

superjack-turn-began =
    { $seat-is ->
        [you] Seu turno.
       *[other] Turno { name-you.of-seat }.
    }
superjack-drew = { name-you.subject } compra { $card }.
superjack-drew-unseen = { name-you.subject } compra uma carta.
superjack-discarded = { name-you.subject } descarta { $card }.
superjack-passed = { name-you.subject } passa.
superjack-ended = { name-you.subject } encerra o turno.

## Actions

superjack-played-gem = { name-you.subject } baixa a gema { $gem }.
superjack-summoned = { name-you.subject } invoca { $card }.
superjack-summoned-charged = { name-you.subject } invoca { $card } com Investida Real.
superjack-cast-creature = { name-you.subject } conjura { $card } como criatura.
superjack-cast-destroy =
    { name-you.subject } conjura { $ace } para destruir { $owner-is ->
        [you] sua gema { $gem }.
       *[other] a gema { $gem } { name-you.of-owner }.
    }
superjack-cast-counter = { name-you.subject } conjura { $ace } para anular.
superjack-threw-at-creature = { name-you.subject } lança { $gem } como Bola de Fogo contra { $card }.
superjack-threw-at-player =
    { name-you.subject } lança { $gem } como Bola de Fogo contra { $target-is ->
        [you] você
       *[other] { $target-the }
    }.
superjack-mined = { name-you.subject } minera { $gem } e obtém { $energy } de energia { superjack-colour }.
superjack-sacrificed = { name-you.subject } sacrifica { $gem } para comprar.
superjack-healed = { name-you.subject } vira { $gems } para ganhar { $health } de vida.
superjack-researched = { name-you.subject } vira { $gems } para pesquisar.
superjack-revived = { name-you.subject } reanima { $card } com uma sequência de cinco e perde { $losing }.
superjack-stole = { name-you.subject } rouba { $card } com uma sequência de seis e perde { $losing }.
superjack-equipped = { name-you.subject } equipa { $card } com { $gems }.
superjack-stacked = { name-you.subject } empilha { $top } sobre { $bottom }.
superjack-made = { name-you.subject } tem um Superjack: 8/8, com atropelar.
superjack-made-royal = { name-you.subject } faz um Sacrifício Real com { $court } contra { $card }.

## Spells

superjack-ace-entered =
    { $seat-is ->
        [you] Seu { $ace }
       *[other] { $ace } { name-you.of-seat }
    } entra em jogo.
superjack-ace-charged =
    { $seat-is ->
        [you] Seu { $ace }
       *[other] { $ace } { name-you.of-seat }
    } entra com Investida Real.
superjack-gem-destroyed =
    { $seat-is ->
        [you] Sua gema { $gem }
       *[other] A gema { $gem } { name-you.of-seat }
    } é destruída.
superjack-countered =
    { name-you.subject } anula { $caster-is ->
        [you] seu { $ace }
       *[other] o { $ace } { name-you.of-caster }
    }, e os dois ases vão para o cemitério.
superjack-fizzled = { superjack-died.card } perdeu o alvo e não faz nada.

## Combat

superjack-attacked =
    { name-you.subject } ataca { $defender-is ->
        [you] você
       *[other] { $defender-the }
    } com { $attackers }.
superjack-blocked = { name-you.subject } bloqueia { $attacker } com { $blockers }.
superjack-unblocked = { name-you.subject } não bloqueia.
superjack-ordered = { superjack-died.card } atinge primeiro { $first }.
superjack-wounded = { superjack-died.card } sofre { $damage } de dano.
superjack-died = { superjack-died.card } morre.
    .card =
        { $seat-is ->
            [you] { $card-your-opening } { $card }
           *[other] { $card } { name-you.of-seat }
        }
superjack-hurt = { name-you.subject } sofre { $damage } de dano e fica com { $health } de vida.

## The end

superjack-resigned = { name-you.subject } desiste.
superjack-out = { name-you.subject } está fora.
superjack-stalemate = Nada mudou em { $turns } turnos, e a partida termina empatada.
superjack-verdict-draw = Empate: { $turns } turnos sem carta comprada ou perdida e sem novo mínimo de vida.
superjack-verdict-win = { name-you.subject } vence com { $health } de vida: { $fates }.
superjack-fate-resigned =
    { $seat-is ->
        [you] você
       *[other] { $seat-the }
    } desistiu
superjack-fate-beaten =
    { $seat-is ->
        [you] você
       *[other] { $seat-the }
    } ficou sem vida

## A move in a list

superjack-move-keep = manter
superjack-move-mulligan = mulligan
superjack-move-pass = passar
superjack-move-end = encerrar o turno
superjack-move-discard = descartar { $card }
superjack-move-attack =
    atacar { $defender-is ->
        [you] você
       *[other] { $defender-the }
    } com { $attackers }
superjack-move-no-blocks = não bloquear
superjack-move-block = bloquear { $groups-commas }
superjack-move-block-group = { $attacker } com { $blockers-spaced }
superjack-move-order = ordem de { $attacker }: { $blockers-spaced }
superjack-move-gem = baixar a gema { $gem }
superjack-move-summon =
    { $gems-count ->
        [0] invocar { $card }
       *[other] invocar { $card } com { $gems-spaced }
    }
superjack-move-destroy =
    { $gems-count ->
        [0] destruir { $target } com { $ace }
       *[other] destruir { $target } com { $ace }, pagando { $gems-spaced }
    }
superjack-move-counter =
    { $gems-count ->
        [0] anular com { $ace }
       *[other] anular com { $ace }, pagando { $gems-spaced }
    }
superjack-move-fireball-creature = Bola de Fogo { $gem } contra { $target }
superjack-move-fireball-player =
    Bola de Fogo { $gem } contra { $target-is ->
        [you] você
       *[other] { $target-the }
    }
superjack-move-mine = minerar { $gem }
superjack-move-draw = sacrificar { $gem } para comprar
superjack-move-heal = curar com { $gems-spaced }
superjack-move-research = pesquisar com { $gems-spaced }
superjack-move-revive = reanimar { $creature } com { $gems-spaced }, perdendo { $losing }
superjack-move-steal = roubar { $creature } com { $gems-spaced }, perdendo { $losing }
superjack-move-equip = equipar { $creature } com { $gems-spaced }
superjack-move-stack = empilhar { $top } sobre { $bottom }
superjack-move-royal = Sacrifício Real { $court-spaced } contra { $target }
