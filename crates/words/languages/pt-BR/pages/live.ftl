live-sidebar = Sobre esta partida
live-menu = Histórico e mais
live-part-failed = Parte desta página falhou, mas dá para continuar jogando.
live-not-opened = Não foi possível abrir esta mesa
live-closed = Esta mesa foi fechada
live-log = Histórico
live-usual-value = (padrão: { $value })

live-stops = Quando me perguntar
    .about = Quando nada está em risco, a mesa passa no seu lugar.
    .always = Sempre que eu puder agir
    .end-step = No fim do turno rival
    .fights = Em toda luta e a cada mágica
live-resign = Desistir
    .question = Desistir?
    .warning = Você perderá esta partida.
live-out = Você está fora.
    .skip = Pular para o resultado
    .finishing = Os bots estão terminando a partida…

live-undo = Desfazer
live-hint = Dica
live-hint-cost =
    { $kind ->
        [stage] Com dica, a vitória vale uma estrela.
       *[daily] Com dica, o resultado de hoje dirá “com ajuda”.
    }
    .yes = Ver a dica
live-thinking = Pensando…
live-no-hint = Desta vez não há dica. { $reason }
live-tutor = Tutor
    .about = Avisa antes de um erro grave. A partida conta como jogada com ajuda.
live-memory-empty = Nada para lembrar ainda.
live-memory-hidden-pile = Você não pode olhar essa pilha. A Colinha, em Ajustes, lista o que você já viu.
live-memory-on = As cartas que você viu agora ficam identificadas.
live-memory-off = Sem colinha: agora é com a sua memória.

advice-chance = { $chance } de chance
    .lost = Partida perdida
advice-options = Melhores jogadas
    .about = Cada uma traz sua chance de vitória depois dela, pelo que você sabe.
advice-cost = Sua chance de vitória cairia de { $from } para { $to }.
advice-better = Melhor: { $move }
advice-tutor = Quer repensar?
    .looking = O tutor está vendo sua jogada…
    .move = Sua jogada: { $move }
    .back = Voltar atrás
    .better = Ver uma melhor
    .play = Jogar mesmo assim
advice-lost = Não há mais como vencer.
    .back =
        Voltar { $count ->
            [1] { $count } jogada
           *[other] { $count } jogadas
        }
    .play-on = Continuar

live-pass = Passe para { $name }
    .label = Passe o aparelho para { $name }
    .take = Sou { $name }
    .others = Os outros, não olhem.
    .undo = Desfazer jogada

live-result = Resultado
live-called-off = Cancelada
live-game-over = Fim de jogo
live-others-draw = Os outros empatam
live-draw = Empate
live-you-win = Você venceu!
live-wins = { $name } venceu
live-play-again = Jogar de novo
