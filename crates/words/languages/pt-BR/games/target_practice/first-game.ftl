target-guide-decks =
    { $deck ->
        [split] Cada um pega meio baralho, sem precisar contar.
       *[full] Cada um pega um baralho, ou cerca de metade de um.
    } Não importa qual carta é qual, e é melhor usar cartas velhas: elas vão voar.
    .title = Tire os curingas
target-guide-apart =
    Fiquem frente a frente, com o chão livre. Cada um vai pôr alvos diante de si, a { $distance ->
        [1] um passo largo
        [2] três passos
        [3] quatro passos
        [4] cinco passos
       *[other] sete passos
    } dos alvos do outro. Quanto mais longe, mais difícil.
    .title = Sentem-se no chão
    .apart =
        { $distance ->
            [1] 1 passo largo
            [2] 3 passos
            [3] 4 passos
            [4] 5 passos
           *[other] 7 passos
        } · { $distance } m
target-guide-first-rows =
    { $first } põe { $targets_1 ->
        [all] 18 cartas em duas fileiras de nove
       *[other] só { $targets_1 }, como na figura
    }, apontando para o rival. Deixe { $gaps ->
        [printed] a largura de uma carta entre vizinhas, e o comprimento de uma
       *[close] quase a largura de uma carta entre vizinhas, e quase o comprimento de uma
    } entre as fileiras.
    .title = Alvos de { $first }
target-guide-first-row =
    { $first } põe { $targets_1 ->
        [all] cinco cartas
       *[other] só { $targets_1 }
    } em uma fileira. Deixe dois comprimentos de carta entre vizinhas e guarde as outras para lançar.
    .title = Alvos de { $first }
target-guide-second-rows =
    { $second } põe { $targets_2 ->
        [all] duas fileiras de nove
       *[other] só { $targets_2 }
    }, com os mesmos espaços. Cada um fica com o resto das cartas, para lançar de trás dos próprios alvos.
    .title = Alvos de { $second }
target-guide-second-row =
    { $second } põe { $targets_2 ->
        [all] cinco cartas
       *[other] só { $targets_2 }
    } em uma fileira. Deixe dois comprimentos de carta entre vizinhas e guarde as outras para lançar.
    .title = Alvos de { $second }
target-guide-hit = Veja um exemplo. { $first } lança uma carta nos alvos de { $second }. Ela para sobre um deles e o captura.
    .title = Lance uma carta
target-guide-four = { $second } recolhe a carta lançada e o alvo, para lançar depois. { $first } lança de novo e acerta o encontro de quatro alvos: captura os quatro.
    .title = Acertou, lança de novo
target-guide-miss = Esta carta não caiu em nenhum alvo, então { $second } a recolhe e é quem lança. Capture todos os alvos para vencer e marque um ponto por alvo seu que restar.
    .title = Errou, passa a vez
target-guide-speed = Não há turnos. A carta que para sobre um alvo o captura: grite quantos você já tem. Vence quem capturar todos primeiro.
    .title = Os dois lançam juntos
target-guide-litter = Ninguém recolhe nada, e carta lançada não protege alvo. Só quando ficar sem cartas, recolha dez do chão.
    .title = Deixe as cartas onde caírem
target-guide-start = A tela tem os mesmos alvos que o chão. Quando um for atingido, toque nele. A tela marca o placar e sugere um handicap após duas partidas.
    .title = Deixe o celular ao lado
