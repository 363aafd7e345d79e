superjack = Superjack
    .pitch = Invoque criaturas, lance bolas de fogo e empilhe quatro valetes em um monstro.
    .goal = Reduza a 0 a vida de todos os oponentes.
    .unit = de vida

## House rules

superjack-rule-first = Quem começa
    .about = Uma disputa de pedra, papel e tesoura decide quem começa, ou começa o assento 1.
    .contest = Pedra, papel e tesoura
    .seat-1 = Assento 1
superjack-rule-mulligan = Mulligan
    .about = Cada jogador pode, uma vez, embaralhar a mão inicial de volta e comprar outra.
    .no = Não
    .yes = Sim
superjack-rule-health = Vida inicial
    .about = A vida com que cada jogador começa.
superjack-rule-hand = Mão inicial
    .about = Com quantas cartas cada jogador começa.
superjack-rule-first-draw = Compra no primeiro turno
    .about = Se quem começa compra uma carta no primeiro turno.
    .yes = Sim
    .no = Não
superjack-rule-timing = Ações rápidas
    .about = As ações rápidas valem sempre que você puder agir, ou pelo manual: só os ases valem, o resto espera sua fase principal ou sua única vez no combate, e não se responde à Bola de Fogo.
    .full = Todas a qualquer hora
    .printed = Só ases a qualquer hora
superjack-rule-stack-limit = Pilhas novas esperam para atacar
    .about = Se a pilha que ganhou dois ou mais valetes neste turno espera um turno para atacar.
    .yes = Sim
    .no = Não
superjack-rule-cost-jack = Custo do valete
    .about = A energia para invocar um valete.
superjack-rule-cost-queen = Custo da dama
    .about = A energia para invocar uma dama.
superjack-rule-cost-king = Custo do rei
    .about = A energia para invocar um rei.
superjack-rule-cost-ace = Custo do ás
    .about = A energia para conjurar um ás, seja qual for o uso.
superjack-rule-size-queen = Força da dama
    .about = O ataque, e também a vida, da dama.
superjack-rule-size-king = Força do rei
    .about = O ataque, e também a vida, do rei.
superjack-rule-size-ace = Força do ás
    .about = O ataque, e também a vida, do ás.
superjack-rule-fireball-creature = Dano da Bola de Fogo a criatura
    .about = O dano que a Bola de Fogo causa a uma criatura.
superjack-rule-fireball-player = Dano da Bola de Fogo a jogador
    .about = O dano que a Bola de Fogo causa a um jogador.
superjack-rule-mine = Energia ao minerar
    .about = A energia obtida ao sacrificar um 4 ou um 5.
superjack-rule-heal = Vida ao curar
    .about = A vida obtida ao virar uma sequência de três.
superjack-rule-gems-per-turn = Gemas por turno
    .about = Quantas gemas um jogador pode baixar em um turno.
superjack-rule-later-cards = Cartas por não começar
    .about = As cartas extras que todos, menos quem começa, compram antes do primeiro turno.
superjack-rule-later-health = Vida por não começar
    .about = A vida extra que todos, menos quem começa, têm no início.

## Marks, badges and links

superjack-marks =
    .tapped = virada
    .untrained = sem treino
    .charged = em investida
    .attacking = atacando
    .blocked = bloqueada
    .blocking = bloqueando
    .wounded = ferida
    .doomed = vai morrer
    .superjack = superjack
    .stolen = roubada
    .stacked = empilhada
    .paired = em par
    .next = próxima
    .targetless = sem alvo
superjack-badges =
    .cost = custo { $text }
    .strength = força { $text }
    .role = função { $text }
    .damage = dano { $text }
    .stack = pilha { $text }
    .spell = mágica { $text }
    .red-energy = energia vermelha { $text }
    .black-energy = energia preta { $text }
    .incoming = vai sofrer { $text }
    .picked = escolheu { $text }
    .showed = mostrou { $text }
    .turn = turno { $text }
    .drawn-in = empate em { $text }
superjack-links =
    .attacks = { $from } ataca { $to }
    .blocks = { $from } bloqueia { $to }
    .targets = { $from } tem como alvo { $to }

## Names and counts

# Both energia and gema are feminine.
superjack-colour =
    { $colour ->
        [red] vermelha
       *[black] preta
    }
superjack-sign =
    { $sign ->
        [rock] pedra
        [paper] papel
       *[scissors] tesoura
    }
superjack-in-secret = em segredo
superjack-strength = { $strength }/{ $strength }
superjack-sized = uma criatura { $size }/{ $size }
superjack-quiet-turns =
    { $count ->
        [1] { $count } turno parado
       *[other] { $count } turnos parados
    }
