### Reasons: what a move does, and why one is worse than another. "You" is the seat that moves, and "they" its rival.

superjack-faults =
    .opening = Manos iniciales
    .gems = Uso de las gemas
    .summon = Invocaciones
    .attack = Ataques
    .block = Bloqueos
    .boost = Parejas y pilas
    .spell = Bolas de fuego, ases y eliminación
    .answer = Respuestas a hechizos

## Parts of the sentences below

superjack-when =
    { $later ->
        [yes] antes de que acabe el próximo turno
       *[no] en este turno
    }
superjack-gems-counted =
    { $count ->
        [one] { $count } gema
       *[other] { $count } gemas
    }
superjack-one-pair = la pareja sin girar { $gems-spaced }
superjack-two-pairs = dos parejas sin girar, { $one-spaced } y { $other-spaced }
superjack-by-pairs = con { $pairs }
superjack-by-stacking = apilando { $jacks }
superjack-by-both = apilando { $jacks } y con { $pairs }

## What is only likely. $by is the cards in sight that usually do it, and may be empty.

superjack-fact-defeat =
    { $by-count ->
        [0] Con solo { $health } de vida, te arriesgas a que te eliminen { superjack-when }.
       *[other] Con solo { $health } de vida, te arriesgas a que te eliminen con { $by } { superjack-when }.
    }
superjack-fact-missed-win =
    { $by-count ->
        [0] A tu rival solo le queda { $health } de vida, y dejas pasar una ocasión de quitársela { superjack-when }.
       *[other] A tu rival solo le queda { $health } de vida, y dejas pasar una ocasión de quitársela con { $by } { superjack-when }.
    }
superjack-fact-loss =
    { $by-count ->
        [0] Tras tu jugada, es probable que pierdas tu { $own } { superjack-when }.
       *[other] Tras tu jugada, es probable que pierdas tu { $own } ante { $by } { superjack-when }.
    }
superjack-fact-missed-kill =
    { $by-count ->
        [0] Dejas escapar su { $foe }, que probablemente caería { superjack-when }.
       *[other] Dejas escapar su { $foe }, que con { $by } probablemente caería { superjack-when }.
    }
superjack-fact-more-taken =
    { $by-count ->
        [0] Tras tu jugada, es probable que recibas cerca de { $damage } de daño más { superjack-when }, y tienes { $health } de vida.
       *[other] Tras tu jugada, es probable que con { $by } te hagan cerca de { $damage } de daño más { superjack-when }, y tienes { $health } de vida.
    }
superjack-fact-less-dealt =
    { $by-count ->
        [0] Probablemente podrías hacer cerca de { $damage } de daño más { superjack-when }, y tu rival tiene { $health } de vida.
       *[other] Con { $by } probablemente podrías hacer cerca de { $damage } de daño más { superjack-when }, y tu rival tiene { $health } de vida.
    }
superjack-fact-missed-creature =
    { $later ->
        [yes] Tu { $card } ({ superjack-strength }) probablemente podría estar en juego antes de que acabe el próximo turno, en vez de esperar en tu mano.
       *[no] Podrías invocar { $card } ({ superjack-strength }) en este turno, en vez de dejar esa carta parada en tu mano.
    }

## Fights

superjack-fact-through =
    { $instead ->
        [0] Tienes { $health } de vida y dejas pasar { $damage } de daño, cuando podrías pararlo todo.
       *[other] Tienes { $health } de vida y dejas pasar { $damage } de daño, cuando podría quedarse en { $instead }.
    }
superjack-fact-lethal-in-sight = Así te quedas con { $left } de vida, y tu rival puede quitártela con { $by }.
superjack-fact-saves = El bloqueo solo te ahorra { $damage } de tus { $health } de vida.
superjack-fact-duel-traded = Si luchan tal como están, tu { $own } y su { $foe } se matan entre sí.
superjack-fact-duel-lost = Si luchan tal como están, su { $foe } ({ $theirs }/{ $theirs }) mata a tu { $own } ({ $yours }/{ $yours }) y sobrevive.
superjack-fact-duel-won = Si luchan tal como están, tu { $own } ({ $yours }/{ $yours }) mata a su { $foe } ({ $theirs }/{ $theirs }) y sobrevive.
superjack-fact-outgrown =
    { $kills ->
        [yes]
            { $lives ->
                [yes] Tu rival puede convertir { $foe } en una { superjack-strength } { $how }. Así, si luchan, mata a tu { $own } y sobrevive.
               *[no] Tu rival puede convertir { $foe } en una { superjack-strength } { $how }. Así, si luchan, mata a tu { $own }.
            }
       *[no] Tu rival puede convertir { $foe } en una { superjack-strength } { $how }. Así sobrevive si lucha con tu { $own }.
    }
