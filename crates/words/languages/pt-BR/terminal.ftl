## The table

terminal-you = Você
terminal-seat =
    { $own ->
        [yes] (assento { $number }, você)
       *[no] (assento { $number })
    }
terminal-out = fora
terminal-zone =
    { $role ->
        [hand] Mão
        [deck] Monte
        [discard] Descarte
        [pyramid] Pirâmide
        [creatures] Criaturas
        [gems] Gemas
        [graveyard] Cemitério
        [floor] Alvos
        [men] Soldados
        [attack] Monte de ataque
        [combat] Pilha de combate
       *[other] { $label }
    }
terminal-no-cards = nada
terminal-more-cards = e mais { $count }
terminal-notes = { $notes-commas }
# The marks are singular adjectives.
terminal-marked-run =
    { $count ->
        [1] ← { $marks-commas }
       *[other] ← { $count }× { $marks-commas }
    }
terminal-marked-cards = { $mark }: { $names-spaced }
terminal-glossary = { $names-commas }: { $about }
terminal-a-card = uma carta
terminal-gone-card = uma carta que saiu
terminal-owned-card = { $card } ({ $owner })
terminal-start = Início
terminal-moment = Jogada { $number } de { $total }
terminal-progress =
    { $done } de { $total } { $unit ->
        [games] partidas
        [deals] distribuições
       *[moves] jogadas
    }, faltam { $left }

## Starting

terminal-title = { $game }, de { $designer }
terminal-deal = distribuição { $number }
terminal-welcome = Primeira vez? Digite "rules" para um resumo do jogo e "help" para ver o que mais pode digitar.
terminal-finding-deal = Procurando uma distribuição com solução
terminal-record-has-setup = o registro já tem jogadores, regras e distribuição, então tire --players, --preset, --rule, --deal e --winnable
terminal-too-few-seats = as pessoas e os bots indicados precisam de { $wanted } assentos, e esta partida tem { $players }
terminal-real-time-alone = em tempo real todos jogam ao mesmo tempo, então só uma pessoa pode usar este teclado
terminal-no-entropy = o sistema não fornece números aleatórios: { $cause }
terminal-no-ctrl-c = não é possível capturar o Ctrl-C

## A turn

terminal-goal = Objetivo: { $goal }
terminal-choice = { $label }.
terminal-how-to-answer =
    { $begun ->
        [yes] Digite um número ou uma jogada, ou: back, hint, undo, help, quit.
       *[no] Digite um número ou uma jogada, ou: hint, undo, help, quit.
    }
terminal-hand-over = Passe o teclado para { $name }.
terminal-hand-over-ready = Quando ninguém mais estiver olhando, pressione Enter.
terminal-remember = Memorize isto e pressione Enter.
terminal-resign-warning = Se desistir, você sai da partida.
terminal-confirm = Continuar mesmo assim? (s/n)
terminal-answers =
    .yes = {"s sim"}
    .no = {"n não nao"}
terminal-not-played = Jogada cancelada.
terminal-race = Não há turnos, então jogue o máximo que puder. Enter sozinho escolhe a opção 1.
terminal-race-start = Pressione Enter para disparar o relógio.

## Refusing what is typed

terminal-refusal =
    { $closed ->
        [yes] { $reason-capital }
       *[no] { $reason-capital }.
    }
terminal-slip = { $reason }{ did-you-mean }
terminal-no-such-choice = as opções vão de 1 a { $count }
terminal-card-unused = nenhuma opção aqui usa { $card }
terminal-card-ambiguous = { $card } está em várias opções, então digite o número de uma
terminal-race-whole = digite a jogada inteira
terminal-stops-unknown = as paradas são usual, end-step e always
terminal-not-text = Uma linha da entrada não está em UTF-8 e foi ignorada.

## Commands

terminal-help-moves = Digite o número de uma opção, uma jogada como está na lista ou só uma carta. Tab completa a jogada, e uma opção terminada em … leva a outras. Para desistir, digite "resign".
terminal-help-hint = sugere uma jogada e diz por quê
terminal-help-undo = desfaz sua última jogada
terminal-help-back = volta um passo na jogada que você começou
terminal-help-look = desenha a mesa de novo
terminal-help-cards = diz o que cada carta da mesa faz
terminal-help-log = lista tudo o que aconteceu
terminal-help-memory = lista o que você viu e agora está oculto
terminal-help-rules = resume as regras; "rules all" mostra a página inteira
terminal-help-stops = escolhe quando perguntar se você passa: "stops usual", "stops end-step" ou "stops always"
terminal-help-save = salva agora; "save ARQUIVO" passa a guardar a partida ali
terminal-help-overwrite = "overwrite ARQUIVO" salva ali mesmo que haja outro conteúdo
terminal-help-quit = salva e sai, como Ctrl-C
terminal-help-help = mostra esta lista

terminal-hint =
    { $choice-is ->
        [none] Dica: { $text }
       *[other] Dica: { $text } (opção { $choice })
    }
terminal-undone = Sua última jogada foi desfeita.
terminal-stops-set = De agora em diante, as paradas são: { $stops }.
terminal-memory-zone = { $zone }: { $cards-semicolons }.
terminal-memory-card = { $name } é { $card }
terminal-memory-empty = Você não viu nada que agora esteja oculto.

## Saving

terminal-saved-as = Salva como { $file }
terminal-saved = A partida está salva. Para continuar:
terminal-saved-over = A partida está salva. Para revisá-la:
terminal-unsaved = Não foi possível salvar a partida. Aqui está o registro, para copiar em um arquivo .fray:
terminal-save-failed = { $reason }. A partida continua
terminal-autosave-failed = { $reason }. Digite "save ARQUIVO" para guardar a partida em outro lugar
terminal-save-exists = { $file } já existe; continue essa partida, indique outro arquivo ou acrescente --overwrite
terminal-save-taken = { $file } já existe; escolha outro nome ou digite "overwrite { $file }"
terminal-save-foreign = outro programa gravou em { $file }

## After the game

terminal-end-rounds =
    Rodadas: { $rounds }. { $par-is ->
        [none] Esta distribuição não tem meta, pois o bot não achou vitória.
       *[other] A meta é { $par }.
    }
terminal-end-stars =
    { $helped ->
        [yes] Vitória com ajuda vale uma estrela de três.
       *[no] Estrelas: { $stars } de 3.
    }
terminal-end-review = mostra suas chances a cada jogada e as jogadas que mais custaram
terminal-end-solve = dava para vencer?
terminal-end-undo = desfaz sua última jogada e continua
terminal-end-quit = sai; Enter também
terminal-end-unknown = a partida acabou, então digite uma das palavras acima
terminal-step = Pressione Enter para ver a vitória passo a passo, ou digite "stop".
