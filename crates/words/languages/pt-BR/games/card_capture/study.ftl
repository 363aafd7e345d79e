card-capture-study-captures = capturas
    .about = Cartas inimigas capturadas.
card-capture-study-high-captures = capturas altas
    .about = Valetes, damas, reis e ases capturados; para vencer, são precisos os dezesseis.
card-capture-study-jokers-spent = curingas gastos
    .about = Curingas gastos em capturas.
card-capture-study-yields = cartas cedidas
    .about = Rodadas em que uma carta da mão saiu do jogo com o inimigo da posição 1.
card-capture-study-sacrifices = sacrifícios
    .about = Rodadas em que duas cartas foram entregues para enterrar um inimigo.
card-capture-study-cards-discarded = cartas descartadas
    .about = Cartas dispensadas nas fases de descarte.
card-capture-study-reshuffles = reembaralhamentos
    .about = Vezes em que o descarte virou o monte.

card-capture-study-high-enemies = inimigos altos
    .about = Valetes, damas, reis e ases na primeira fileira.
card-capture-study-matching-cards = cartas do naipe certo
    .about = Cartas da primeira mão com o naipe de um inimigo da primeira fileira.

card-capture-study-move-discards = descartes
    .about = Dispensar qualquer carta na fase de descarte.
card-capture-study-move-captures-with-a-joker = capturas com curinga
    .about = Gastar um curinga em uma captura.
card-capture-study-move-yields = cartas cedidas
    .about = Entregar uma carta junto com o inimigo da posição 1.
card-capture-study-move-sacrifices = sacrifícios
    .about = Entregar duas cartas para enterrar um inimigo.

card-capture-study-cleared = inimigo eliminado
card-capture-study-lost-high = carta alta perdida
card-capture-study-out-of-cards = sem cartas
card-capture-study-stuck = sem jogada
