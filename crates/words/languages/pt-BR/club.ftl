entry-name-blank = o nome precisa ter algo visível
entry-name-reserved = esse nome tem outro significado aqui; escolha outro

## Offers and rated games

entry-solitaire = um jogo solo não tem oponente; dispute-o como corrida em um torneio
entry-matching-two = só partidas a dois são formadas por rating
entry-rated-clock = o relógio de uma partida valendo rating tem no mínimo { $least } segundos
entry-rated-seats = uma mesa valendo rating tem uma pessoa, e bots nos outros assentos
entry-rated-deal = uma mesa valendo rating não pode escolher a distribuição
entry-rated-rules = uma partida solo ou contra bots só vale rating com as regras padrão ou pelo manual
entry-rated-budgets = em mesa valendo rating, os bots usam seus limites de cálculo normais, e um nível só vale rating a dois e com as regras padrão

## Tournaments

kind-format = um formato
entry-over = este torneio terminou
entry-removed = a organização removeu você deste torneio
entry-too-late = este torneio de todos contra todos já começou, e a tabela não tem lugar para mais ninguém
entry-full = este torneio está lotado, com { $most } participantes
organise-budgets = os bots de um torneio usam seus limites de cálculo normais
organise-many-bots = um torneio tem no máximo { $most } bots
organise-not-entered = essa pessoa não se inscreveu
organise-too-few =
    { $count ->
        [1] é preciso { $count } participante para começar
       *[other] são precisos { $count } participantes para começar
    }
organise-no-table = este torneio não tem essa mesa
organise-bad-points = dê a cada assento 1, 0.5 ou 0 ponto, e no máximo 1 no total
organise-bad-places =
    { $seats ->
        [1] dê uma colocação: 1 para vitória ou 2 para derrota
       *[other] dê a cada um dos { $seats } assentos uma colocação de 1 a { $seats }, com alguém em primeiro
    }
organise-seats = no todos contra todos, as mesas são de dois; em mesas maiores, o suíço mistura os jogadores
organise-games = um confronto tem de 1 a { $most } partidas
organise-cut = o corte classifica de 2 a { $most } jogadores
organise-cut-knockout = o corte vem depois de um suíço ou de um todos contra todos
organise-race = uma corrida não tem confrontos nem mata-mata
organise-needs-winner = um confronto de mata-mata precisa de um vencedor; se estiver empatado, continuem jogando
organise-winner-gone-on = o vencedor deste confronto não pode mais mudar, pois o mata-mata já avançou
organise-apart-same = escolha duas pessoas diferentes
organise-apart-fixed = os confrontos são fixos no todos contra todos e depois do sorteio do mata-mata
organise-apart-many = um torneio separa no máximo { $most } duplas
organise-no-successor = ninguém no clube tem esse nome; a pessoa precisa entrar nele primeiro
organise-busy-successor = essa pessoa já tem { $most } torneios não encerrados
organise-one-entry = informe só um destes: bot, name ou names
organise-one-result = informe points ou places, mas não os dois
entry-bracket-drawn = o mata-mata já foi sorteado e não tem lugar para mais ninguém
organise-rounds = um torneio tem de 1 a { $most } rodadas
organise-break = um intervalo tem no máximo { $most } segundos
organise-title = o título é uma linha de no máximo { $most } caracteres

## Real cards

entry-real-cards = este torneio é com cartas de verdade, e a organização inscreve todos pelo nome
organise-not-real = nomes e resultados só são lançados em torneios com cartas de verdade
organise-real-deal = com cartas de verdade, não dá para ter a mesma distribuição em todas as mesas
organise-name-taken = { $name } já está na lista; se for outra pessoa, acrescente uma inicial
organise-no-board = essa rodada não tem essa mesa
organise-bye-result = folga não tem resultado
organise-nothing-to-undo = não há resultado para desfazer

## A list of names

list-too-long = uma lista tem no máximo { $most } nomes; se for maior, inscreva por partes
list-not-text = esse arquivo não é texto UTF-8; copie e cole os nomes, ou salve a planilha como CSV UTF-8
list-left-out = “{ $text }” ficou de fora, pois não é um nome.
list-other-columns = Outras colunas ficaram de fora, como “{ $text }”.
list-turned = Os sobrenomes vão para o fim: “{ $text }” fica { $name }.
list-maybe-heading = “{ $text }” é uma pessoa? Se for um cabeçalho, apague.
list-maybe-several = “{ $text }” é mais de uma pessoa? Se for, ponha cada nome em uma linha.
list-which-reading = Há mais de um jeito de ler “{ $text }”. Escolha o que dá os nomes certos.
list-no-name = Nenhum nome foi encontrado em “{ $text }”.
list-no-letters = “{ $text }” ficou de fora de “{ $row }”, pois não tem letras.
list-bad-name = “{ $text }” ficou de fora: { $reason }.
list-twice = { $name } aparece duas vezes na lista e só conta uma. Se forem duas pessoas, acrescente uma inicial.
list-entered = { $name } já está no torneio. Se for outra pessoa, acrescente uma inicial.

block-self = você não pode se silenciar nem se bloquear
block-many = você pode silenciar ou bloquear no máximo { $most } jogadores
