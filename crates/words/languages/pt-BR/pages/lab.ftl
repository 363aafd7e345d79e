lab-page-title = Laboratório
lab-page-about = Mude uma regra e veja os bots jogarem milhares de vezes.
lab-page-not-opened = Não foi possível abrir o laboratório
lab-page-stop = Parar
lab-page-go-on = Seguir
lab-page-play-more = Jogar mais
lab-page-played = { $games } de { $wanted } partidas

lab-page-dials = Painel
lab-page-game = Jogo
lab-page-bots = Bots
lab-page-players = Jogadores
lab-page-easy = Fácil
lab-page-medium = Médio
lab-page-hard = Difícil (lento)
lab-page-unused = O link pede algo que este jogo não tem: { $asked }.

# It has its article, so no de, em, a or por may stand before it.
lab-page-bot =
    o bot { $level ->
        [random] aleatório
        [easy] fácil
        [medium] médio
       *[hard] difícil
    }
lab-page-standard-rules = Regras padrão
lab-page-subject =
    { $players-is ->
        [none] { $game } ({ $rules }), com { $bot }.
       *[other] { $game } para { $players } ({ $rules }), com { $bot }.
    }
lab-page-search-subject = A partir de { lab-page-subject }

## The figures

lab-page-fairness = Equilíbrio
    .label = Quem começa
    .about = A parcela das vitórias que fica com quem começa.
    .mark = igual
lab-page-difficulty = Dificuldade
    .label = Vitórias
    .about = A parcela das partidas que { $bot } vence.
    .mark = metade
lab-page-length = Duração
    .label =
        { $unit ->
            [turns] Turnos/partida
           *[moves] Jogadas/partida
        }
    .about =
        A média de { $unit ->
            [turns] turnos
           *[moves] jogadas
        } por partida, somando todos os jogadores.
    .about-alone =
        A média de { $unit ->
            [turns] turnos
           *[moves] jogadas
        } por partida.
lab-page-skill = Habilidade
    .label = Melhor vence
    .label-alone = Melhor rende
    .about = A parcela das vitórias que { $stronger } obtém contra { $weaker }.
    .about-alone = Quanto { $stronger } vence a mais que { $weaker }.
    .mark = só sorte
lab-page-interval = { $low } a { $high }
lab-page-estimate = { $value } ({ $low } a { $high })
lab-page-playing = jogando
lab-page-charts = Gráficos
lab-page-charts-note = Cada gráfico percorre as partidas jogadas, e a faixa é um intervalo de 95%. São conclusões sobre bots; as pessoas podem jogar de outro jeito.
lab-page-key-own = Estas regras { $value }
lab-page-key-standard = Padrão { $value }
lab-page-near-even = É equilibrado, com margem de dois pontos.
lab-page-advantage = Começar é uma vantagem.
lab-page-disadvantage = Começar é uma desvantagem.
lab-page-no-difference = Até agora, começar não faz diferença clara.
lab-page-shares = A partir de quem começa, os jogadores ficam com { $shares-semicolons }.
lab-page-drawn = { $share } das partidas empatam.

## The search for a fair game

lab-page-find = Buscar equilíbrio
    .about = Parte das regras do painel e gasta a maioria das partidas nas mudanças promissoras.
lab-page-search = Buscar
lab-page-search-progress = A busca
lab-page-may-change = Regras que podem mudar: { $count }
lab-page-most-changes = Máx. de mudanças
lab-page-slack = Duração
    .any = Livre
    .quarter = Varia até 25%
    .tenth = Varia até 10%
lab-page-nothing-varied = Deixe ao menos uma regra mudar.
lab-page-stopped = Busca interrompida.
lab-page-searched = { $candidates } candidatos, { $games } partidas.
lab-page-outcome =
    { $outcome ->
        [fair] O primeiro é um jogo equilibrado, confirmado em novas distribuições:
        [unsure] O primeiro pode ser equilibrado, mas faltam partidas para comprovar:
        [unfair] Nenhum jogo equilibrado foi encontrado. Estes chegam mais perto:
        [outside_limits] Nenhum jogo ficou dentro do limite de duração. Estes chegam mais perto:
       *[unconfirmed] Os mais equilibrados até agora, ainda sem confirmação em novas distribuições:
    }
lab-page-none-helps = Pelo que estas partidas mostram, nenhuma mudança ajuda. Deixe o jogo como está:
lab-page-no-better = Sem melhora comprovada:
lab-page-no-change = Sem mudanças:
lab-page-finding =
    { $solitaire ->
        [yes] Vitórias: { $share }
       *[no] Quem começa vence { $share }
    }, em { $moves ->
        [1] { $moves } jogada.
       *[other] { $moves } jogadas.
    }
lab-page-finding-strong = Com { $bot }: { $share }.
lab-page-use = Usar

lab-page-try = Teste estas regras
lab-page-play = Jogar
lab-page-invite = Convidar alguém
lab-page-copy = Copiar link
lab-page-copied = Link copiado. Ele abre estas regras, prontas para jogar.
lab-page-save = Salvar relatório
lab-page-testing = Testando jogadas: { $progress }
lab-page-report-file = { $game }-relatorio.html
lab-page-watch = Assistir aos bots
lab-page-typical = Uma partida típica
lab-page-shortest = A mais curta
lab-page-longest = A mais longa
lab-page-liveliest = A com mais viradas
