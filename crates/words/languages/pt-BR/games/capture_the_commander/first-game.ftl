commander-guide-jokers = Vocês precisam de um só baralho de 52 cartas. Guarde os curingas e embaralhe o resto.
    .title = Tire os curingas
commander-guide-deal =
    Dê as cartas fechadas. { $own_cards ->
        [seen] Você pode olhar as suas quando quiser.
       *[hidden] Ninguém olha, nem as próprias.
    } { $players ->
        [2] Guarde as outras 26 sem olhar.
        [3] Guarde as outras 13 sem olhar.
       *[other] É o baralho inteiro.
    } Cada um vai montar uma pirâmide voltada para o centro.
    .title = Treze para cada um
commander-guide-pyramid = Ponha uma carta perto de você: é seu Comandante. À frente, faça fileiras de duas, três, três e quatro, cada uma sobre a anterior. Perdeu o Comandante, está fora.
    .title = Monte sua pirâmide
commander-guide-covered = Uma carta cobre as que ficam sob ela. No início, só as de 1 a 4 estão descobertas. A tela numera suas cartas do mesmo jeito.
    .title = A frente fica descoberta
commander-guide-attack = Veja um exemplo. { $first } escolhe uma de suas cartas descobertas e, para atacar com ela, uma carta descoberta de { $second }.
    .title = Escolha duas cartas
commander-guide-reveal = O maior valor vence, seja qual for o naipe, e o ás é o maior. KH vence 4C, que sai do jogo. O rei é virado para baixo de novo: lembre-se dele!
    .title = Vire as duas
commander-guide-half = A carta 5 de { $second } ficou semicoberta. Pode ser atacada, mas só ataca quando a carta 2 também sair. A vez passa em sentido horário, vença quem vencer.
    .title = O caminho se abre
commander-guide-tie = { $second } ataca, e dois noves se enfrentam. Os dois ficam abertos. Cada um escolhe em segredo outra carta sua, vizinha do seu nove.
    .title = Um empate
commander-guide-settle = JC vence 6D, e { $second } perde as duas cartas que mostrou. O jogo segue assim até restar um só Comandante.
    .title = As escolhidas decidem
commander-guide-start = Cada um tem uma pirâmide na tela. Toque nas duas cartas da batalha, vire as de verdade e indique a maior. A tela mostra quais podem atacar em seguida.
    .title = Ponha o celular no meio
