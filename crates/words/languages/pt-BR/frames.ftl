page-description = Aprenda e jogue jogos de cartas pouco conhecidos, sem cadastro.
page-all-games = Cardfray: todos os jogos
page-tools = Ferramentas
page-needs-scripts = O Cardfray precisa de JavaScript para dar as cartas.
game-facts = { $players } · { $minutes } min
page-translated = Esta página foi traduzida do inglês por um modelo de IA e pode conter erros.

title-home = Jogos de cartas que vale a pena conhecer
title-table = Mesa
title-join = Entrar na mesa
title-replay = Replay
title-stats = Estatísticas
title-lab = Laboratório
title-open = Partida compartilhada
title-club = O clube
title-player = Jogador
title-leaderboard = Ranking
title-tournament = Torneio
title-slips = Súmulas
title-standings = Classificação
title-gate = Código de acesso
title-rules = Regras
title-learn = Aprender
title-analysis = Mesa de análise
title-train = Corrigir erros
title-guide = Estratégia
title-puzzles = Problemas
title-setup = Montar posição
title-companion = Com cartas de verdade
title-missing = Página não encontrada

first-page-welcome = Um baralho comum e jogos que você nunca jogou. Aprenda um em cinco minutos, sem cadastro.
first-page-today = Do dia
first-page-daily =
    { $solitaire ->
        [yes] Jogo do dia: { $title }.
       *[no] Duelo do dia: { $title }.
    }
first-page-play-people = Contra pessoas
first-page-your-games = Suas partidas
first-page-games = Jogos
first-page-open-record = Abrir um registro .fray
first-page-lab = Laboratório: equilibre um jogo
first-page-link = { $label }: { $title }
first-page-opponents = Oponentes em { $title }.
first-page-play = Jogar
    .label = Jogar { $title }
first-page-options = Opções
    .label = Opções: { $title }
first-page-invite = Convidar
    .label = Convidar alguém para { $title }
missing-page = Não há página neste endereço. O link pode estar errado ou incompleto.
    .heading = Esta carta está fora do baralho
    .leave = Escolher um jogo

rules-ruling = Decisão:
rules-designer = Autor:
rules-learn = Aprender jogando
rules-contents = Sumário
rules-table = Tabela

guide-heading = Como vencer em { $game }
guide-rules = As regras
