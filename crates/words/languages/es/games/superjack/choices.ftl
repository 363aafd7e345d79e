## The first question of a move. $aces is yes when only an Ace may be played now.

superjack-ask-pick = ¿Piedra, papel o tijera para ver quién empieza?
superjack-ask-mulligan = ¿Te quedas esta mano o la cambias por otra?
superjack-ask-discard = Elige una carta de tu mano para descartarla.
superjack-ask-end = Termina tu turno cuando quieras.
superjack-ask-main = Puedes { $options-commas } o terminar el turno.
superjack-may-play-gem = jugar una gema
superjack-may-summon = invocar
superjack-may-sacrifice = sacrificar
superjack-may-choose-attackers = atacar
superjack-may-choose-defender = elegir a quién atacar
superjack-under-attack =
    { $attacker-is ->
        [you] Atacas.
       *[other] { $attacker } te ataca.
    }
superjack-ask-no-blocker = No tienes con qué bloquear.
superjack-ask-blockers = Elige con qué criaturas bloquear a { $card }.
superjack-ask-attacker-to-block = Para bloquear, elige una criatura atacante y luego la tuya.
superjack-ask-go = Antes del daño, haz una acción rápida o pasa.
superjack-ask-only-go = Es tu única intervención antes del daño. Haz las acciones rápidas que quieras y pasa.
superjack-turn-is-ending =
    { $seat-is ->
        [you] Termina tu turno.
       *[other] Termina el turno de { $seat }.
    }
superjack-ask-end-step =
    { $aces ->
        [yes] Lanza un as o pasa.
       *[no] Haz una acción rápida o pasa.
    }
superjack-ask-answer =
    { $aces ->
        [yes] Responde con un as o pasa.
       *[no] Responde con una acción rápida o pasa.
    }

## The spell to be answered. Its caster is never the one who is asked.

superjack-waiting-targetless = El { $card } de { $caster } se ha quedado sin objetivo.
superjack-waiting-summon = El { $card } de { $caster } va a entrar en juego.
superjack-waiting-destroy =
    { $owner-is ->
        [you] El { $card } de { $caster } va a destruir tu { $gem }.
       *[other] El { $card } de { $caster } va a destruir el { $gem } de { $owner }.
    }
superjack-waiting-counter = El { $card } de { $caster } va a contrarrestar el as anterior.
superjack-waiting-fireball-player =
    { $target-is ->
        [you] El { $card } de { $caster } es una Bola de fuego contra ti.
       *[other] El { $card } de { $caster } es una Bola de fuego contra { $target }.
    }
superjack-waiting-fireball-creature =
    { $owner-is ->
        [you] El { $card } de { $caster } es una Bola de fuego contra tu { $target }.
       *[other] El { $card } de { $caster } es una Bola de fuego contra { $target-the } { $target } de { $owner }.
    }

## The rest of a move

superjack-ask-attackers = Elige con qué criaturas atacar.
superjack-ask-more-attackers = Elige más atacantes si quieres, y ataca.
superjack-ask-blocker = Elige una criatura para bloquear a { $card }.
superjack-ask-more-blockers = Añade bloqueadoras o elige otra atacante si quieres, y bloquea.
superjack-ask-order = Elige las bloqueadoras en el orden en que { $card } las golpeará.
superjack-ask-fireball-target = Elige una criatura ({ $creature } de daño) o un rival ({ $player }).
superjack-ask-gem-to-destroy = Elige qué gema rival destruir.
superjack-ask-confirm-destroy = Confirma, o elige el as para escoger tú las gemas.
superjack-ask-ace = Elige qué as lanzar.
superjack-ask-summon = Elige qué criatura de tu mano invocar.
superjack-ask-payment =
    { $card-colour ->
        [red] Elige gemas rojas para pagar { $card }.
       *[black] Elige gemas negras para pagar { $card }.
    }
