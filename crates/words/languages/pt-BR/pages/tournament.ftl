## Making one

tournament-new = Novo torneio
tournament-create = Criar
tournament-title = Título
tournament-title-example = Noite de jogos
tournament-format = Formato
tournament-swiss = Suíço
tournament-round-robin = Todos × todos
tournament-knockout = Mata-mata
tournament-real = Cartas de verdade
tournament-real-about = Ninguém precisa de celular. Você lança os nomes e os resultados.
tournament-seats = Jogadores por mesa
tournament-games = Partidas por confronto
tournament-games-suggested = { $count } (justo)
tournament-games-about = Com { $count }, todos começam o mesmo número de vezes. Leva cerca de { $minutes } minutos.
tournament-cut = Depois, mata-mata
tournament-cut-none = Não
tournament-cut-best = Com os { $count } melhores
tournament-race = Corrida
tournament-race-about = Todos jogam as mesmas distribuições: vale ter mais vitórias e, depois, menos turnos.
tournament-same-deal-field = Mesmas cartas em todas as mesas
tournament-same-deal-about = Ninguém pode assistir a uma rodada antes de ela acabar.
tournament-rounds = Rodadas
tournament-rounds-automatic = Automático
tournament-break = Intervalo entre rodadas
tournament-break-none = Sem
tournament-break-minutes =
    { $count ->
        [1] { $count } minuto
       *[other] { $count } minutos
    }
tournament-break-open = Até eu liberar
tournament-listed = Mostrar no lobby

## How it stands

tournament-untitled = Torneio de { $game }
tournament-same-deal = Mesmas cartas
tournament-then-cut = Depois, mata-mata de { $count }
tournament-tables-of = Mesas de { $count }
tournament-matches-of = Confrontos de { $count } partidas
tournament-paused = A organização pausou o torneio.
tournament-final =
    Classificação final, após { $count ->
        [1] { $count } rodada
       *[other] { $count } rodadas
    }
tournament-not-started =
    Não iniciado · { $count ->
        [1] { $count } inscrito
       *[other] { $count } inscritos
    }
tournament-on-break = Intervalo após a rodada { $round } de { $rounds }
tournament-round-of = Rodada { $round } de { $rounds }
tournament-round-soon = Rodada { $round } de { $rounds } em { $time }
tournament-round-playing =
    { tournament-round-of } · { $count ->
        [1] falta { $count } partida
       *[other] faltam { $count } partidas
    }
tournament-round-matches =
    { tournament-round-of } · { $count ->
        [1] falta { $count } confronto
       *[other] faltam { $count } confrontos
    }
tournament-round-waits = A rodada { $round } de { $rounds } começa quando os jogadores estiverem livres

## Taking part

tournament-join-too = Jogar também
tournament-come-back = Voltar
tournament-closed =
    { $knockout ->
        [yes] Depois do sorteio, ninguém mais entra no mata-mata.
       *[no] Depois do início, ninguém mais entra no todos contra todos.
    }
tournament-you-are-out = Você está fora do mata-mata.
tournament-you-are-removed = A organização removeu você.
tournament-wait =
    Você está no torneio. Deixe aberta qualquer página do Cardfray, e chamaremos você para sua { $started ->
        [yes] próxima mesa.
       *[no] mesa.
    }
tournament-wait-bye = Você folga na rodada { $round }. Deixe aberta qualquer página do Cardfray, e chamaremos você para sua próxima mesa.
tournament-go-to-table = Ir para sua mesa
tournament-leave = Sair
tournament-leave-ask = Sair do torneio?
tournament-leave-about =
    Se estiver jogando, você perde a partida por W.O. { $closed ->
        [yes] Se tiver jogado menos da metade das suas partidas, nenhuma delas conta. Você pode voltar em outra rodada.
       *[no] Você pode voltar em outra rodada.
    }
tournament-leave-knockout = Você perde as partidas que restam do seu confronto e sai do mata-mata.
tournament-match-ended = Seu confronto terminou em { $score }. { tournament-stay }
tournament-match-goes-on =
    Seu confronto está { $score }{ $decider ->
        [yes] , então haverá desempate.
       *[no] {"."} Vem aí outra partida.
    }
tournament-next-game =
    { $decider ->
        [yes] Jogar o desempate
       *[no] Próxima partida
    }
tournament-game-of = Partida { $number } de { $games }
tournament-decider = Partida { $number }, desempate
tournament-match-standing =
    { $standing ->
        [ended] O confronto terminou em { $score }
        [ahead] Você lidera: { $score }
        [behind] Você está atrás: { $score }
        [level] Empate em { $score }
       *[watching] O confronto está { $score }
    }
