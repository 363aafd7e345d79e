capture-the-commander-faults =
    .odds = Batalhas com pouca chance
    .memory = Cartas esquecidas
    .guard = Riscos ao Comandante
    .route = Rotas lentas até o Comandante
    .stakes = Cartas erradas em risco

# A place comes with its article, so no de, em, a or por may stand before one.
commander-soldier =
    { $card-is ->
        [none] { $place } (não visto)
       *[other] { $place } ({ $card })
    }
commander-duel =
    .pick = { $ours } vence as escolhas possíveis do rival em { $chance } das vezes
    .wins = { $ours } com certeza vence { $foe }
    .loses = { $ours } com certeza perde para { $foe }
    .ties = { $ours } com certeza empata com { $foe }
    .odds = { $ours } vence { $foe } em { $chance } das vezes

commander-why = { $duel-capital }.
commander-why-prize =
    .game = Se vencer, a partida é sua.
    .rival = Se vencer, esse rival está fora.
    .opens = Se vencer, esse Comandante fica exposto.
    .step = Se vencer, esse Comandante fica a { $count } capturas de cair.
commander-why-price =
    .out = Perde em { $risk } das vezes, e aí você está fora.
    .opens = Perde em { $risk } das vezes, e aí seu Comandante fica exposto.

commander-fault-open = Há um Comandante exposto, e sua jogada o ignora: { $other }.
commander-fault-risked = Sua jogada arrisca seu Comandante, que perde em { $risk } das vezes e tira você do jogo. Poupando o Comandante, { $other }.
commander-fault-exposes =
    { $ours-capital } perde em { $risk } das vezes, e aí seu Comandante fica { $count ->
        [1] exposto.
       *[other] a apenas { $count } capturas de cair.
    }
commander-fault-forgotten = Você já viu as duas cartas: { $yours }. Por outro lado, { $other }.
commander-fault-odds = { $yours-capital }, enquanto { $other }.
commander-fault-risk = { $ours-capital } perde essa batalha em { $risk } das vezes. Na melhor opção, o risco para { $instead } é de { $less }.
commander-fault-threat =
    Após sua jogada, { $foe } pode atacar você e vence { $strength } das cartas não vistas. { $unlikely ->
        [yes] Vale a pena tentar, mesmo com pouca chance: { $other }.
       *[no] Vá atrás dele: { $other }.
    }
commander-fault-prize = { $other-capital }. É a chance de tirar uma carta mais perigosa que seu alvo: ela vence { $strength } das cartas não vistas.
commander-fault-gaps =
    Perder { $ours } expõe { commander-slots }. Perder { $instead } { $fewer-count ->
        [0] não expõe nada.
       *[other] só expõe o posto { $fewer }.
    }
commander-fault-breach =
    Vencer { $foe } expõe { commander-slots }. Vencer sua batalha { $fewer-count ->
        [0] não expõe nada.
       *[other] só expõe o posto { $fewer }.
    }
commander-fault-path =
    { $count ->
        [1] Vencer { $foe } deixaria esse Comandante exposto. Seu alvo, mesmo que caia, deixa o Comandante a { $more } capturas.
       *[other] Vencer { $foe } deixaria esse Comandante a { $count } capturas. Seu alvo, mesmo que caia, o deixa a { $more }.
    }
commander-fault-frees = Vencer sua batalha libera { $foe }, que passa a poder atacar e vence { $strength } das cartas não vistas.
commander-fault-unblocks = Ataque com { $instead }: até uma derrota libera { $own }, que vence { $strength } das cartas não vistas.
commander-fault-stake = Sua jogada arrisca { $ours }, que perde em { $risk } das vezes. A melhor só arrisca { $instead }, que vale menos.
commander-fault-scout = Você já conhece { $ours }. Teste uma carta nova e, se ela vencer, você conhece mais uma para usar: { $other }.
commander-fault-weak = Pouco se ganha atacando { $foe }, que só vence { $strength } das cartas não vistas. Busque mais: { $other }.
commander-fault-leader = Ataque o rival mais forte: { $foe } está em uma pirâmide de { card-count }, e seu alvo, em uma de { $fewer }.
