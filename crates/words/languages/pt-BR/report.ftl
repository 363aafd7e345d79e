report-title = { $game }: relatório do laboratório Cardfray
report-kicker = Relatório do laboratório Cardfray
report-introduction =
    Criado por { $designer }. { $games ->
        [1] { $games } partida
       *[other] { $games } partidas
    } { $bots-count ->
        [1] com o bot
       *[other] entre os bots
    } { $bots }, usando { $rules-count ->
        [0] as regras padrão.
       *[other] { $rules }.
    }
report-conclusions = Conclusões
report-heading = { $name-capital }
report-column =
    { $to-is ->
        [none] { $from }
       *[other] { $from } a { $to }
    }: { $games ->
        [1] { $games } partida
       *[other] { $games } partidas
    }, { $share }
report-interval = { $low }–{ $high }
report-again = Para reproduzir
report-method = Os bots avançam um assento a cada partida e só veem o que um jogador veria no lugar deles. Uma jogada é uma linha de um registro. Os parênteses e as barras de erro são intervalos de 95%: de Wilson para proporções, e normais para médias e para diferenças, que são calculadas distribuição por distribuição. São conclusões sobre estes bots; as pessoas podem jogar de outro jeito. Cardfray { $version }.

## Fairness

report-fair = É equilibrado?
report-solitaire-wins = O bot { $bot } vence { $share } das partidas.
report-solitaire-no-seat = Um jogo solo não tem assento a favorecer.
report-favoured =
    { $seat-is ->
        [none] quem começa
       *[other] o assento { $seat }
    }
report-disadvantage = Não: { $who } fica em desvantagem.
report-slight-disadvantage = Quase: { $who } fica em leve desvantagem.
report-slight-edge = Quase: { $who } tem uma leve vantagem.
report-advantage = Não: { $who } leva vantagem.
report-no-advantage = Sim: nenhum assento tem vantagem clara.
report-advantage-unknown = Nenhum assento tem vantagem clara, mas faltam partidas para descartar essa hipótese.
report-share-of-wins = { $who-capital } fica com { $share } das vitórias, quando o equilíbrio seria { $even }.
report-drawn = { $share } das partidas terminam empatadas.
report-bots-differ = Os bots são diferentes, e a diferença de habilidade pode esconder a vantagem de um assento.
report-games-won = Partidas vencidas
report-wins-by-seat = Parcela das vitórias, por assento. A linha tracejada marca o equilíbrio.
report-seat = Assento { $number }
report-starter = Quem começa

## Skill

report-skill = A habilidade conta?
report-skill-yes = Sim: o bot { $bot } fica com { $share } das vitórias.
report-skill-named = Entre os bots indicados, o { $bot } fica com { $share } das vitórias.
report-skill-unclear = Não há diferença clara entre os bots indicados: o { $bot } fica com { $share } das vitórias.
report-one-level = Só um nível jogou, então esta simulação não permite dizer.
report-add-ladder = Acrescente --ladder para incluir os outros.
report-ladder-solitaire =
    { $clear ->
        [yes] Sim
       *[no] Não está claro
    }: o bot { $bot } vence { $share } das partidas, e o { $weakest }, { $least }.
report-ladder-top =
    { $clear ->
        [yes] Sim
       *[no] Não está claro
    }: o bot { $bot } vence { $share } das partidas contra o { $rival }.
report-every-level-gains = Cada nível vence com clareza os inferiores.
report-no-gain = Não há ganho claro em { $pairings }.
report-wins-by-bot = Partidas vencidas pelos bots indicados
report-ladder = A escada: partidas vencidas pelo primeiro bot de cada linha

## The course of a game

report-course = Como a partida corre?
report-length =
    Uma partida típica tem { $typical ->
        [1] { $typical } jogada
       *[other] { $typical } jogadas
    }, e nove em cada dez têm de { $short } a { $long }.
report-one-ending = Todas as partidas têm o mesmo desfecho: { $ending }.
report-commonest-ending = O desfecho mais comum é “{ $ending }”, em { $share } delas.
report-lead-changes = A média de trocas de liderança é de { $changes } por partida.
report-comebacks = A média de trocas de liderança é de { $changes } por partida e, quando alguém lidera na metade, outro jogador vence de virada em { $share } das vezes.
report-by-moves = Partidas por número de jogadas
report-by-standing =
    Partidas por placar final{ $solitaire ->
        [yes] {""}
       *[no] {" "}de quem vence
    } ({ $unit })