tournament-stay = Chamaremos você quando a rodada acabar.
tournament-you-win =
    { $count ->
        [1] Você venceu o torneio!
       *[other] Você divide o primeiro lugar do torneio!
    }
tournament-wins =
    { $count ->
        [1] { $names } venceu o torneio!
       *[other] Dividem o título do torneio: { $names }
    }
tournament-many-win = Vários jogadores dividem o primeiro lugar.
tournament-over = O torneio terminou.
tournament-sealed = Todas as mesas têm esta distribuição, então as cartas e as jogadas ficam ocultas até a rodada acabar.

tournament-call-table = Sua mesa está esperando.
tournament-call-start = Cabe a você iniciar a rodada { $round }.
tournament-call-open = Abrir o torneio
tournament-call-bye = Você folga na rodada { $round }.

## Its page

tournament-show-link = Mostre isto aos jogadores
tournament-standings = Classificação
tournament-entrants = Inscritos
tournament-tables = Mesas
tournament-standings-pages = Páginas da classificação
tournament-tables-pages = Páginas das mesas
tournament-round = Rodada
tournament-round-numbered = Rodada { $round }
tournament-invite = Convidar
tournament-invitation = Entre no torneio
tournament-learn = Aprender o jogo
tournament-projector = Telão
tournament-failed = Não foi possível mostrar este torneio
tournament-export = Exportar
tournament-export-standings = Classificação, em CSV
tournament-export-results = Resultados, em CSV
tournament-export-records = Registros das rodadas concluídas
tournament-scan = Escaneie e entre
tournament-type = No celular, digite { $address }
tournament-bracket = Chaves
tournament-last-rounds =
    { $left ->
        [0] Final
        [1] Semifinais
       *[other] Quartas de final
    }
tournament-standings-failed = Não foi possível mostrar esta classificação

## The standings and the tables

tournament-gone =
    { $status ->
        [removed] remoção
       *[left] saiu
    }
tournament-empty = Ninguém se inscreveu ainda.
tournament-points = Pts
tournament-knockout-points = MM
tournament-knockout-about = MM são os pontos ganhos no mata-mata, que contam primeiro.
tournament-tie-breaks-lag =
    Pontos até agora. As colunas seguintes { $finished ->
        [0] são calculadas no fim da rodada { $round }.
       *[other] estão como ficaram após a rodada { $finished }.
    }
tournament-tie-breaks = Critérios de desempate
tournament-tie-break =
    { $kind ->
        [same_seat] Ass.
        [buchholz] Buch.
        [sonneborn_berger] S-B
        [wins] Vit.
        [companions] Comp.
        [turns] Turnos
       *[left] Resto
    }
tournament-tie-break-about =
    { $name }: { $kind ->
        [same_seat] assento, seu desempenho diante dos outros que ocuparam o mesmo assento em cada distribuição.
        [buchholz] Buchholz, os pontos de todos os seus oponentes, com os oponentes fictícios da FIDE nas rodadas não jogadas.
        [sonneborn_berger] Sonneborn-Berger, os pontos de quem você venceu e metade dos de quem empatou com você.
        [wins] vitórias, as partidas ou os confrontos vencidos na mesa.
        [companions] companheiros, a média de pontos de quem estava na sua mesa, somada ao longo das rodadas.
        [turns] os turnos que suas vitórias levaram; quanto menos, melhor.
       *[left] o que faltou fazer nas suas derrotas; quanto menos, melhor. Em uma rodada que você não jogou, falta tudo.
    }
tournament-game = Partida { $number }
tournament-bye = Folga
tournament-called-off = Cancelada
tournament-playing = Em jogo
tournament-won = Venceu
tournament-lost = Perdeu
tournament-not-counted = não conta
tournament-corrected = corrigido
tournament-forfeit = W.O.

## The organiser

tournament-start = Iniciar
tournament-start-next = Iniciar a próxima rodada
tournament-add-bot = Incluir bot
tournament-add-bot-about = Com número par, ninguém folga.
tournament-end-early = Encerrar já
tournament-call-off = Cancelar torneio
tournament-end-ask = Encerrar o torneio?
tournament-end-about = As partidas em andamento são canceladas, e a classificação se torna final.
tournament-end-yes = Encerrar
tournament-remove = Remover { $name }
tournament-remove-ask = Remover { $name }?
tournament-remove-about = A pessoa perde por W.O. a partida que estiver jogando e não pode se inscrever de novo.
tournament-remove-yes = Remover
tournament-correct = Corrigir
tournament-correct-title = Corrigir o resultado
tournament-correct-about = Isso muda o resultado em todos os lugares, mas não o rating. Se a partida estiver em andamento, ela termina.
tournament-winner = { $name } venceu
tournament-draw = Empate
tournament-no-score = Ninguém pontua
