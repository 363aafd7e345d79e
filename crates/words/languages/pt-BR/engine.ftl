did-you-mean =
    { $meant-is ->
        [none] {""}
       *[other] ; você quis dizer "{ $meant }"?
    }

unknown = "{ $word }" não é { $kind } (opções: { $known-commas }){ did-you-mean }
kind-move = uma jogada deste jogo
kind-bot = um bot
kind-game = um jogo
kind-preset = uma predefinição
kind-house-rule = uma regra da casa de { $game }
kind-rule-value = um valor de { $key }

## Notation

line-ends = a linha acaba onde deveria vir { $wanted }
bad-number = { $wanted } deve ser um número inteiro de { $low } a { $high }, e não "{ $word }"
wanted-card = uma carta
wanted-seat = um assento
wanted-seat-number = o número de um assento
wanted-pile = o nome de uma pilha
wanted-angle = o ângulo
wanted-budget = o limite de cálculo de hard
wanted-level = o nível
wanted-keyword = "{ $keyword }"
bot-no-such-level =
    { $levels ->
        [0] { $game } não tem níveis: indique easy, medium ou hard
       *[other] { $game } tem os níveis de level:1 a level:{ $levels }
    }
wrong-keyword = deveria vir "{ $keyword }" no lugar de "{ $word }"
word-left-over = "{ $word }" não cabe aqui{ did-you-mean }
not-a-card =
    "{ $word }" não é uma carta; { $meant-is ->
        [none] escreva o valor e depois o naipe: C (paus), D (ouros), H (copas) ou S (espadas)
       *[other] você quis dizer { $meant }?
    }
more-than-a-deck = são mais cartas do que um baralho tem
card-named-twice = { $card } aparece duas vezes
bad-line-start = uma linha começa com o número de um assento, shuffle ou lands, e não com "{ $word }"{ did-you-mean }
nearly-resign = "{ $word }" não é uma jogada; você quis dizer "resign"?
missing-colon = faltam os dois-pontos; você quis dizer "{ $meant }"?
missing-seat = uma jogada começa com o assento e dois-pontos; você quis dizer "{ $meant }"?
no-move-starts-with = nenhuma jogada válida começa com "{ $text }"
bad-deal = uma distribuição é um número inteiro de 0 a { $most }

## Whose line comes next

seat-numbered = o assento { $number }
game-over = a partida já acabou
no-chance-here = aqui nada depende da sorte: quem joga agora é { $awaited }
no-such-seat = esta partida não tem assento { $number }
seat-is-out = o assento { $number } está fora do jogo
out-of-turn = quem joga agora é { $awaited }, e não o assento { $number }
chance-comes-first = antes deve vir uma linha "{ $heading }:"
place-late = as linhas "place" devem vir primeiro, logo após os cabeçalhos
bad-shuffle = uma embaralhada lista exatamente as { $count } cartas da sua pilha: { $faults-semicolons }
shuffle-repeats = { $card } aparece vezes demais
shuffle-adds = { $card } não está nesta pilha
shuffle-lacks =
    { $cards-count ->
        [1] falta { $cards }
       *[other] faltam { $cards }
    }

wrong-players = { $game } é para { $allowed }, e não { $players }
rule-given-twice = a regra da casa { $key } aparece duas vezes
no-house-rules = { $game } não tem regras da casa

prompt-move = Escolha sua jogada.
prompt-go-on = Continue a partir de "{ $draft }".
offer-notation = { $text-capital }
why-not = { $reason-capital }.
explain-by-chance = Depois de "{ $text }", sua chance de vitória é de cerca de { $chance }.
final-standings = Fim de jogo: { $standings }.
final-standing = { $seat } com { $standing }
final-standing-out = { $seat } fora
