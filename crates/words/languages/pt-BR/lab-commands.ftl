simulate-heading =
    { $games ->
        [1] { $games } partida
       *[other] { $games } partidas
    } de { $game } { $bots-count ->
        [1] com o bot
       *[other] entre os bots
    } { $bots }{ $rules-count ->
        [0] {""}
       *[other] , usando { $rules }
    }, semente { $seed }
simulate-stopped = Interrompida antes do fim. Para jogar o resto, continue com --from { $index }.
simulate-wins = Vitórias
simulate-wins-by-seat = Vitórias por assento
simulate-seat = assento { $number }
simulate-drawn = empates
simulate-starter = Quem começa fica com { $share } das vitórias.
simulate-ladder = Escada
simulate-compared = Por “{ $rule }”: { $figure }
simulate-grid =
    A grade: { $solitaire ->
        [yes] partidas vencidas
       *[no] parcela de vitórias de quem começa
    } e jogadas por partida
simulate-length = Jogadas por partida: { $moves }.
simulate-intervals = Entre parênteses, os intervalos de 95%.
simulate-time =
    { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    } em { $seconds } s.
simulate-no-ctrl-c = não é possível capturar o Ctrl-C

balance-stage =
    { $stage }, { $deals ->
        [1] { $deals } distribuição
       *[other] { $deals } distribuições
    }
balance-heading =
    { $candidates } candidatos para { $game }, em { $games ->
        [1] { $games } partida
       *[other] { $games } partidas
    }
balance-start =
    Partindo { $rules-count ->
        [0] das regras padrão
       *[other] de { $rules }
    }, para { $players }, com o bot { $bot }.
balance-stopped = Interrompida antes do fim.
balance-in-search = Na busca
balance-fresh = Em novas distribuições
balance-no-better = Sem melhora comprovada
balance-column-changes = mudanças
balance-column-bot = bot
balance-column-games = partidas
balance-column-wins =
    { $players ->
        [1] partidas vencidas
        [2] quem começa vence
       *[other] vitórias, a partir de quem começa
    }
balance-changes =
    { $changes-count ->
        [0] nenhuma
       *[other] { $changes-commas }
    }
balance-shares = { $shares-semicolons }
balance-report = Para um relatório sobre o primeiro:
