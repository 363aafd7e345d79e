train-answer = Resposta
train-options = Opções
train-earlier = Ver jogadas anteriores
train-right = Certo! Nenhuma jogada é claramente melhor.
train-wrong = Essa não: sua chance cairia de { $from } para { $to }. { $reason }
train-near = Quase, mas há uma jogada melhor.
train-best = Melhor: { $move }
train-guide = Guia de estratégia

train-title = Corrigir erros
    .failed = Não foi possível abrir esta posição
train-question = Você errou aqui. Ache uma jogada melhor.
train-left =
    { $count ->
        [1] Falta { $count }
       *[other] Faltam { $count }
    }
train-next = Próximo
    .last = Concluir
train-returns =
    Este volta { $days ->
        [0] ainda hoje.
        [1] amanhã.
       *[other] em { $days } dias.
    }
train-unreadable = Um erro não abriu e foi pulado. { $reason }
train-none = Nada para corrigir ainda
    .about = Termine uma partida e abra a revisão. Seus erros esperam por você aqui e voltam ao longo dos dias, até você aprender.
    .here = Nenhum erro desse tipo guardado
train-done = Por enquanto é só
    .next =
        O próximo erro volta { $days ->
            [0] ainda hoje.
            [1] amanhã.
           *[other] em { $days } dias.
        }
    .chosen = Você já passou por todos esses
    .guides = Guias de estratégia
train-due =
    { $count ->
        [1] { $count } erro
       *[other] { $count } erros
    } para corrigir
    .short = { $count } a corrigir
    .none = Nada pendente

train-accuracy = Precisão
    .game = Jogo
    .all = Todos os jogos
    .latest =
        { $count ->
            [1] { $accuracy } na única partida que você revisou.
           *[other] { $accuracy } em média nas suas últimas { $count } partidas revisadas.
        }
    .chart = Sua precisão em cada partida revisada, de { $first } na mais antiga a { $last } na mais recente.
train-recurring = Erros que se repetem
    .none = Nenhum tipo de erro apareceu duas vezes.
    .times = { $count } vezes
train-imported =
    Há mais { $count ->
        [1] { $count } erro
       *[other] { $count } erros
    } para corrigir.
