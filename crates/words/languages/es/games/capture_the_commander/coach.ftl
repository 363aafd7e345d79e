capture-the-commander-faults =
    .odds = Batallas con pocas probabilidades
    .memory = Cartas olvidadas
    .guard = Riesgos para el Comandante
    .route = Rodeos hacia un Comandante
    .stakes = Cartas equivocadas en juego

## Parts of the sentences below

commander-soldier =
    { $card-is ->
        [none] { $place } (sin ver)
       *[other] { $place } ({ $card })
    }
commander-duel =
    .pick = { $ours } gana el { $chance } de las veces contra lo que puede elegir el rival
    .wins = { $ours } gana seguro contra { $foe }
    .loses = { $ours } pierde seguro contra { $foe }
    .ties = { $ours } empata seguro con { $foe }
    .odds = { $ours } gana el { $chance } de las veces contra { $foe }

## What a move does and risks

commander-why = { $duel-capital }.
commander-why-prize =
    .game = Si gana, te llevas la partida.
    .rival = Si gana, ese rival queda fuera.
    .opens = Si gana, ese Comandante queda a tiro.
    .step = Si gana, ese Comandante queda a { $count } capturas.
commander-why-price =
    .out = Pierde el { $risk } de las veces, y entonces quedas fuera.
    .opens = Pierde el { $risk } de las veces, y entonces tu Comandante queda a tiro.

## Why one move is worse than another

commander-fault-open = Hay un Comandante a tiro y tu jugada lo deja pasar: { $other }.
commander-fault-risked = Tu jugada arriesga a tu Comandante, que pierde el { $risk } de las veces y te deja fuera. Sin exponerlo, { $other }.
commander-fault-exposes =
    { $count ->
        [one] { $ours-capital } pierde el { $risk } de las veces, y entonces tu Comandante queda a tiro.
       *[other] { $ours-capital } pierde el { $risk } de las veces, y entonces tu Comandante queda a solo { $count } capturas de caer.
    }
commander-fault-forgotten = Ya has visto las dos cartas: { $yours }. En cambio, { $other }.
commander-fault-odds = { $yours-capital }, mientras que { $other }.
commander-fault-risk = En tu batalla, { $ours } pierde el { $risk } de las veces. En la mejor, { $instead } pierde el { $less }.
commander-fault-threat =
    Tras tu jugada, { $foe } sigue libre para atacarte, y supera al { $strength } de las cartas sin ver. { $unlikely ->
        [yes] Vale la pena intentarlo aunque sea difícil: { $other }.
       *[no] Ataca esa carta: { $other }.
    }
commander-fault-prize = { $other-capital }. Es la ocasión de quitar una carta más peligrosa que tu objetivo: supera al { $strength } de las cartas sin ver.
commander-fault-gaps =
    { $fewer-count ->
        [0] Si cae { $ours }, dejas a tiro { commander-slots }. Si cae { $instead }, no expones ninguna.
       *[other] Si cae { $ours }, dejas a tiro { commander-slots }. Si cae { $instead }, solo la casilla { $fewer }.
    }
commander-fault-breach =
    { $fewer-count ->
        [0] Si ganas contra { $foe }, podrás atacar { commander-slots }. Si ganas tu batalla, ninguna.
       *[other] Si ganas contra { $foe }, podrás atacar { commander-slots }. Si ganas tu batalla, solo la casilla { $fewer }.
    }
commander-fault-path =
    { $count ->
        [one] Si ganas contra { $foe }, ese Comandante queda a tiro. Con tu objetivo, aunque caiga, queda a { $more } capturas.
       *[other] Si ganas contra { $foe }, ese Comandante queda a { $count } capturas. Con tu objetivo, aunque caiga, queda a { $more }.
    }
commander-fault-frees = Si ganas tu batalla, { $foe } queda libre para atacar, y supera al { $strength } de las cartas sin ver.
commander-fault-unblocks = Ataca con { $instead }: aunque pierda, queda libre { $own }, que supera al { $strength } de las cartas sin ver.
commander-fault-stake = Con tu jugada, { $ours } cae el { $risk } de las veces. En la mejor solo está en juego { $instead }, que vale menos.
commander-fault-scout = Ya sabes qué vale { $ours }. Prueba una carta nueva y, si gana, conocerás otra que puedes usar: { $other }.
commander-fault-weak = Hay poco que ganar contra { $foe }, que solo supera al { $strength } de las cartas sin ver. Aspira a más: { $other }.
commander-fault-leader = Ataca al rival más fuerte: { $foe } está en una pirámide de { card-count }, y tu objetivo en una de { $fewer }.
