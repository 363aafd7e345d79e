## The first question of a move

superjack-ask-pick = Pedra, papel ou tesoura, para ver quem começa?
superjack-ask-mulligan = Ficar com esta mão ou trocar por outra?
superjack-ask-discard = Escolha uma carta da mão para descartar.
superjack-ask-end = Encerre o turno quando quiser.
superjack-ask-main = Você pode { $options-commas } ou encerrar o turno.
superjack-may-play-gem = baixar gema
superjack-may-summon = invocar
superjack-may-sacrifice = sacrificar
superjack-may-choose-attackers = atacar
superjack-may-choose-defender = escolher quem atacar
superjack-under-attack =
    { $attacker-is ->
        [you] Você ataca.
       *[other] { $attacker } ataca você.
    }
superjack-ask-no-blocker = Você não tem com o que bloquear.
superjack-ask-blockers = Escolha suas criaturas para bloquear { $card }.
superjack-ask-attacker-to-block = Para bloquear, escolha um atacante e depois seu bloqueador.
superjack-ask-go = Antes do dano, faça uma ação rápida ou passe.
superjack-ask-only-go = É sua única vez antes do dano. Faça as ações rápidas que quiser e passe.
superjack-turn-is-ending =
    { $seat-is ->
        [you] Seu turno
       *[other] O turno { name-you.of-seat }
    } está acabando.
superjack-ask-end-step =
    { $aces ->
        [yes] Conjure um ás ou passe.
       *[no] Faça uma ação rápida ou passe.
    }
superjack-ask-answer =
    { $aces ->
        [yes] Responda com um ás ou passe.
       *[no] Responda com uma ação rápida ou passe.
    }

## The spell to be answered

superjack-waiting-targetless = { $card } { name-you.of-caster } perdeu o alvo.
superjack-waiting-summon = { $card } { name-you.of-caster } vai entrar em jogo.
superjack-waiting-destroy =
    { $card } { name-you.of-caster } vai destruir { $owner-is ->
        [you] sua gema { $gem }.
       *[other] a gema { $gem } { name-you.of-owner }.
    }
superjack-waiting-counter = { $card } { name-you.of-caster } vai anular o ás anterior.
superjack-waiting-fireball-player =
    { $card } { name-you.of-caster } é uma Bola de Fogo contra { $target-is ->
        [you] você
       *[other] { $target-the }
    }.
superjack-waiting-fireball-creature =
    { $card } { name-you.of-caster } é uma Bola de Fogo contra { $owner-is ->
        [you] { $target-your } { $target }.
       *[other] { $target } { name-you.of-owner }.
    }

## The rest of a move

superjack-ask-attackers = Escolha as criaturas que vão atacar.
superjack-ask-more-attackers = Escolha mais atacantes, se quiser, e ataque.
superjack-ask-blocker = Escolha uma criatura para bloquear { $card }.
superjack-ask-more-blockers = Junte mais bloqueadores ou escolha outro atacante; depois, bloqueie.
superjack-ask-order = Escolha os bloqueadores na ordem em que { $card } os atinge.
superjack-ask-fireball-target = Escolha uma criatura ({ $creature } de dano) ou um oponente ({ $player }).
superjack-ask-gem-to-destroy = Escolha a gema rival a destruir.
superjack-ask-confirm-destroy = Confirme, ou escolha o ás para definir as gemas.
superjack-ask-ace = Escolha o ás a conjurar.
superjack-ask-summon = Escolha na mão a criatura a invocar.
superjack-ask-payment =
    Escolha gemas { $card-colour ->
        [red] vermelhas
       *[black] pretas
    } para pagar { $card }.
superjack-ask-revive = Escolha a criatura a reanimar.
superjack-ask-steal = Escolha a criatura a roubar.
superjack-ask-straight = Escolha { $length } gemas da mesma cor, em sequência.
superjack-ask-gem-to-lose = Escolha qual gema da sequência perder.
superjack-ask-equip = Escolha sua criatura a equipar.
superjack-ask-pair = Escolha o par para { $card }.
superjack-ask-top = Escolha o valete que fica por cima.
superjack-ask-bottom = Escolha sobre qual valete pôr { $card }.
superjack-ask-royal-jack = Escolha o valete a sacrificar.
superjack-ask-royal-queen = Escolha a dama dessa cor.
superjack-ask-royal-king = Escolha o rei dessa cor.
superjack-ask-royal-target = Escolha a criatura a destruir.
superjack-total-energy = Energia: { $red } vermelha, { $black } preta
superjack-total-gems = { $have } de { $need }
superjack-total-gems-and-mined = { $have } de { $need }, com { $mined } de energia minerada

## Buttons

superjack-offer-keep = Manter a mão
superjack-offer-mulligan = Mulligan
    .preview = Embaralhe esta mão de volta e compre outra, uma só vez.