superjack-fact-outgrows-fireball = En respuesta, tu rival puede convertir { $foe } en una { superjack-strength } { $how }, y así sobrevive a la Bola de fuego.
superjack-fact-can-block = Tu { $own } podría bloquear a su { $foe }.
superjack-fact-can-be-blocked = Su { $foe } puede bloquear a tu { $own }.
superjack-fact-unblockable = Nada en juego puede bloquear a { $attackers }, así que renuncias a un ataque de { $damage } contra sus { $health } de vida.
superjack-fact-tapped =
    { $creatures-count ->
        [one] Al atacar, tu { $creatures } se gira y no puede bloquear hasta tu próximo turno.
       *[other] Al atacar, tus { $creatures } se giran y no pueden bloquear hasta tu próximo turno.
    }
superjack-fact-stays-home = Dejas { $creatures } en casa, en vez de atacar con { $damage } de fuerza.
superjack-fact-no-raid = Quien juega después no tiene criaturas en juego que amenacen tus { $health } de vida.
superjack-fact-raid =
    { $blockers-count ->
        [0] En el próximo turno pueden atacarte con { $attackers } por { $damage } de daño. Tienes { $health } de vida y nada con que bloquear.
       *[other] En el próximo turno pueden atacarte con { $attackers } por { $damage } de daño. Tienes { $health } de vida y { $blockers } para bloquear.
    }
superjack-fact-ready =
    { $attackers-count ->
        [0] Guardas tus cartas para tu turno, que empiezas con { $gems } y sin criaturas.
       *[other] Guardas tus cartas para tu turno, en el que tienes { $gems } y puedes atacar con { $attackers } por { $damage } de daño.
    }
superjack-fact-attack-first = Podrías atacar antes con { $attackers }, y tener aún { $gems } para usar.
superjack-fact-unused = No usas { $gems } en este combate.

## What a gem from the hand does

superjack-fact-pays = { $gem } te da los { $cost } de energía { superjack-colour } para pagar { $card } en este turno.
superjack-fact-pays-if-mined =
    { $itself ->
        [yes] De { $gem } puedes extraer { $energy } de energía, y así pagar { $card } en este turno.
       *[no] Con { $gem } en juego, extraer de { $mined } te deja pagar { $card } en este turno.
    }
superjack-fact-follows = En la mano tienes más de ese color para seguir: { $gems }.
superjack-fact-charges = { $gem } te deja pagar { $card } con { $gems-spaced }, que son seguidas: una Carga real, con la que puede atacar de inmediato.
superjack-fact-pairs = { $gem } forma pareja con tu { $twin }, que puede dar +1/+1 a una criatura en cada turno.
superjack-fact-nears = Con { $gem } llegas a { superjack-count-gems }, de las { $cost } que cuesta { $card }, que tienes en la mano.
superjack-fact-straight =
    { $length ->
        [3] { $gem } completa la escalera { $gems-spaced }, que puede curarte en cada turno.
        [4] { $gem } completa la escalera { $gems-spaced }, que puede cambiarte una carta por otra nueva en cada turno.
        [5] { $gem } completa la escalera { $gems-spaced }, que puede revivir una criatura.
       *[other] { $gem } completa la escalera { $gems-spaced }, que puede arrebatar una criatura.
    }
superjack-fact-power =
    { $power ->
        [fireball] Con { $gem } llegas a { superjack-count-gems }, y puedes sacrificarla para lanzar una Bola de fuego.
        [mine] Con { $gem } llegas a { superjack-count-gems }, y puedes sacrificarla para extraer energía.
       *[draw] Con { $gem } llegas a { superjack-count-gems }, y puedes sacrificarla para robar una carta.
    }
superjack-fact-not-so = Con { $gem } no es así.
superjack-fact-no-gem = Dejas una gema sin jugar, y eso luego no se recupera: con { $gem } llegarías a { superjack-count-gems }.

## What an action or a spell does. Each deed is a clause for the first two entries.

superjack-fact-does = { $deed-capital }.
superjack-fact-instead = Con la jugada mejor, { $deed }.
superjack-deed-enters =
    { $quick ->
        [yes] { $card } entra en juego ({ superjack-strength }) y ya puede bloquear o atacar
       *[no] { $card } entra en juego ({ superjack-strength }) para bloquear ya y atacar desde tu próximo turno
    }
superjack-deed-enters-charged = pagar con { $gems-spaced } da a { $card } ({ superjack-strength }) una Carga real: puede atacar de inmediato, y solo bloquean las cartas de su valor
superjack-deed-destroys-pair = { $ace } destruye { $gem } y rompe su pareja con { $twin }
superjack-deed-destroys =
    { $power ->
        [fireball] { $ace } destruye { $gem }, una posible Bola de fuego, y deja a quien la tenía con { superjack-count-gems }
       *[other] { $ace } destruye { $gem } y deja a quien la tenía con { superjack-count-gems }
    }
