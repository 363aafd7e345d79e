superjack-faults =
    .opening = Mãos iniciais
    .gems = Uso das gemas
    .summon = Invocações
    .attack = Ataques
    .block = Bloqueios
    .boost = Pares e pilhas
    .spell = Bolas de Fogo, ases e remoção
    .answer = Respostas a mágicas

## Parts of the sentences below

superjack-when =
    { $later ->
        [yes] até o fim do próximo turno
       *[no] neste turno
    }
superjack-gems-counted =
    { $count ->
        [1] { $count } gema
       *[other] { $count } gemas
    }
superjack-one-pair = o par desvirado { $gems-spaced }
superjack-two-pairs = dois pares desvirados, { $one-spaced } e { $other-spaced }
superjack-by-pairs = com { $pairs }
superjack-by-stacking = empilhando { $jacks }
superjack-by-both = empilhando { $jacks } e usando { $pairs }

## What is only likely. A list of cards is never the subject, so no verb has to agree with it.

superjack-fact-defeat =
    Com só { $health } de vida, você corre o risco de perder { $by-count ->
        [0] { superjack-when }.
       *[other] para { $by } do rival { superjack-when }.
    }
superjack-fact-missed-win =
    O rival tem só { $health } de vida, e você perde a chance de zerá-la { $by-count ->
        [0] { superjack-when }.
       *[other] com { $by } { superjack-when }.
    }
superjack-fact-loss =
    Depois da sua jogada, é provável que você perca { $own-your } { $own } { $by-count ->
        [0] { superjack-when }.
       *[other] para { $by } do rival { superjack-when }.
    }
superjack-fact-missed-kill =
    Você perde uma boa chance de matar { $foe } do rival { $by-count ->
        [0] { superjack-when }.
       *[other] com { $by } { superjack-when }.
    }
superjack-fact-more-taken =
    Depois da sua jogada, { $by-count ->
        [0] você deve sofrer
       *[other] com { $by } o rival deve causar
    } cerca de { $damage } de dano a mais { superjack-when }, e você tem { $health } de vida.
superjack-fact-less-dealt =
    { $by-count ->
        [0] Você
       *[other] Com { $by }, você
    } provavelmente causaria cerca de { $damage } de dano a mais { superjack-when }, e o rival tem { $health } de vida.
superjack-fact-missed-creature =
    { $later ->
        [yes] { $card-your-opening } { $card } ({ superjack-strength }) provavelmente estaria em jogo até o fim do próximo turno, em vez de esperar na mão.
       *[no] Você poderia invocar { $card } ({ superjack-strength }) neste turno, em vez de deixar a carta parada na mão.
    }

## Fights

superjack-fact-through =
    Você tem { $health } de vida e deixa passar { $damage } de dano, quando poderia { $instead ->
        [0] evitar tudo.
       *[other] sofrer só { $instead }.
    }
superjack-fact-lethal-in-sight = Assim você fica com { $left } de vida, que o rival também pode tirar com { $by }.
superjack-fact-saves = O bloqueio evita só { $damage } de dano, e você tem { $health } de vida.
superjack-fact-duel-traded = Se lutarem como estão, { $own-your } { $own } e { $foe } do rival se matam.
superjack-fact-duel-lost = Se lutarem como estão, { $foe } ({ $theirs }/{ $theirs }) do rival mata { $own-your } { $own } ({ $yours }/{ $yours }) e sobrevive.
superjack-fact-duel-won = Se lutarem como estão, { $own-your } { $own } ({ $yours }/{ $yours }) mata { $foe } ({ $theirs }/{ $theirs }) do rival e sobrevive.
superjack-fact-outgrown =
    O rival pode deixar { $foe } { superjack-strength } { $how }. Aí essa criatura { $kills ->
        [yes]
            { $lives ->
                [yes] mata { $own-your } { $own } na luta e sobrevive.
               *[no] mata { $own-your } { $own } na luta.
            }
       *[no] sobrevive à luta com { $own-your } { $own }.
    }
