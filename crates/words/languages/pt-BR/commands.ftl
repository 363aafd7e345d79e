command-error = erro: { $reason }
command-kind-language = um idioma do Cardfray
command-kind-log-level = um nível de log
command-key-value = escreva como CHAVE=VALOR
command-number-range = informe um número inteiro de { $low } a { $high }
command-bad-file = { $file }: { $reason }
command-bad-line = { $file }, linha { $line }: { $reason }
command-cannot-read = não é possível ler: { $cause }
command-cannot-write = não é possível gravar { $file }

## games

command-games-facts = { $game }, de { $designer }. { $players }, cerca de { $minutes } minutos.
command-games-level = { $name }, bot com rating { $rating }. { $style }
command-games-printed = Pelo manual: { $rules-semicolons }.
command-games-rule =
    { $captions-count ->
        [0] { $rule }. { $about } { $default }
       *[other] { $rule }: { $captions-or }. { $about } { $default }
    }
command-games-value = { $caption } ({ $key })
command-games-default = (padrão: { $value })
command-games-example = cardfray { $verb } JOGO
command-games-advice = Aprenda um com { $rules } e jogue com { $play }.

## replay, hint and analyse

command-replay-title =
    { $file }: { $game }, { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }
command-replay-unfinished = Em andamento, aguardando { $names }.
command-replay-state = { $state } Placar: { $standings-commas }.
command-replay-standing = { $name } com { $standing }
command-hint-over = a partida acabou, então não há jogada a fazer
command-hint-not-to-move = não é a vez do assento { $number }
command-analyse-title = { $name }: { $chance } de chance de vitória
command-analyse-option = { $text }: { $chance } ± { $margin }. { $reason }

## review

command-review-impossible = não é possível revisar esta partida
command-review-no-choice = { $name } ainda não teve nenhuma escolha a fazer.
command-review-title = { $name }: chances de vitória, pelo que se podia saber a cada jogada
command-review-accuracy = Precisão: { $accuracy }. Pontos de chance de vitória desperdiçados: { $points }.
command-review-luck = Pontos ganhos ou perdidos na sorte: { $luck }.
command-review-luck-and-rival = Pontos ganhos ou perdidos na sorte: { $luck }. Pontos desperdiçados pelo oponente: { $points }.
command-review-swing = Pontos ganhos ou perdidos pela sorte e pelo jogo dos outros: { $swing }.
command-review-turning-point = A partida virou na jogada { $number }.
command-review-no-mistake = Nenhuma jogada se destaca como erro.
command-review-mistake = A jogada { $number }, { $played }, custou cerca de { $points } pontos. Melhor: { $better }. { $reason }

## solve

command-solve-which = indique a distribuição a resolver, como em --deal 4711
command-solve-own-deal = o registro já indica sua distribuição, então tire o --deal
command-solve-exists = { $file } já existe; indique outro arquivo ou acrescente --overwrite
command-solve-not-solitaire = só é possível resolver jogos solo, e { $game } é para { $players }
command-solve-unnumbered = só é possível resolver uma distribuição numerada: o registro precisa de um cabeçalho "deal:" que confira com suas embaralhadas
command-solve-searching = Examinando a distribuição
command-solve-won =
    Quem vir todas as embaralhadas pode vencer esta distribuição em { $moves ->
        [1] { $moves } jogada.
       *[other] { $moves } jogadas.
    }
command-solve-unwinnable = Não há como vencer esta distribuição, jogue como jogar.
command-solve-gave-up = O solucionador desistiu: não achou vitória, mas pode haver uma.

## serve

command-serve-running = O Cardfray está rodando em { $url }
command-serve-already = O Cardfray já está rodando em { $url }
command-serve-open = Abra esse endereço no navegador.
command-serve-port-taken = Outro programa está usando a porta { $port }, então o Cardfray pegou outra e vai se lembrar dela.
command-serve-friends = Seus amigos podem usar { $url }
command-serve-unshared = Ele não está mais compartilhado na sua rede. A janela de qualquer link pode compartilhá-lo de novo.
command-serve-stop = Pressione Ctrl-C para parar. Todas as jogadas ficam salvas.

## Looking after a server

command-backed-up = Backup salvo em { $file }
command-copied =
    { $tables ->
        [1] { $tables } mesa copiada.
       *[other] { $tables } mesas copiadas.
    }
command-new-key = Quem abrir este link no servidor será { $name }. A chave antiga não funciona mais.
command-name-removed = O nome { $name } foi removido.
command-player-removed = O jogador { $name } foi removido.
command-tournament-open = aberto
command-tournament-under-way = em andamento
command-tournament-over = encerrado
command-tournament-ended = O torneio foi encerrado.
command-tournament-removed = O torneio foi removido.
