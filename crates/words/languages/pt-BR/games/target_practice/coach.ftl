target-practice-faults =
    .aim = Miras que erram demais
    .haul = Miras que capturam pouco
    .finish = Deixar um final difícil

target-aim =
    { $angle ->
        [0] { $place }
       *[other] { $place }, com a carta girada { $angle }°
    }
target-prospects =
    { $mean-is ->
        [none] captura em { $chance } das vezes
       *[other] captura em { $chance } das vezes (média de alvos: { $mean })
    }
target-which =
    { $row ->
        [front] o da frente
       *[back] o de trás
    } na coluna { $column } original, a partir da esquerda

target-explain-throw = Um lançamento { $aim }, { $prospects }.
target-explain-strands = Em { $risk } dos lançamentos, deixa um alvo isolado, em geral { $target }.
target-explain-collect = Sem cartas, a única jogada é recolher.

target-fault-hit = Sua mira { $yours }. Um lançamento { $aim }, { $other }.
target-fault-haul = Com sua mira, a média de alvos por lançamento é { $mean }. Com um lançamento { $aim }, é { $other }.
target-fault-strands = Em { $risk } dos lançamentos, sua mira deixa um alvo isolado, difícil de acertar: em geral { $target }. Um lançamento { $aim }, faz isso em { $other }.
target-fault-finish = Sua mira deixa um final mais difícil: a média de erros até limpar o chão é { $misses }. Com um lançamento { $aim }, é { $other }.