superjack-ask-revive = Elige qué criatura revivir.
superjack-ask-steal = Elige qué criatura arrebatar.
superjack-ask-straight = Elige { $length } gemas de un color con valores consecutivos.
superjack-ask-gem-to-lose = Elige qué gema de esa escalera perder.
superjack-ask-equip = Elige cuál de tus criaturas equipar.
superjack-ask-pair = Elige la pareja para { $card }.
superjack-ask-top = Elige la jota que irá encima.
superjack-ask-bottom = Elige sobre qué jota poner { $card }.
superjack-ask-royal-jack = Elige qué jota sacrificar.
superjack-ask-royal-queen = Elige la reina de ese color.
superjack-ask-royal-king = Elige el rey de ese color.
superjack-ask-royal-target = Elige qué criatura destruir.
superjack-total-energy = Energía: { $red } roja, { $black } negra
superjack-total-gems = { $have } de { $need }
superjack-total-gems-and-mined = { $have } de { $need }, y tienes { $mined } de energía extraída

## Buttons, and what a tap on a card or a player does

superjack-offer-keep = Quedarme la mano
superjack-offer-mulligan = Mulligan
    .preview = Devuelve esta mano al mazo y roba otra, una sola vez.
superjack-offer-rock = Piedra
superjack-offer-paper = Papel
superjack-offer-scissors = Tijera
superjack-offer-end = Terminar turno
superjack-offer-pass = Pasar
superjack-offer-let-happen = Pasar: que se resuelva
superjack-offer-discard = Descartar { $card }
superjack-offer-play = Jugar { $gem }
superjack-offer-throw = Lanzar { $gem } como Bola de fuego
superjack-offer-fireball-player = Bola de fuego a { $target }
superjack-offer-fireball-creature = Bola de fuego a { $card }
superjack-offer-mine = Extraer { $energy } de energía de { $gem }
superjack-offer-draw = Sacrificar { $gem } para robar
superjack-offer-summon = Invocar { $card }
superjack-offer-summon-charged = Invocar { $card } con Carga real
superjack-offer-cast = Lanzar { $card }
superjack-offer-counter-with = Contrarrestar con { $card }
superjack-offer-destroy-gem = Destruir el { $gem } de { $owner }
superjack-offer-destroy-with = Destruir { $gem } con { $ace }
superjack-offer-pay-mined = Pagar el resto con energía extraída
superjack-offer-choose-gems = Elegir las gemas por mí
superjack-offer-use = Usar { $card }
superjack-offer-use-pair = Usar { $gems }
superjack-offer-lose = Perder { $gem }
superjack-offer-revive = Revivir a { $card }
superjack-offer-steal = Arrebatar { $card }
superjack-offer-equip = Equipar a { $card }
superjack-offer-pick-up = Levantar { $card }
superjack-offer-stack-on = Apilarla sobre { $card }
superjack-offer-sacrifice = Sacrificar { $card }
superjack-offer-destroy-creature = Destruir { $card }
superjack-offer-attack = Atacar
superjack-offer-attack-player = Atacar a { $target }
superjack-offer-attack-with = Atacar con { $card }
superjack-offer-attack-with-all = Atacar con todo
superjack-offer-send-in = Mandar a { $card } al ataque
superjack-offer-block = Bloquear
superjack-offer-no-blocks = No bloquear
superjack-offer-block-attacker = Bloquear a { $card }
superjack-offer-block-with = Bloquear con { $card }
superjack-offer-strike = Golpear a { $card }

## Buttons that begin a move

superjack-verb-summon = Invocar eligiendo gemas
    .preview = Elige tú con qué gemas pagar.
superjack-verb-destroy = Destruir una gema
    .preview = Lanza un as para mandar una gema rival al cementerio.
superjack-verb-counter = Contrarrestar eligiendo gemas
    .preview = Anula el as en espera, y elige tú con qué gemas pagar.
superjack-verb-heal = Curar
    .preview = Usa una escalera de tres para ganar { $health } de vida.
superjack-verb-research = Investigar
    .preview = Usa una escalera de cuatro para robar una carta y luego descartar una.
superjack-verb-revive = Revivir
    .preview = Usa una escalera de cinco, perdiendo una gema, para recuperar una criatura.
superjack-verb-steal = Arrebatar
    .preview = Usa una escalera de seis, perdiendo una gema, para quedarte una criatura rival.
superjack-verb-equip = Equipar pareja
    .preview = Usa una pareja para dar +1/+1 a una criatura hasta tu próximo turno.