superjack-deed-counters = { $ace } contrarresta { $other }, que se queda sin efecto
superjack-deed-burns =
    { $left ->
        [0] la Bola de fuego de { $gem } mata a { $target } ({ superjack-strength })
       *[other] la Bola de fuego de { $gem } hiere a { $target }, que se queda con { $left } de resistencia hasta el final del turno
    }
superjack-deed-scorches = la Bola de fuego de { $gem } quita { $damage } de vida y deja { $left }
superjack-deed-wins-by-fireball = la Bola de fuego de { $gem } le quita a tu rival la vida que le queda, { $health }, y gana la partida si no hay respuesta
superjack-deed-fizzles = { $card } ha perdido su objetivo y no hará nada
superjack-deed-mines =
    { $card-is ->
        [none] al extraer de { $gem } llegas a { $energy } de energía { superjack-colour }, que no paga nada nuevo de tu mano
       *[other] al extraer de { $gem } llegas a { $energy } de energía { superjack-colour }, suficiente para { $card }
    }
superjack-deed-draws =
    { $deck ->
        [0] sacrificas { $gem } y no robas nada, porque tu mazo está vacío
       *[other] sacrificar { $gem } roba una carta, con { $creatures } posibilidades entre { $deck } de que sea una criatura
    }
superjack-deed-heals = girar la escalera { $gems-spaced } sube tu vida de { $health } a { $healed }, y conservas las gemas
superjack-deed-researches =
    { $deck ->
        [0] girar la escalera { $gems-spaced } no roba nada, porque tu mazo está vacío
       *[other] girar la escalera { $gems-spaced } te deja robar una carta y descartar la peor
    }
superjack-deed-revives = tu escalera revive a { $creature } ({ superjack-strength }) a cambio de { $losing }
superjack-deed-steals = tu escalera arrebata su { $foe } a cambio de { $losing }
superjack-deed-equips = la pareja { $gems-spaced } convierte tu { $own } en una { superjack-strength } hasta tu próximo turno
superjack-deed-stacks =
    { $rests ->
        [yes] apilar { $top } sobre { $bottom } da una sola { superjack-strength }, que no puede atacar en este turno
       *[no] apilar { $top } sobre { $bottom } da una sola { superjack-strength } en vez de dos criaturas, porque cada jota apilada la duplica
    }
superjack-deed-sacrifices = un Sacrificio real destruye a { $target } a cambio de tu { $jack }

## What it costs

superjack-fact-gem-lost =
    { $card-is ->
        [none] A cambio pierdes { $gem } y su energía para siempre, y te quedas con { superjack-count-gems }.
       *[other] A cambio pierdes { $gem } para siempre y te quedas con { superjack-count-gems }, cuando { $card }, que tienes en la mano, cuesta { $cost }.
    }
superjack-fact-pair-lost = A cambio pierdes { $gem } para siempre, y con ella su pareja con { $twin }, que da +1/+1 en cada turno.
superjack-fact-lost-anyway = Su as está a punto de destruir tu { $gem }, así que usarla antes no te cuesta nada.
superjack-fact-pair-tapped = Tu jugada gira gemas de la pareja { $gems-spaced }, que ya no puede dar +1/+1 hasta tu próximo turno.
superjack-fact-pair-spent = Al equipar, { $gems } se giran hasta tu próximo turno, así que no te quedan para responder a un hechizo ni para pagar una carta.
superjack-fact-ace-spent = Así gastas tu { $ace }, que podría haber sido una criatura.
superjack-fact-short = Tu jugada deja { $energy } de energía { superjack-colour }, y { $card } cuesta { $cost }.
superjack-fact-exposed = Una Bola de fuego de su { $gem } basta para matar a tu { $card }.
superjack-fact-held = Te quedas con { $card } ({ superjack-strength }) en la mano, aunque tienes con qué pagar.
superjack-fact-idle = Tienes { $gems } en juego, y nada en la mano que puedas pagar.
superjack-fact-free-now = Tus gemas se enderezan al empezar tu turno, así que girarlas ahora es gratis.

## The hand

superjack-fact-hand =
    { $keeps ->
        [yes] Te quedas una mano con gemas en { $gems } de { $cards } cartas. Una nueva trae { $usual } de media.
       *[no] Cambias una mano con gemas en { $gems } de { $cards } cartas. Una nueva trae { $usual } de media.
    }
superjack-fact-unfunded = Esta no tiene ninguna gema del color que paga { $cards }.
superjack-fact-discards-creature = Descartar { $card } es perder una criatura ({ superjack-strength }) que cuesta { $cost }, cuando tienes { superjack-count-gems } en juego.
superjack-fact-discards-gem = Descartar { $gem } es perder una gema, cuando tienes { superjack-count-gems } en juego.
superjack-fact-cheapest = La criatura más barata de esta, { $card }, cuesta { $cost }, y la mano tiene { superjack-count-gems }.
superjack-fact-any-sign = Ninguna opción es mejor que otra, así que elige al azar.
