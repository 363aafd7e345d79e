board-goal = Objetivo
board-hint = Dica: { $reason }
board-to-move = Aguardando { $names }.
board-sure = Tem certeza?
board-next-step = Próximo passo
board-risky = Arriscado:
board-continue = Continuar
board-play-hint = Jogar a dica
board-more = Mais
board-less = Menos
board-choose = Escolha o que fazer

board-has-turn = está na vez
board-out =
    { $why ->
        [resigned] Desistiu
        [time] Sem tempo
        [left] Saiu
        [removed] Remoção
       *[rules] Fora
    }

board-facts = { $facts-commas }
board-face-down = virada para baixo
board-recalled = já vista: { $card }
board-zone = { $zone }, { card-count }
    .browse = Olhar: { $zone }, { card-count }
board-top-first = A carta do topo vem primeiro.
board-zones =
    .hand = Mão
    .deck = Monte
    .discard = Descarte
    .graveyard = Cemitério
    .creatures = Criaturas
    .gems = Gemas
    .men = Tropa
    .attack = Ataque
    .combat = Combate