report-by-lead-changes = Partidas por número de trocas de liderança
report-leaders = Com que frequência quem lidera vence, ao longo da partida
report-leader-wins = Quem lidera após { $part } da partida vence { $share }
report-endings = Como as partidas terminam

## What causes wins

report-matters = O que faz diferença?
report-cards = As cartas iniciais
report-cards-note = Elas são dadas ao acaso, então, aqui, o que acompanha a vitória é causa dela. A linha tracejada é o esperado, { $par }. Verde e vermelho marcam o que está longe demais dela para ser sorte.
report-kind-of-card = Tipo de carta
report-rank = Valor
report-ranks =
    { $rank ->
        [joker] curingas
        [jack] valetes
        [queen] damas
        [king] reis
        [ace] ases
       *[number] cartas { $number }
    }
report-cards-won =
    Partidas vencidas { $solitaire ->
        [yes] com mais que o normal
       *[no] por quem recebe mais
    }
report-card-effect = { $name } ({ $share })
report-cards-no-effect = Nenhuma carta inicial ajuda ou atrapalha com clareza.
report-cards-help = Ajuda começar com { $help }.
report-cards-hurt = Atrapalha começar com { $hurt }.
report-cards-help-and-hurt = Ajuda começar com { $help }, e atrapalha começar com { $hurt }.
report-cards-figures =
    Os números são as partidas vencidas { $solitaire ->
        [yes] com mais que o normal.
       *[no] por quem recebe mais.
    }
report-moves = Cada tipo de jogada
report-moves-note =
    { $deals ->
        [1] Em { $deals } distribuição
       *[other] Em cada uma de { $deals } distribuições
    }, um bot médio joga uma vez livremente e uma vez sem cada tipo de jogada. O que ele perde com isso é o que a jogada vale para ele.
report-kind-of-move = Tipo de jogada
report-worth = Valor, em pontos percentuais de vitórias
report-move-effect = { $name } ({ $points } p.p.)
report-moves-needed = O bot perde mais quando fica sem { $kinds }.
report-moves-no-effect = O bot se sai quase igual sem qualquer um dos tipos de jogada.
report-moves-harmful = Ele se sai melhor sem { $kinds }.
report-all-moves-used = Estes bots acham uso para todos os tipos de jogada.
report-moves-unused = Jogadas nunca feitas, por não valerem a pena ou não caberem nestas regras: { $verbs }.
report-usage = Com que frequência as coisas acontecem
report-move = Jogada
report-own-measures = Medidas próprias deste jogo
report-times-a-game = Vezes por partida
report-in-games = Nas partidas

## A grid of house rules

report-grid = Qual combinação?
report-grid-nearest =
    A mais próxima do equilíbrio é { $rules }, em que { $solitaire ->
        [yes] o jogador
       *[no] quem começa
    } vence { $share }.
report-grid-furthest = A mais distante é { $rules }, com { $share }.
report-grid-no-better = Nenhuma combinação se mostrou mais equilibrada que as regras iniciais da simulação.
report-grid-note =
    Todas as combinações jogam { $deals ->
        [1] a mesma distribuição.
       *[other] as mesmas { $deals } distribuições.
    } A melhor entre muitas parece melhor do que é, então teste-a de novo com outra semente.
report-grid-wins =
    { $solitaire ->
        [yes] Partidas vencidas. Branco é metade; laranja, mais; azul, menos.
       *[no] Parcela de vitórias de quem começa. Branco é equilíbrio; laranja, mais; azul, menos.
    }
report-grid-length = Jogadas por partida. Quanto mais escuro, mais longa.

## Compared values

report-what-if = E se…?
report-same-deals = Cada valor joga as mesmas distribuições e é comparado com o primeiro.
report-figure-at =
    { $numeric ->
        [yes] { $number } com { $value }
       *[no] { $number } com “{ $value }”
    }
report-figure-moved = { $figure } ({ $first }; { $furthest })
report-change-no-effect = Mudar “{ $rule }” não faz diferença clara.
report-change-affects = Mudar “{ $rule }” afeta { $figures }.
report-change-leaves = Não afeta com clareza { $figures }.
report-nothing-to-compare = Este jogo não tem opções para comparar.
report-nothing-compared = Nada foi comparado nesta simulação.
report-add-compare = Acrescente --compare CHAVE=A,B, ou --grid CHAVE=A,B para cada uma de várias; as chaves são { $keys }.

## Sample games

report-samples = Partidas de exemplo
report-samples-note = Cada link salva um registro para { $replay } ou { $review }.
report-sample-ending = A primeira com o desfecho “{ $ending }”
report-sample =
    Partida { $index }, { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }
