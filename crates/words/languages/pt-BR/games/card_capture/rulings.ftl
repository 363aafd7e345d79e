capture-ruling-capture = Como capturo um inimigo?
    .words = pegar, bater, somar, soma
capture-ruling-suits = Posso capturar com naipes diferentes?
    .words = outro, cor, combinar, misturar
capture-ruling-more = Posso gastar mais do que preciso?
    .words = exato, acima, sobrar, igual, demais
capture-ruling-two = Posso capturar dois inimigos na mesma rodada?
    .words = vários, de novo, segundo, duas vezes
capture-ruling-any = Posso capturar um inimigo em qualquer posição?
    .words = frente, trás, ordem, primeiro
capture-ruling-must = É obrigatório capturar, se eu puder?
    .words = escolher, recusar
capture-ruling-pass = Posso passar, sem fazer nada?
    .words = travado, travei, não consigo, esperar
capture-ruling-values = Quanto valem o valete, a dama, o rei e o ás?
    .words = valor, vale, pontos, figuras, alta, baixa
capture-ruling-joker = Quanto vale o curinga?
    .words = copiar, valor
capture-ruling-joker-alone = O curinga captura sem nenhuma carta do naipe?
    .words = sozinho, só, apenas
capture-ruling-jokers = Os dois curingas podem copiar a mesma carta?
    .words = duas vezes
capture-ruling-keep-copied = Posso ficar com a carta que o curinga copia?
    .words = gastar, guardar
capture-ruling-yield = O que acontece quando eu cedo?
    .words = ceder, não consigo capturar, entregar, capturada
capture-ruling-sacrifice = Como enterro um inimigo?
    .words = sacrificar, fundo, embaixo
capture-ruling-sacrifice-high = Posso sacrificar uma carta alta?
    .words = valete, dama, rei, ás, figura
capture-ruling-sacrifice-joker = Posso sacrificar ou ceder um curinga?
    .words = entregar
capture-ruling-keep = Posso guardar cartas para a próxima rodada?
    .words = descartar, segurar, mão, ficar, manter
capture-ruling-look = Posso olhar meu descarte?
    .words = contar, procurar, lixo, saíram
capture-ruling-deck = E se meu monte acabar?
    .words = embaralhar, comprar, poucas
capture-ruling-late-row = A fileira ainda avança com o monte inimigo vazio?
    .words = andar, deslizar, mover, buraco, espaço
capture-ruling-end = Quando eu venço ou perco?
    .words = fim, termina, final
capture-ruling-start = Como o jogo começa?
    .words = quem, preparar, montar
capture-ruling-tie = Basta empatar para capturar?
    .words = mesmo valor

capture-ruling-synonyms =
    capturar, capturo, captura, pegar, matar, comer, derrotar
    ceder, cedo, cede, render, entregar
    sacrificar, sacrifico, sacrifício
    gastar, pagar, usar
    descartar, descarte, jogar fora
