run-place =
    { $stage ->
        [0] Campanha completa
       *[other] Etapa { $stage } de { $stages }
    }
run-stars-held = ★ { $stars } de { $most }
run-title = Etapa { $stage }
run-next = Próxima etapa
run-try-again = De novo
run-play = Jogar etapa { $stage }
run-path = Campanha
    .about = { $stars } de { $most } estrelas. Repita qualquer etapa para ganhar mais.
    .open = Ver etapas
run-stage = Etapa { $stage }: { $stars } de 3 estrelas
    .locked = Etapa { $stage }: vença a anterior para liberar

run-par = Meta e estrelas
run-stars = { $stars } de 3 estrelas
run-terms = A meta é de { $par } rodadas, o melhor do bot com estas cartas. Iguale para ter três estrelas, ou vença em { $near } para ter duas.
    .behind =
        A meta está fora de alcance, pois cada inimigo leva uma rodada: você ainda pode ganhar { $stars ->
            [1] uma estrela.
           *[other] { $stars } estrelas.
        }
    .helped = Vitória com ajuda vale uma estrela.
    .no-par = O bot não achou vitória aqui, então não há meta. Qualquer vitória vale três estrelas.
run-rounds =
    { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
    .against-par = { run-rounds } · meta { $par }
run-next-star = Vencer em { run-rounds } vale mais uma estrela.
run-cleared = { $done } de { $all } inimigos eliminados
