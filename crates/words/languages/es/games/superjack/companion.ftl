## Before the first turn, and a turn

superjack-companion-contest = Juega a piedra, papel o tijera con la mano y toca lo que sacaste.
superjack-companion-mulligan = Quédate la mano, o baraja todas tus cartas y roba otras { $count }.
superjack-companion-turn = Es el turno de { $seat }.
superjack-companion-begin =
    { $draws ->
        [yes] Endereza, quita parejas, roba. Baja una gema e invoca.
       *[no] Empiezas tú, sin robar.
    }
superjack-companion-attack = Atacar
superjack-companion-second = Retira las bajas y juega lo que quieras.
superjack-companion-end = Última ocasión para acciones rápidas.
    .acted = Alguien actuó
    .next = Mi turno

## A combat

superjack-companion-whom = ¿A quién atacas?
superjack-companion-fight = { $seat } ataca a { $rival }
superjack-companion-how = Toca un atacante y luego sus bloqueadores, en el orden en que reciben daño. Después, el siguiente atacante.
superjack-companion-add =
    .attacker = Atacar con
    .blocker = Bloquear con
superjack-companion-rank = { $card-ranked }
superjack-companion-strength = { $attack }/{ $health }
superjack-companion-creature =
    { $dies ->
        [yes] { $card-ranked }, { $attack }/{ $health }, muere
       *[no] { $card-ranked }, { $attack }/{ $health }
    }
superjack-companion-stack =
    { $jacks ->
        [0] Pila
        [1] Pila
       *[other] Pila ×{ $jacks }
    }
superjack-companion-pairs =
    { $bonus ->
        [0] Parejas
       *[other] Parejas +{ $bonus }
    }
superjack-companion-wound =
    { $damage ->
        [0] Herida
       *[other] Herida −{ $damage }
    }
superjack-companion-charge = Carga
superjack-companion-remove = Quitar
superjack-companion-still-blocked = Bloqueada, pero ya sin bloqueadores
superjack-companion-clash =
    { $damage ->
        [0] { $seat } no recibe daño y sigue en { $left }.
       *[other] { $seat } recibe { $damage } de daño y baja a { $left }.
    } { $deaths ->
        [0] No muere ninguna criatura.
        [one] Muere la criatura tachada.
       *[other] Mueren las { $deaths } criaturas tachadas.
    }
superjack-companion-cancel = Cancelar
superjack-companion-damage = Aplicar el daño

## Refusals

superjack-companion-wanted = una criatura
superjack-companion-wrong-blocker = a una criatura con Carga real solo la bloquea otra de su mismo valor; quita antes los demás bloqueadores
