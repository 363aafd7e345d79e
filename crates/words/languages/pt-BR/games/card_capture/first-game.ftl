capture-guide-own =
    De um baralho, separe todos os 2, 3 e 4. { $jokers ->
        [0] Tire os curingas.
        [1] Junte um curinga e tire o outro.
       *[other] Junte os dois curingas.
    } Embaralhe essas cartas baixas: elas são seu monte.
    .title = Separe as cartas baixas
capture-guide-enemy = Embaralhe as outras 40 cartas, do 5 ao ás: elas são o monte inimigo. Deixe os dois montes fechados. Você vence ao eliminar todos os inimigos.
    .title = O resto é o inimigo
capture-guide-row = Abra quatro cartas do monte inimigo em uma fileira. A primeira fica na posição 1, e a última, na posição 4.
    .title = Abra quatro inimigos
capture-guide-high = Valetes, damas, reis e ases são as cartas altas. Só desta vez, ponha as que estiverem na fileira embaixo do monte inimigo, como KS aqui.
    .title = Devolva as cartas altas
capture-guide-refill = Veja um exemplo. A rodada começa com os inimigos avançando para a posição 1. Outros vêm do monte inimigo para completar quatro.
    .title = Complete a fileira
capture-guide-draw = Ponha no descarte as cartas que não quiser. Na primeira rodada, você ainda não tem nenhuma. Depois, compre do seu monte até ter quatro.
    .title = Descarte e compre
capture-guide-capture = Gaste cartas do mesmo naipe que somem o valor dele ou mais. 4S e 3S capturam 7S. Os três vão para seu descarte, e 7S agora é seu. Isso encerra a rodada.
    .title = Capture um inimigo
capture-guide-joker = Na rodada seguinte, o curinga vale sua melhor carta do naipe do inimigo: 4 + 2 + 4 captura 10H. O valete exige 11, a dama 12, o rei 13 e o ás 14.
    .title = O curinga copia uma carta
capture-guide-yield = Uma carta sua e o inimigo da posição 1 saem do jogo: aqui, 2C e 9D. Se um deles for valete, dama, rei ou ás, você perde.
    .title = Sem captura? Ceda…
capture-guide-sacrifice = Com KS na posição 1, ceder é perder. Em vez disso, duas cartas suas saem do jogo, e um inimigo qualquer vai para baixo do monte dele. Nunca entregue carta alta.
    .title = …ou sacrifique
capture-guide-start = A tela guia cada rodada e conta os inimigos. Na dúvida sobre uma soma, toque em “Posso capturar?”. Para outras regras, toque em “Posso…?”.
    .title = Agora com suas cartas
