twelve-guide-decks = Vocês precisam de dois baralhos, um para { $first } e outro para { $second }. Tirem os curingas. Os baralhos nunca se misturam.
    .title = Dois baralhos, sem curingas
twelve-guide-men =
    Separe seus valetes, damas e reis. { $men ->
        [12] Abra os doze ao seu lado.
       *[other] Abra { $men } deles ao seu lado e guarde os outros.
    } São seus soldados, e nunca são jogados. Se perder todos, você perde a partida.
    .title = Posicione os soldados
twelve-guide-pile = Suas outras 40 cartas são os ases e as cartas de 2 a 10. Embaralhe e deixe viradas para baixo: é seu monte de ataque.
    .title = Embaralhe o resto
twelve-guide-hand = Cada um compra cinco cartas e não mostra a ninguém. Deixem espaço no meio para as cartas que vão jogar: a pilha de combate de cada um.
    .title = Compre cinco
twelve-guide-open = Veja um exemplo. { $first } começa: compra a sexta carta e joga uma, aberta. A primeira carta da partida pode ser qualquer uma.
    .title = Compre uma, jogue uma
twelve-guide-answer = { $second } compra e tem de responder a 7H com um 7, copas ou um ás. 7D serve. Depois { $first } responde a essa, e assim por diante.
    .title = Siga o valor ou o naipe
twelve-guide-ace = Mais tarde, { $first } não tem 3 nem paus para responder a 3C. Mas o ás responde a tudo. Depois dele, compre de novo e jogue a carta que quiser.
    .title = O ás serve para tudo
twelve-guide-twin = Depois do ás, { $first } joga 10H, e { $second } tem o outro 10H: a gêmea. Jogá-la mata um soldado de { $first }. Você também perde um se não tiver o que jogar.
    .title = A carta igual mata
twelve-guide-fall = { $first } vira um soldado para baixo, põe a mão e a pilha de combate sob o monte de ataque e compra cinco. A vez é de { $first }: compra a sexta e responde a 10H.
    .title = Cai um soldado
twelve-guide-start = A tela diz quem começa. Joguem sem ela até cair um soldado. Aí toque em “Perdi um soldado” do seu lado, e ela diz o que fazer.
    .title = Ponha o celular no meio