superjack-count-gems =
    { $count ->
        [1] { $count } gema { superjack-colour }
       *[other] { $count } gemas { superjack-colour }s
    }
superjack-count-jacks =
    { $count ->
        [1] { $count } valete
       *[other] { $count } valetes
    }
superjack-count-queens =
    { $count ->
        [1] { $count } dama
       *[other] { $count } damas
    }
superjack-count-kings =
    { $count ->
        [1] { $count } rei
       *[other] { $count } reis
    }
superjack-count-aces =
    { $count ->
        [1] { $count } ás
       *[other] { $count } ases
    }

## Phases

superjack-phase-dealing = Preparação
superjack-phase-contest = Quem começa
superjack-phase-mulligans = Mulligans
superjack-phase-first-main = 1ª fase principal
superjack-phase-blocks = Bloqueio
superjack-phase-before-damage = Antes do dano
superjack-phase-order = Ordem do dano
superjack-phase-second-main = 2ª fase principal
superjack-phase-end = Etapa final
superjack-phase-over = Fim de jogo

## Zones

superjack-zone-spells = Mágicas em espera
superjack-zone-creatures =
    { $seat-is ->
        [you] Suas criaturas
       *[other] Criaturas { name-you.of-seat }
    }
superjack-zone-gems =
    { $seat-is ->
        [you] Suas gemas
       *[other] Gemas { name-you.of-seat }
    }
superjack-zone-hand =
    { $seat-is ->
        [you] Sua mão
       *[other] Mão { name-you.of-seat }
    }
superjack-zone-deck =
    { $seat-is ->
        [you] Seu monte
       *[other] Monte { name-you.of-seat }
    }
superjack-zone-graveyard =
    { $seat-is ->
        [you] Seu cemitério
       *[other] Cemitério { name-you.of-seat }
    }

## One short word on a card

superjack-role-fireball = Fogo
superjack-role-mine = Minera
superjack-role-draw = Compra
superjack-role-stacks = Empilha
superjack-role-quick = Rápido
superjack-spell-summon = Invocar
superjack-spell-destroy = Destruir
superjack-spell-counter = Anular

## What a card is and does

superjack-about-gem = Gema { superjack-colour }: em jogo, dá 1 de energia { superjack-colour } por turno.
superjack-about-fireball-gem =
    { superjack-about-gem } Ou sacrifique-a para uma Bola de Fogo{ $instant ->
        [yes] , sem direito a resposta
       *[no] {""}
    }: { $creature } de dano a uma criatura ou { $player } a um oponente.
superjack-about-mine-gem = { superjack-about-gem } Ou sacrifique-a para minerar { $energy } de energia neste turno.
superjack-about-draw-gem = { superjack-about-gem } Ou sacrifique-a para comprar uma carta.
superjack-about-creature = Criatura com { $size } de ataque e { $size } de vida, por { $cost } de energia { superjack-colour }.
superjack-about-jack = { superjack-about-creature } Valetes se empilham: dois são 2/2, três, 4/4, e quatro, o Superjack 8/8.
superjack-about-ace = { superjack-about-creature } Pode ser conjurado a qualquer hora e já atacar, ou destruir uma gema, ou anular um ás.
superjack-about-stacked = Parte da pilha de { $card }.
superjack-about-paired = Metade de um par que fortalece { $card } até o próximo turno do dono.
superjack-about-in-play = Criatura com { $size } de ataque e { $size } de vida.
superjack-about-superjack = O Superjack atropela: o dano que sobra dos bloqueadores atinge o jogador.
superjack-about-tapped = Virada: não ataca nem bloqueia até o próximo turno do dono.
superjack-about-untrained = Sem treino: pode bloquear, mas ainda não atacar.
superjack-about-charged = Investida Real: pode atacar na hora, e só outra do mesmo valor a bloqueia.
superjack-about-wounded = O dano sofrido é curado no fim do turno.
superjack-about-doomed = Do jeito que está, morre neste combate.
superjack-about-targetless = Perdeu o alvo e não fará nada.
superjack-about-summon = Quando todos passarem, entra como { $creature }.
superjack-about-destroy = Quando todos passarem, destrói a gema alvo.
superjack-about-counter = Quando todos passarem, anula o ás alvo.
superjack-about-fireball = Quando todos passarem, causa { $creature } de dano a uma criatura ou { $player } a um jogador.

## The memory aid

superjack-still-in-deck =
    Ainda no { $seat-is ->
        [you] seu monte
       *[other] monte { name-you.of-seat }
    }: { $cards }.
superjack-still-unseen =
    Ainda na { $seat-is ->
        [you] sua mão e no seu monte
       *[other] mão e no monte { name-you.of-seat }
    }: { $cards }.