superjack-verb-stack = Apilar jotas
    .preview = Dos jotas son 2/2; tres, 4/4, y cuatro, el Superjack 8/8.
superjack-verb-royal = Sacrificio real
    .preview = Usa jota, reina y rey de un color, perdiendo la jota, para destruir una criatura.

## Warnings

superjack-warning-no-gem = No has jugado ninguna gema en este turno.
superjack-warning-another-gem = Aún puedes jugar otra gema en este turno.
superjack-warning-lethal = El daño sin bloquear basta para eliminarte.
superjack-warning-gem-lost = { $gem } se va a tu cementerio para siempre.
superjack-warning-own-creature = { $card } es una criatura tuya.

## What would come of a move

superjack-will-take-nothing =
    { $seat-is ->
        [you] No recibes daño.
       *[other] { $seat } no recibe daño.
    }
superjack-will-take =
    { $seat-is ->
        [you] Recibes { $damage } de daño: vida { $health } → { $left }.
       *[other] { $seat } recibe { $damage } de daño: vida { $health } → { $left }.
    }
superjack-will-die =
    { $seat-is ->
        [you] Pierdes { $cards }.
       *[other] { $seat } pierde { $cards }.
    }
superjack-will-be-unblocked = Nada en juego puede bloquear. { $harm }
superjack-will-risk-blocks =
    { $blockers-count ->
        [one] { $harm } Eso, si no hay bloqueo: { $blockers } puede bloquear.
       *[other] { $harm } Eso, si no hay bloqueo: { $blockers } pueden bloquear.
    }
superjack-will-pay = Se paga con { $parts }.
superjack-mined-energy = { $count } de energía extraída
superjack-will-tap = Se giran { $gems }.
superjack-will-have-energy = Tendrás { $energy } de energía { superjack-colour } para gastar.
superjack-will-mine = Tendrás { $energy } de energía { superjack-colour } para gastar en este turno.
superjack-will-enter-charged =
    { $card-gender ->
        [feminine] { $creature-capital } con Carga real: puede atacar de inmediato, y solo la bloquea otra { $card-ranked }.
       *[masculine] { $creature-capital } con Carga real: puede atacar de inmediato, y solo la bloquea otro { $card-ranked }.
    }
superjack-will-enter-ready = { $creature-capital } que puede atacar de inmediato.
superjack-will-enter-untrained = { $creature-capital } que puede bloquear ya y atacar desde tu próximo turno.
superjack-will-destroy = { $gem } y { $ace } van al cementerio.
superjack-will-counter = Los dos ases van al cementerio.
superjack-will-kill = Con { $damage } de daño, { $card } muere.
superjack-will-wound = Con { $damage } de daño, { $card } se queda con { $left } de resistencia en este turno.
superjack-will-draw =
    { $empty ->
        [yes] Tu mazo está vacío, así que no robas nada.
       *[no] Robas una carta.
    }
superjack-will-research =
    { $empty ->
        [yes] Tu mazo está vacío, así que no robas nada, y luego descartas una carta.
       *[no] Robas una carta y luego descartas una.
    }
superjack-will-heal = Vida { $health } → { $healed }.
superjack-will-revive = { $card } vuelve al juego y pierdes { $losing }.
superjack-will-steal =
    { $dies ->
        [yes] { $card } muere sin sus parejas y pierdes { $losing }.
       *[no] Te quedas con { $card } y pierdes { $losing }.
    }
superjack-will-equip = { $card } pasa a ser { superjack-strength } hasta tu próximo turno.
superjack-will-stack =
    { $rests ->
        [yes] { $card } pasa a ser { superjack-strength }, pero no puede atacar en este turno.
       *[no] { $card } pasa a ser { superjack-strength } para siempre.
    }
superjack-will-sacrifice = Mueren { $target } y tu { $jack }, y se giran { $queen } y { $king }.

## An answer in plain sight that would upset the forecast

superjack-beware-growth = Pero con { $cards } tu rival puede convertir { $card } en una { superjack-strength }.
superjack-beware-fireballs =
    { $card-is ->
        [none] Pero con { $gems } tu rival puede eliminarte con Bolas de fuego.
       *[other] Pero con { $gems } tu rival puede rematar a { $card } con Bolas de fuego.
    }