superjack-fact-outgrows-fireball = Em resposta, o rival pode deixar { $foe } { superjack-strength } { $how }, e aí a criatura sobrevive à Bola de Fogo.
superjack-fact-can-block = { $own-your-opening } { $own } poderia bloquear { $foe } do rival.
superjack-fact-can-be-blocked = { $foe } do rival pode bloquear { $own-your } { $own }.
superjack-fact-unblockable = Nada em jogo pode bloquear { $attackers }, então você abre mão de { $damage } de dano em um rival com { $health } de vida.
superjack-fact-tapped =
    Atacar vira { $creatures }, que não { $creatures-count ->
        [1] poderá
       *[other] poderão
    } bloquear até seu próximo turno.
superjack-fact-stays-home = Você deixa { $creatures } na defesa, em vez de atacar com { $damage } de dano.
superjack-fact-no-raid = Quem joga em seguida não tem criatura em jogo para ameaçar sua vida, que está em { $health }.
superjack-fact-raid =
    No próximo turno, o rival pode atacar com { $attackers } para causar { $damage } de dano, e você tem { $health } de vida e { $blockers-count ->
        [0] nenhum bloqueador.
       *[other] { $blockers } para bloquear.
    }
superjack-fact-ready =
    Você guarda as cartas para seu turno, em que terá { $gems } e { $attackers-count ->
        [0] nenhuma criatura.
       *[other] poderá atacar com { $attackers } para causar { $damage } de dano.
    }
superjack-fact-attack-first = Você poderia atacar antes com { $attackers } e ainda ter { $gems } para usar.
superjack-fact-unused = Você deixa de usar { $gems } neste combate.

## What a gem from the hand does

superjack-fact-pays = Com { $gem }, você chega a { $cost } de energia { superjack-colour } e paga { $card } neste turno.
superjack-fact-pays-if-mined =
    { $itself ->
        [yes] Minerar { $gem } dá { $energy } de energia, o que permite pagar { $card } neste turno.
       *[no] Com { $gem } em jogo, minerar { $mined } permite pagar { $card } neste turno.
    }
superjack-fact-follows = Sua mão tem mais dessa cor para depois: { $gems }.
superjack-fact-charges = { $gem } permite pagar { $card } com a sequência { $gems-spaced }: é Investida Real, para atacar na hora.
superjack-fact-pairs = { $gem } forma par com seu { $twin }, o que pode dar +1/+1 a uma criatura todo turno.
superjack-fact-nears = Com { $gem }, você chega a { superjack-count-gems }, e { $card }, na sua mão, custa { $cost }.
superjack-fact-straight =
    { $gem } forma a sequência { $gems-spaced }, que pode { $length ->
        [3] curar você todo turno.
        [4] trocar uma carta por outra todo turno.
        [5] reanimar uma criatura.
       *[other] roubar uma criatura.
    }
superjack-fact-power =
    Com { $gem }, você chega a { superjack-count-gems } e pode sacrificar essa gema para { $power ->
        [fireball] lançar uma Bola de Fogo.
        [mine] minerar energia.
       *[draw] comprar uma carta.
    }
superjack-fact-not-so = { $gem } não faria isso.
superjack-fact-no-gem = Você deixa de baixar uma gema, e não dá para compensar depois: com { $gem }, chegaria a { superjack-count-gems }.

## What an action or a spell does

superjack-fact-does = { $deed-capital }.
superjack-fact-instead = Com a melhor jogada, { $deed }.
superjack-deed-enters =
    { $card } entra em jogo ({ superjack-strength }) e já pode bloquear{ $quick ->
        [yes] {" "}ou atacar
       *[no] ; ataca a partir do seu próximo turno
    }
superjack-deed-enters-charged = a sequência { $gems-spaced } dá Investida Real a { $card } ({ superjack-strength }): a criatura ataca na hora, e só outra do mesmo valor a bloqueia
superjack-deed-destroys-pair = { $ace } destrói { $gem } e desfaz o par com { $twin }
superjack-deed-destroys =
    { $ace } destrói { $gem }{ $power ->
        [fireball] , uma possível Bola de Fogo,
       *[other] {""}
    } e deixa o dono com { superjack-count-gems }
superjack-deed-counters = { $ace } anula { $other }, que não faz nada
superjack-deed-burns =
    a Bola de Fogo de { $gem } { $left ->
        [0] mata { $target } ({ superjack-strength })
       *[other] fere { $target }, que fica com { $left } de vida até o fim do turno
    }
