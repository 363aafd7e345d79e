replay-title = Replay · { $game }
replay-menu = Jogadas e revisão
replay-not-opened = Não foi possível abrir o replay desta partida
replay-dealt = As cartas foram dadas.
replay-controls = Replay
    .first = Primeira jogada
    .previous = Jogada anterior
    .next = Próxima jogada
    .last = Última jogada
    .play = Reproduzir
    .pause = Pausar
    .slider = Jogada
replay-place = Jogada { $number } de { $count }
    .short = { $number } / { $count }
replay-seen-as = Ver como
    .all = Cartas abertas
replay-moves = Jogadas
    .deal = Distribuição
    .move = { $number }. { $move }
replay-copy-link = Copiar link
    .done = Link para a jogada { $number } copiado.
replay-download = Baixar

replay-play-on = Jogar daqui
    .title = Jogar a partir da jogada { $number }
    .seat = Jogar como
    .against = Contra
    .start = Continuar
    .over = A partida acaba aqui. Volte uma ou mais jogadas para continuar.
replay-played-as = Você jogou como
replay-so-far = Até aqui
    .link = Rever as jogadas

## The review

replay-review = Revisão
    .start = Revisar meu jogo
    .busy = Avaliando suas jogadas…
    .caption = A chance de vitória de um bot forte no seu lugar, pelo que você podia saber.
    .faultless = Nenhuma jogada sua se destaca como erro.
    .again =
        Corrigir { $count ->
            [1] um erro
           *[other] { $count } erros
        }
replay-accuracy = Precisão
    .counts =
        { $mistakes ->
            [0] Nenhum erro
            [1] Um erro
           *[other] { $mistakes } erros
        } em { $choices ->
            [1] uma escolha
           *[other] { $choices } escolhas
        }
replay-luck =
    O que mais pesou nesta partida { $cause ->
        [own] foram suas escolhas.
        [rival] foram os erros do oponente.
        [luck]
            { $helped ->
                [yes] foi a sorte, que esteve do seu lado.
               *[no] foi a sorte, que esteve contra você.
            }
       *[rest]
            { $helped ->
                [yes] foram a sorte e o jogo dos outros, a seu favor.
               *[no] foram a sorte e o jogo dos outros, contra você.
            }
    }
    .little = Nem a sorte nem os erros mudaram muito esta partida.
    .start = Sua chance no início
    .end = No fim
    .cause =
        { $cause ->
            [own] Suas escolhas
            [rival] Escolhas do oponente
            [luck] Sorte
           *[rest] Sorte e jogo dos outros
        }
    .change =
        { $way ->
            [gain] +{ $size }
            [loss] −{ $size }
           *[none] { $size }
        } { $size ->
            [1] ponto
           *[other] pontos
        }
    .splitting = Avaliando também o oponente, para separar o jogo dele da sorte…
    .unsplit = Não foi possível avaliar o jogo do oponente.
replay-mistake = Sua jogada foi “{ $played }”. Melhor seria “{ $better }”.
    .move = Jogada { $number }
    .cost =
        { $points ->
            [1] −{ $points } ponto
           *[other] −{ $points } pontos
        }
    .played = Jogou: { $played }
    .better = Melhor: { $better }
replay-turning-point = A virada veio na jogada { $number }: sua chance foi de { $from } para { $to }.
replay-graph = A chance de vitória começou em { $first }, variou de { $least } a { $most } e terminou em { $last }.

## The solver

replay-solver = Dava para vencer?
    .start = Buscar solução
    .busy = Examinando as cartas…
    .no = Não. Todas as linhas desta distribuição perdem, mesmo conhecendo todas as cartas.
    .gave-up = O solucionador desistiu: não achou vitória, mas não pôde descartá-la.
    .yes = Sim, para quem soubesse a ordem de cada embaralhada.
    .show = Ver a vitória passo a passo
replay-winning-line = Uma linha vencedora
    .back = Voltar à partida
replay-solution = Solução { $number }
    .try = Tentar