superjack-offer-rock = Pedra
superjack-offer-paper = Papel
superjack-offer-scissors = Tesoura
superjack-offer-end = Encerrar
superjack-offer-pass = Passar
superjack-offer-let-happen = Passar: deixar resolver
superjack-offer-discard = Descartar { $card }
superjack-offer-play = Baixar { $gem }
superjack-offer-throw = Lançar { $gem } como Bola de Fogo
superjack-offer-fireball-player = Queimar { $target-the }
superjack-offer-fireball-creature = Queimar { $card }
superjack-offer-mine = Minerar { $gem }: { $energy } de energia
superjack-offer-draw = Sacrificar { $gem } e comprar
superjack-offer-summon = Invocar { $card }
superjack-offer-summon-charged = Invocar { $card } com Investida Real
superjack-offer-cast = Conjurar { $card }
superjack-offer-counter-with = Anular com { $card }
superjack-offer-destroy-gem = Destruir { $gem } { name-you.of-owner }
superjack-offer-destroy-with = Destruir { $gem } com { $ace }
superjack-offer-pay-mined = Completar com energia minerada
superjack-offer-choose-gems = Escolher gemas por mim
superjack-offer-use = Usar { $card }
superjack-offer-use-pair = Usar { $gems }
superjack-offer-lose = Perder { $gem }
superjack-offer-revive = Reanimar { $card }
superjack-offer-steal = Roubar { $card }
superjack-offer-equip = Equipar { $card }
superjack-offer-pick-up = Pegar { $card }
superjack-offer-stack-on = Empilhar em { $card }
superjack-offer-sacrifice = Sacrificar { $card }
superjack-offer-destroy-creature = Destruir { $card }
superjack-offer-attack = Atacar
superjack-offer-attack-player = Atacar { $target-the }
superjack-offer-attack-with = Atacar com { $card }
superjack-offer-attack-with-all = Atacar com tudo
superjack-offer-send-in = Mandar { $card }
superjack-offer-block = Bloquear
superjack-offer-no-blocks = Não bloquear
superjack-offer-block-attacker = Bloquear { $card }
superjack-offer-block-with = Bloquear com { $card }
superjack-offer-strike = Atingir { $card }

superjack-verb-summon = Invocar escolhendo gemas
    .preview = Você escolhe com quais gemas pagar.
superjack-verb-destroy = Destruir gema
    .preview = Conjure um ás para mandar uma gema rival ao cemitério.
superjack-verb-counter = Anular escolhendo gemas
    .preview = Anule o ás em espera e escolha com quais gemas pagar.
superjack-verb-heal = Curar
    .preview = Use uma sequência de três para ganhar { $health } de vida.
superjack-verb-research = Pesquisar
    .preview = Use uma sequência de quatro para comprar uma carta e descartar uma.
superjack-verb-revive = Reanimar
    .preview = Use uma sequência de cinco, perdendo uma gema, para trazer uma criatura de volta.
superjack-verb-steal = Roubar
    .preview = Use uma sequência de seis, perdendo uma gema, para tomar uma criatura rival.
superjack-verb-equip = Equipar par
    .preview = Use um par para dar +1/+1 a uma criatura até seu próximo turno.
superjack-verb-stack = Empilhar
    .preview = Dois valetes são 2/2, três, 4/4, e quatro, o Superjack 8/8.
superjack-verb-royal = Sacrifício Real
    .preview = Use valete, dama e rei da mesma cor, perdendo o valete, para destruir uma criatura.

## Warnings

superjack-warning-no-gem = Você não baixou gema neste turno.
superjack-warning-another-gem = Você ainda pode baixar outra gema neste turno.
superjack-warning-lethal = O dano que passa basta para eliminar você.
superjack-warning-gem-lost = { $gem } vai de vez para seu cemitério.
superjack-warning-own-creature = { $card } é uma criatura sua.

## What would come of a move

superjack-will-take-nothing = { name-you.subject } não sofre dano.
superjack-will-take = { name-you.subject } sofre { $damage } de dano: vida { $health } → { $left }.
superjack-will-die = { name-you.subject } perde { $cards }.
superjack-will-be-unblocked = Nada em jogo pode bloquear. { $harm }
superjack-will-risk-blocks =
    Sem bloqueio: { $harm } { $blockers } { $blockers-count ->
        [1] pode
       *[other] podem
    } bloquear.
superjack-will-pay = Paga com { $parts }.
superjack-mined-energy = { $count } de energia minerada
superjack-will-tap = Vira { $gems }.
superjack-will-have-energy = Você terá { $energy } de energia { superjack-colour } para gastar.
superjack-will-mine = Você terá { $energy } de energia { superjack-colour } para gastar neste turno.
superjack-will-enter-charged = { $creature-capital } com Investida Real: ataca na hora, e só outr{ $card-article } { $card-ranked } a bloqueia.
superjack-will-enter-ready = { $creature-capital } que pode atacar na hora.
superjack-will-enter-untrained = { $creature-capital } que já bloqueia, mas só ataca no seu próximo turno.
superjack-will-destroy = { $gem } e { $ace } vão para o cemitério.
superjack-will-counter = Os dois ases vão para o cemitério.
superjack-will-kill = Com { $damage } de dano, { $card } morre.
superjack-will-wound = Com { $damage } de dano, { $card } fica com { $left } de vida neste turno.
superjack-will-draw =
    { $empty ->
        [yes] Seu monte está vazio: você não compra nada.
       *[no] Você compra uma carta.
    }
superjack-will-research =
    { $empty ->
        [yes] Seu monte está vazio: você não compra nada e descarta uma carta.
       *[no] Você compra uma carta e depois descarta uma.
    }
superjack-will-heal = Vida { $health } → { $healed }.
superjack-will-revive = { $card } volta ao jogo, e você perde { $losing }.
superjack-will-steal =
    { $card } { $dies ->
        [yes] morre sem os pares
       *[no] passa para o seu lado
    }, e você perde { $losing }.
superjack-will-equip = { $card } fica { superjack-strength } até seu próximo turno.
superjack-will-stack =
    { $card } fica { superjack-strength }{ $rests ->
        [yes] , mas não ataca neste turno.
       *[no] {" "}de vez.
    }
superjack-will-sacrifice = { $target } e seu { $jack } morrem, e { $queen } e { $king } são virados.

superjack-beware-growth = Mas, com { $cards }, o rival pode deixar { $card } { superjack-strength }.
superjack-beware-fireballs =
    Mas, com { $gems } como Bola de Fogo, o rival pode { $card-is ->
        [none] eliminar você.
       *[other] acabar com { $card }.
    }
