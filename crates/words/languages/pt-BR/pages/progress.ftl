progress-today = { $title } de hoje
    .next = À meia-noite sai uma nova distribuição.
    .replay = Replay
progress-daily-about =
    { $date }: { $repeated ->
        [yes] você já tinha começado, então conta como jogado com ajuda.
       *[no] igual para todos, e dá para vencer.
    }
progress-daily-heading = Cardfray do dia · { $game } · { $date }
progress-move-count =
    { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }
progress-daily-outcome =
    { $result ->
        [won] Vitória em
       *[lost] Derrota após
    } { progress-move-count }{ $helped ->
        [yes] , com ajuda
       *[no] {""}
    }
progress-duel-outcome =
    { $result ->
        [won] Vitória com { $left }
        [drawn] Empate
       *[lost] Derrota
    }{ $helped ->
        [yes] , com ajuda
       *[no] {""}
    }
progress-streak = Série: { $days }
progress-day =
    { $state ->
        [won] vitória
        [lost] derrota
       *[unplayed] não jogou
    }
progress-copy = Copiar resultado
    .by-hand = Copie seu resultado:

## Puzzles

progress-grade =
    { $grade ->
        [1] Fácil
        [2] Médio
        [3] Difícil
       *[other] Nível { $grade }
    }
progress-mark =
    { $mark ->
        [failed] Errou
        [shown] Solução vista
        [helped] Resolvido com ajuda
       *[solved] Resolvido
    }
progress-puzzle = Problema { $number }
    .marked = Problema { $number }: { progress-mark }
    .play = Jogar o problema { $number }
progress-puzzles = Problemas de { $game }
    .solved = Resolveu { $solved } de { $count }
    .tally = { $solved } de { $count }
progress-puzzle-kind =
    { $kind ->
        [best] Ache a melhor jogada
       *[win] Jogue e vença
    }
    .about =
        { $kind ->
            [best] Cada um pede uma só jogada, claramente melhor que as outras pelo que você pode saber.
           *[win] Cada um vem de uma partida entre bots e pode ser vencido sejam quais forem as cartas ocultas.
        }
progress-no-puzzles = Sem problemas para resolver
    .reason = { $game } não tem problemas para resolver
progress-give-up = Desistir
progress-solved = Resolvido!
    .before = Você já resolveu este problema.
    .helped = Conta como resolvido com ajuda.
progress-failed = Não foi desta vez
    .gave-up = Você desistiu.
    .late = Você venceu, mas não no único turno do problema.
    .no-win = Seu turno acabou sem a vitória.
progress-next-puzzle = Próximo
progress-show-solution = Ver a solução
progress-all-puzzles = Ver todos

## Statistics

progress-stats = Suas estatísticas
    .about = Suas estatísticas ficam neste navegador, sem cadastro. Exporte-as em um arquivo para guardá-las ou para somá-las às de outro navegador.
    .failed = Não foi possível mostrar as estatísticas
progress-figures =
    .played = Partidas
    .rating = Rating
    .run = Mais vitórias seguidas
    .streak = Série diária
    .puzzles = Problemas
progress-results = Resultados de { $game }
    .none = Nenhum resultado ainda.
    .learn = Aprender { $game }
progress-columns =
    .against = Contra
    .mode = Modo
    .games = Jogos
    .won = Vit.
    .unaided = Sem ajuda
    .rate = Taxa
    .replay = Replay
    .result = Resultado
    .date = Data
progress-history = Histórico
    .more = Ver partidas anteriores
    .length =
        { $helped ->
            [yes] { progress-move-count }, com ajuda
           *[no] { progress-move-count }
        }
progress-first-result =
    Suas estatísticas guardam o primeiro resultado desta partida: { $result ->
        [won] vitória.
        [drawn] empate.
       *[lost] derrota.
    }

## Carrying them to another browser

progress-export = Exportar
progress-import = Importar
progress-imported =
    Você importou { $games ->
        [1] { $games } partida
       *[other] { $games } partidas
    } e { $puzzles ->
        [1] { $puzzles } resultado de problema
       *[other] { $puzzles } resultados de problemas
    }.
    .unfinished =
        A página inicial tem { $count ->
            [1] { $count } partida
           *[other] { $count } partidas
        } para continuar.
progress-not-imported = { $reason } Nada foi alterado.
progress-bad-game = na partida { $number } deste arquivo, o campo "{ $field }" falta ou é inválido
progress-bad-table = a mesa { $number } deste arquivo está corrompida
progress-bad-puzzle = o resultado de um problema deste arquivo está corrompido
progress-bad-run = a lista de etapas deste arquivo está corrompida
progress-bad-deals = a lista de distribuições deste arquivo está corrompida
progress-bad-training = as revisões deste arquivo estão corrompidas
progress-too-big = este arquivo é grande demais: um histórico tem no máximo { $megabytes } MB
progress-not-utf8 = este arquivo não é um histórico do Cardfray em UTF-8; se foi editado, salve-o como UTF-8
progress-not-history = este arquivo não é um histórico do Cardfray ou está incompleto
progress-other-version = este histórico é de outra versão do Cardfray
progress-incomplete = faltam as partidas ou os problemas neste histórico
progress-no-room = este navegador não tem espaço para guardá-lo
