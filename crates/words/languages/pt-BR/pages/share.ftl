share-link = Enviar link
    .local = Estes links só abrem neste computador. Para outra pessoa, salve o registro e envie o arquivo.
share-game = A partida
    .about = Para assistir, jogada a jogada.
share-position = A posição após a jogada { $number }
    .first = A posição inicial
    .about = Para continuar dali, contra bots.
share-challenge = Um desafio
    .about = Para jogar a mesma distribuição no seu lugar e tentar fazer melhor.
share-game-too-long = esta partida é longa demais para um link; envie o registro

share-broken = Este link não funciona
    .damaged = ele foi cortado ou alterado; peça de novo
    .too-long = ele é longo demais para conter uma partida
    .unfinished = a partida dele não terminou
    .no-deal = ele não diz qual distribuição e qual assento jogar

share-dare-deal = Desafio na distribuição { $deal }
share-dare =
    Quem desafiou você { $result ->
        [won] venceu
        [drawn] empatou
       *[lost] perdeu
    } com estas cartas em { progress-move-count }{ $helped ->
        [yes] , com ajuda.
        [no] , sem ajuda.
       *[unknown] {"."} O link não diz se teve ajuda.
    } Consegue fazer melhor?
share-terms = Condições
    .against = Contra: { $bots-commas }
    .bot =
        { general-opponent } ({ $count ->
            [1] { $count } iteração
           *[other] { $count } iterações
        })
    .standard = Regras padrão
share-accept = Aceitar o desafio
share-learn = Aprender antes
share-watch = Assistir à partida
    .warning = Se você assistir antes, sua partida conta como jogada com ajuda.
    .seen = Você já viu esta distribuição, então sua partida contará como jogada com ajuda.

share-verdict =
    { $better ->
        [you] Você se saiu melhor.
        [friend] Quem desafiou se saiu melhor.
       *[neither] O desafio empatou.
    }
share-own-attempt =
    Você { $result ->
        [won] venceu
        [drawn] empatou
       *[lost] perdeu
    } em { progress-move-count }{ $helped ->
        [yes] , com ajuda
        [no] , sem ajuda
       *[unknown] {""}
    }.
share-friends-attempt =
    Quem desafiou { $result ->
        [won] venceu
        [drawn] empatou
       *[lost] perdeu
    } em { progress-move-count }{ $helped ->
        [yes] , com ajuda
        [no] , sem ajuda
       *[unknown] {""}
    }.
