twelve-ruling-answer = Quais cartas posso jogar?
    .words = responder, seguir, naipe, valor
twelve-ruling-colour = Posso responder com a mesma cor?
    .words = vermelha, preta, maior
twelve-ruling-pass = Posso passar, ou guardar minha única resposta?
    .words = obrigado, recusar, segurar, poupar
twelve-ruling-first = A primeira carta pode ser qualquer uma?
    .words = abrir, sair, saída
twelve-ruling-draw = Compro antes de jogar?
    .words = mão, tamanho, seis, pegar, puxar
twelve-ruling-ace = O que o ás faz?
    .words = curinga, turno extra, de novo
twelve-ruling-aces = Posso jogar um ás depois de outro ás?
    .words = dois, ases, vários, seguidos
twelve-ruling-twin = E se eu jogar exatamente a mesma carta?
    .words = matar um soldado, gêmea, exata
twelve-ruling-twin-ace = A gêmea mata depois de um ás?
    .words = mesma, curinga
twelve-ruling-stuck = O que faço quando não posso jogar, ou perco um soldado?
    .words = não consigo, travado, sem resposta, cai, morre, morto
twelve-ruling-shuffle = Embaralho depois de perder um soldado?
    .words = ordem, embaixo, fundo
twelve-ruling-whose-turn = De quem é a vez depois que um soldado cai?
    .words = próximo, turno, vários, seguidos, de novo
twelve-ruling-winner-keeps = Recolho minhas cartas quando o oponente perde um soldado?
    .words = ambos, mão nova, pegar
twelve-ruling-empty = E se meu monte de ataque acabar?
    .words = baralho, comprar
twelve-ruling-men = Posso jogar valete, dama ou rei?
    .words = figuras, soldados
twelve-ruling-end = Quando a partida termina?
    .words = perder, fim, final
twelve-ruling-start = Quem começa?
    .words = primeiro turno, primeira vez
twelve-ruling-win = Quem vence, e como?
    .words = objetivo, meta
twelve-ruling-tie = A partida pode terminar empatada?
    .words = empate, para sempre, infinita

twelve-ruling-synonyms =
    soldado, homem, homens, boneco, vida
    gêmea, duplicata, cópia, repetida
    responder, respondo, resposta, rebater, seguir