superjack-deed-scorches = a Bola de Fogo de { $gem } tira { $damage } de vida e deixa { $left }
superjack-deed-wins-by-fireball = a Bola de Fogo de { $gem } tira o que resta ao rival, { $health } de vida, e vence a partida se ele não tiver resposta
superjack-deed-fizzles = { $card } perdeu o alvo e não fará nada
superjack-deed-mines =
    minerar { $gem } leva você a { $energy } de energia { superjack-colour }, { $card-is ->
        [none] que não paga nada de novo na sua mão
       *[other] o bastante para { $card }
    }
superjack-deed-draws =
    { $deck ->
        [0] você sacrifica { $gem } e não compra nada, pois seu monte está vazio
       *[other] ao sacrificar { $gem }, você compra uma carta, com chance de { $creatures } em { $deck } de ser criatura
    }
superjack-deed-heals = virar a sequência { $gems-spaced } leva sua vida de { $health } a { $healed }, e você fica com as gemas
superjack-deed-researches =
    virar a sequência { $gems-spaced } { $deck ->
        [0] não compra nada, pois seu monte está vazio
       *[other] permite comprar uma carta e descartar a pior
    }
superjack-deed-revives = sua sequência traz de volta { $creature } ({ superjack-strength }), ao preço de { $losing }
superjack-deed-steals = sua sequência rouba { $foe } do rival, ao preço de { $losing }
superjack-deed-equips = com o par { $gems-spaced }, { $own-your } { $own } fica { superjack-strength } até seu próximo turno
superjack-deed-stacks =
    empilhar { $top } sobre { $bottom } forma um { superjack-strength }{ $rests ->
        [yes] , que não pode atacar neste turno
       *[no] {" "}no lugar de duas criaturas, pois cada valete dobra a pilha
    }
superjack-deed-sacrifices = o Sacrifício Real destrói { $target }, ao preço do seu { $jack }

## What it costs

superjack-fact-gem-lost =
    { $card-is ->
        [none] O preço é perder de vez { $gem } e a energia que dá. Você fica com { superjack-count-gems }.
       *[other] O preço é perder { $gem } de vez. Você fica com { superjack-count-gems }, e { $card }, na sua mão, custa { $cost }.
    }
superjack-fact-pair-lost = O preço é perder de vez { $gem } e o par com { $twin }, que vale +1/+1 todo turno.
superjack-fact-lost-anyway = O ás do rival vai destruir sua gema { $gem }, então usá-la antes não custa nada.
superjack-fact-pair-tapped = Sua jogada vira parte do par { $gems-spaced }, que não poderá dar +1/+1 até seu próximo turno.
superjack-fact-pair-spent = Equipar vira { $gems } até seu próximo turno, e você fica sem essas gemas para responder a uma mágica ou pagar uma carta.
superjack-fact-ace-spent = Isso gasta seu { $ace }, que poderia ser uma criatura.
superjack-fact-short = Sua jogada deixa { $energy } de energia { superjack-colour }, e { $card } custa { $cost }.
superjack-fact-exposed = { $card-your-opening } { $card } não resiste a uma Bola de Fogo do { $gem } do rival.
superjack-fact-held = Você segura { $card } ({ superjack-strength }) na mão, embora possa pagar.
superjack-fact-idle = Você tem { $gems } em jogo e nada na mão que possa pagar.
superjack-fact-free-now = Suas gemas desviram no início do seu turno, então virá-las agora sai de graça.

## The hand

superjack-fact-hand =
    Você { $keeps ->
        [yes] fica com
       *[no] troca
    } uma mão que tem gemas em { $gems } de { $cards } cartas. Uma nova tem, em média, { $usual }.
superjack-fact-unfunded = Esta não tem gema da cor certa para pagar { $cards }.
superjack-fact-discards-creature = Descartar { $card } é abrir mão de uma criatura ({ superjack-strength }) que custa { $cost }, quando você tem { superjack-count-gems } em jogo.
superjack-fact-discards-gem = Descartar { $gem } é abrir mão de uma gema, quando você tem { superjack-count-gems } em jogo.
superjack-fact-cheapest = A criatura mais barata desta, { $card }, custa { $cost }, e a mão tem { superjack-count-gems }.
superjack-fact-any-sign = Nenhuma opção é melhor que outra, então escolha ao acaso.
