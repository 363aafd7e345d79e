lab-bot =
    { $level ->
        [random] aleatório
        [easy] fácil
        [medium] médio
        [level] nível
       *[hard] difícil
    }{ $suffix }
lab-against = { $bot } contra { $rival }
lab-players = Jogadores
lab-quoted = “{ $name }”
lab-games =
    { $count ->
        [1] { $count } partida
       *[other] { $count } partidas
    }
lab-ending-won = vitória
lab-ending-lost = derrota
lab-ending-drawn = empate
lab-ending-resignation = desistência
lab-sample-typical = Uma partida típica
lab-sample-shortest = A mais curta
lab-sample-longest = A mais longa
lab-sample-liveliest = A com mais trocas de liderança

lab-estimate = { $value } ({ $low } a { $high })
lab-signed =
    { $negative ->
        [yes] -{ $size }
       *[no] +{ $size }
    }
lab-difference-points = { $value } p.p. ({ $low } a { $high })
lab-no-difference = sem diferença clara ({ $low } a { $high })

lab-figure-games-won = partidas vencidas
lab-figure-first-seat = vitórias do assento 1
lab-figure-bot = vitórias do bot { $bot }
lab-figure-draws = empates
lab-figure-starter = vitórias de quem começa
lab-figure-starter-index = vitórias de quem começa, sendo 100 o equilíbrio
lab-figure-bot-index = vitórias do bot { $bot }, sendo 100 o equilíbrio
lab-figure-comebacks = viradas
lab-figure-ending = o desfecho “{ $ending }”
lab-figure-turns = turnos por partida
lab-figure-moves = jogadas por partida

## The search for a fair game

lab-stage-round =
    Rodada { $round } de { $rounds }: { $candidates ->
        [1] { $candidates } candidato
       *[other] { $candidates } candidatos
    }
lab-stage-fresh = Os melhores, em novas distribuições
lab-stage-strong = Os melhores, com um bot mais forte
lab-result =
    { $changes-count ->
        [0] com as regras como estão
       *[other] com { $changes }
    }, { $solitaire ->
        [yes] o jogador
       *[no] quem começa
    } vence { $share } quando joga o bot { $bot }
lab-verdict-no-games = Nenhuma partida foi jogada ainda.
lab-verdict-unconfirmed = O mais equilibrado até agora, ainda sem confirmação: { $result }.
lab-verdict-outside-limits = Nenhum jogo ficou dentro dos limites de duração. O mais próximo: { $result }.
lab-verdict-no-help =
    Pelo que estas partidas mostram, nenhuma das mudanças ajuda. { $result-capital }, o que { $outcome ->
        [fair] está a menos de um ponto do equilíbrio.
        [unfair] não é equilibrado.
       *[unsure] bem pode ser equilibrado.
    }
lab-verdict-fair = Um jogo equilibrado: { $result }.
lab-verdict-unsure = Pode ser equilibrado, mas faltam partidas para comprovar: { $result }.
lab-verdict-unfair = Nenhum jogo equilibrado foi encontrado. O que chega mais perto: { $result }.
lab-verdict-strong =
    Com o bot { $bot }, mais forte, dá { $share }, o que { $uneven ->
        [yes] não é equilibrado.
       *[no] bem pode ser equilibrado.
    }

## Refusals

lab-one-bot-a-seat = { $game } é para { $players }, então indique um bot por assento, e não { $given }
lab-too-many-values = { $key } recebeu valores demais: o máximo é { $most }
lab-varied-twice = { $key } varia duas vezes: informe os valores juntos, como em { $key }=A,B
lab-range-backward = uma faixa vai do menor ao maior: escreva { $setting }
lab-needs-two-values = uma comparação precisa de dois valores ou mais, como em { $key }=A,B
lab-grid-too-large = esta grade tem { $size } combinações, e o máximo é { $most }: informe menos valores ou tente cardfray balance
lab-too-many-candidates = são mais de { $most } jogos entre os quais escolher: permita menos regras, valores ou mudanças
lab-nothing-to-search = nenhuma regra da casa pode mudar, então não há o que buscar
lab-players-fixed = a busca mantém o número de jogadores: varie só regras da casa
lab-limits-crossed = o mínimo de jogadas é maior que o máximo
lab-too-many-games = uma busca joga no máximo um bilhão de partidas
lab-bot-not-offered = a página do laboratório joga com easy, medium ou hard:100
lab-unfit-state = este estado não vem de uma resposta à mesma requisição: recomece sem ele
lab-not-totals = este não é um arquivo de --totals: { $cause }
lab-unfit-totals = este não é um arquivo de --totals: os totais não batem com as partidas
lab-other-release = estes totais são da versão "{ $theirs }", e não da { $ours }
lab-nothing-to-merge = não há nada para juntar
lab-different-runs = são simulações diferentes: "{ $first }" e "{ $second }"
lab-ranges-overlap = as faixas se sobrepõem: a partida { $index } está em duas delas
lab-games-missing = faltam partidas: jogue { $options }
lab-cannot-write = não é possível gravar { $path }
lab-cannot-write-csv = não é possível gravar o arquivo CSV
lab-no-thread = não é possível iniciar uma thread
