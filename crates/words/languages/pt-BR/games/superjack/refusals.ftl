superjack-not-now = essa jogada não cabe agora: { $awaited }
superjack-awaited-pick = escolha pedra (rock), papel (paper) ou tesoura (scissors)
superjack-awaited-mulligan = digite keep ou mulligan
superjack-awaited-discard = primeiro descarte uma carta pela pesquisa
superjack-awaited-order = primeiro ponha os bloqueadores em ordem
superjack-awaited-main = esta é sua fase principal, que termina com attack ou end
superjack-awaited-block =
    você está sob ataque, então { $aces ->
        [yes] conjure ases
       *[no] faça ações rápidas
    }, se quiser, e bloqueie
superjack-awaited-answer =
    há uma mágica em espera, então { $aces ->
        [yes] conjure ases
       *[no] faça ações rápidas
    }, se quiser, e passe
superjack-awaited-go = os bloqueios já foram feitos, então faça ações rápidas, se quiser, e passe
superjack-awaited-end-step =
    esta é a etapa final de outro jogador, então { $aces ->
        [yes] conjure ases
       *[no] faça ações rápidas
    }, se quiser, e passe
superjack-awaited-nothing = nenhuma jogada é esperada
superjack-too-slow = agora só dá para invocar um ás: gemas e outras criaturas esperam sua fase principal, sem mágica em espera
superjack-attack-gone = você só pode atacar uma vez por turno, na primeira fase principal
superjack-gems-played =
    você já baixou { $count ->
        [1] uma gema
       *[other] { $count } gemas
    } neste turno
superjack-only-aces = agora só dá para conjurar um ás: pelo manual, as outras ações rápidas esperam sua fase principal ou sua vez no combate

superjack-not-own-deck = { $name } não é do seu baralho
superjack-too-many-creatures = são mais criaturas do que um jogador pode controlar
superjack-not-in-hand = { $card } não está na sua mão
superjack-not-a-gem = { $card } não é gema: as gemas vão de 2 a 7
superjack-not-a-creature = { $card } não é criatura: as criaturas são valetes, damas, reis e ases
superjack-not-an-ace = { $card } não é um ás
superjack-not-a-fireball = { $card } não é 2 nem 3, então não é Bola de Fogo
superjack-not-a-mine = { $card } não é 4 nem 5, então não serve para minerar
superjack-not-a-draw = { $card } não é 6 nem 7, então não compra carta
superjack-not-your-gem = { $card } não é uma das suas gemas em jogo
superjack-still-tapped = { $name } só desvira no seu próximo turno
superjack-no-such-gem = { $name } não é uma gema em jogo de um oponente; indique também o assento, com @
superjack-no-such-opponent = o assento { $number } não é um oponente ainda no jogo
superjack-not-in-play = { $name } não é uma criatura em jogo; indique uma pilha pela carta de baixo, e uma carta de outro baralho com @ e o assento
superjack-not-yours = { $name } não é uma das suas criaturas
superjack-already-yours = você já controla { $name }
superjack-not-dead = { $name } não está no seu cemitério

superjack-wrong-colour =
    { $card } se paga com gemas { $card-colour ->
        [red] vermelhas
       *[black] pretas
    }, e { $gem } não é uma delas
superjack-overpaid = { $card } custa só { $cost }, então não indique mais gemas que isso
superjack-underpaid =
    { $card } custa { $cost } de energia { $card-colour ->
        [red] vermelha
       *[black] preta
    }, e essas gemas, com sua energia minerada, somam { $paid }

superjack-nothing-to-counter = só dá para anular o ás ao qual você está respondendo
superjack-no-straight = isso exige uma sequência de { $length }: gemas da mesma cor com valores consecutivos, uma de cada
superjack-losing-outside = a gema que você perde tem de ser da sequência, e { $card } não é
superjack-no-pair = um par são duas gemas de mesmo valor e mesma cor
superjack-fully-equipped = { $name } já tem dois pares
superjack-not-two-jacks = uma pilha junta dois valetes diferentes
superjack-stack-too-tall = uma pilha tem no máximo quatro valetes
superjack-attacker-grows = { $name } está atacando, então só pode ganhar uma carta neste turno
superjack-no-court = o Sacrifício Real exige um valete sozinho, uma dama e um rei da mesma cor
superjack-target-sacrificed = o valete sacrificado não pode ser também o alvo

superjack-still-untrained = { $name } está sem treino: só ataca a partir do seu próximo turno
superjack-just-stacked = { $name } ganhou duas ou mais cartas neste turno, então só ataca no seu próximo
superjack-not-attacking = { $name } não está atacando
superjack-cannot-block-charge = { $attacker } tem Investida Real, então só outr{ $card-article } { $card-ranked } pode bloquear
superjack-wrong-order = falta a ordem para { $attacker }, citando { $blockers } uma vez cada

superjack-only-in-main = Você só pode jogar { $card } na sua fase principal.
superjack-too-dear =
    { $card } custa { $cost } de energia { $card-colour ->
        [red] vermelha
       *[black] preta
    }, e você tem { $funds }.
superjack-mining-would-add = Minerar um 4 ou um 5 daria mais { $gain }.
