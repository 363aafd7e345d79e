superjack-companion-contest = Joguem pedra, papel e tesoura e toquem no que mostraram.
superjack-companion-mulligan = Fique com a mão, ou embaralhe tudo e compre { $count } de novo.
superjack-companion-turn = É o turno { name-you.of-seat }.
superjack-companion-begin =
    { $draws ->
        [yes] Desvire, tire os pares, compre. Baixe uma gema e invoque.
       *[no] Você começa, sem comprar.
    }
superjack-companion-attack = Atacar
superjack-companion-second = Retire os mortos. Você ainda pode jogar cartas.
superjack-companion-end = Última chance para ações rápidas.
    .acted = Alguém agiu
    .next = Meu turno

superjack-companion-whom = Quem você ataca?
superjack-companion-fight = { $seat } ataca { $rival }
superjack-companion-how = Toque em um atacante e nos bloqueadores dele, na ordem do dano. Depois, no próximo atacante.
superjack-companion-add =
    .attacker = Atacar com
    .blocker = Bloquear com
superjack-companion-rank = { $card-title }
superjack-companion-strength = { $attack }/{ $health }
superjack-companion-creature =
    { $dies ->
        [yes] { $card-title }, { $attack }/{ $health }, morre
       *[no] { $card-title }, { $attack }/{ $health }
    }
superjack-companion-stack =
    { $jacks ->
        [0] Pilha
        [1] Pilha
       *[other] Pilha ×{ $jacks }
    }
superjack-companion-pairs =
    { $bonus ->
        [0] Pares
       *[other] Pares +{ $bonus }
    }
superjack-companion-wound =
    { $damage ->
        [0] Dano
       *[other] Dano −{ $damage }
    }
superjack-companion-charge = Investida
superjack-companion-remove = Remover
superjack-companion-still-blocked = Bloqueada, mas os bloqueadores saíram
superjack-companion-clash =
    { $damage ->
        [0] { $seat } não sofre dano e segue com { $left }.
       *[other] { $seat } sofre { $damage } e cai para { $left }.
    } { $deaths ->
        [0] Nenhuma criatura morre.
        [1] A criatura riscada morre.
       *[other] As { $deaths } criaturas riscadas morrem.
    }
superjack-companion-cancel = Cancelar
superjack-companion-damage = Causar o dano

superjack-companion-wanted = uma criatura
superjack-companion-wrong-blocker = só uma criatura do mesmo valor bloqueia uma com Investida Real, então remova antes os outros bloqueadores
