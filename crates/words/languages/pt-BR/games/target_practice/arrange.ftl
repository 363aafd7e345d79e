target-arrange-targets = Alvos
    .note = Vistos por quem lança. Esvazie os lugares dos já capturados.
target-arrange-cards = Cartas para lançar
target-arrange-cleared = o Jogador { $number } não tem mais alvos, então a partida já acabou
target-arrange-too-many = com os alvos, são { $count } cartas, e o jogo só tem { $most }
target-arrange-no-card = é a vez do Jogador { $number }, que não tem carta para lançar
