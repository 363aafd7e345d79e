superjack-ruling-costs = Quanto custa cada criatura?
    .words = valete, dama, rei, custo, preço, força, poder, resistência
superjack-ruling-new-attack = Uma criatura pode atacar no turno em que é invocada?
    .words = nova, sem treino, imediatamente, na hora, enjoo, enjoada
superjack-ruling-new-block = Uma criatura nova pode bloquear?
    .words = sem treino, recém-invocada, acabou de entrar, enjoo
superjack-ruling-tapped-block = Uma criatura virada pode bloquear?
    .words = atacou, de lado, deitada
superjack-ruling-gang = Duas criaturas podem bloquear um atacante?
    .words = várias, juntas, duplo, ordem, dividir dano
superjack-ruling-block-two = Uma criatura pode bloquear um segundo atacante?
    .words = única, sozinha
superjack-ruling-block-taps = Bloquear vira a criatura?
    .words = de lado, deitar
superjack-ruling-attack-creature = Posso atacar uma criatura, ou dois jogadores de uma vez?
    .words = alvo, escolher, dividir, direto, diretamente
superjack-ruling-damage = Como o dano de combate é causado?
    .words = luta, morre, matar, sem bloqueio
superjack-ruling-heals = O dano fica na criatura?
    .words = curar, ferida, machucada, recuperar, próximo turno
superjack-ruling-blocker-gone = Meu ataque passa se o bloqueador for removido?
    .words = saiu, morto, morreu, destruído
superjack-ruling-attack-twice = Posso atacar duas vezes no turno?
    .words = de novo, segundo combate
superjack-ruling-two-gems = Posso baixar duas gemas no mesmo turno?
    .words = jogar, descer, segunda, extra, limite
superjack-ruling-new-gem = Posso usar uma gema no turno em que a baixei?
    .words = nova, joguei, imediatamente, na hora
superjack-ruling-colours = Posso pagar com gemas da outra cor?
    .words = misturar, vermelha, preta, naipe, invocar
superjack-ruling-gem-worth = Uma gema mais alta vale mais energia?
    .words = número, valor, maior, sete
superjack-ruling-charge = O que é Investida Real?
    .words = consecutivas, seguidas, sequência, ímpeto
superjack-ruling-block-charge = Um rei pode bloquear uma dama em investida?
    .words = valor, diferente, Investida Real
superjack-ruling-when = Posso fazer ações rápidas no turno do oponente?
    .words = instantânea, qualquer hora, momento, vez, defender, Bola de Fogo, par
superjack-ruling-tapped-gem = Posso sacrificar uma gema virada, ou uma da mão?
    .words = usada, gasta
superjack-ruling-fireball = O que a Bola de Fogo faz?
    .words = 2, 3, sacrificar, queimar, em mim
superjack-ruling-mine = Para que serve minerar?
    .words = 4, 5, sacrificar, energia, guardar, mina, mineração
superjack-ruling-draw = Como compro uma carta extra?
    .words = 6, 7, sacrificar, mais, puxar
superjack-ruling-straights = O que uma sequência faz?
    .words = seguida, escada, combo
superjack-ruling-heal = Posso curar acima de 20?
    .words = vida, máximo, teto, três
superjack-ruling-revive = Posso trazer uma criatura de volta do cemitério?
    .words = reanimar, reviver, ressuscitar, morta, cinco
superjack-ruling-steal = Posso roubar uma criatura?
    .words = pegar, tomar, controle, seis
superjack-ruling-pair = O que um par faz?
    .words = equipar, buff, buffar, anexar, bônus, cor, oponente
superjack-ruling-pairs = Uma criatura pode ter três pares?
    .words = quadra, limite, máximo
superjack-ruling-stack = Posso empilhar valetes vermelhos com pretos?
    .words = cor, juntar, combinar, fundir, desempilhar, separar
superjack-ruling-new-stack = Uma pilha pode atacar se recebeu dois valetes no turno?
    .words = esperar, nova, imediatamente
superjack-ruling-trample = O que o Superjack faz?
    .words = atropelar, excesso, dano extra, sobra, quatro valetes
superjack-ruling-royal = O que é o Sacrifício Real?
    .words = destruir, valete, dama, rei
superjack-ruling-ace = O que o ás pode fazer?
    .words = magia, destruir gema, grátis
superjack-ruling-counter = O ás pode anular uma Bola de Fogo ou um rei?
    .words = cancelar, impedir, counter, counterar
superjack-ruling-respond = Posso responder a uma Bola de Fogo e salvar minha criatura?
    .words = resposta, reagir, mágica, ordem
superjack-ruling-empty-deck = Perco quando meu monte acaba?
    .words = embaralhar, deck, grimório, millar
superjack-ruling-hand-limit = Há limite de cartas na mão?
    .words = tamanho, máximo, descartar
superjack-ruling-first = Quem começa compra carta?
    .words = primeiro turno, quem
superjack-ruling-mulligan = Posso trocar uma mão inicial ruim?
    .words = mulligan, mulligar, comprar de novo, sem gemas, zica
superjack-ruling-eights = Os 8, 9 e 10 são usados?
    .words = 8, 9, 10, curingas, baralho, dividir, tirar
superjack-ruling-win = Como eu venço?
    .words = objetivo, fim, fora, perder
superjack-ruling-graveyard = Posso olhar um cemitério?
    .words = descarte, mortas
superjack-ruling-start = Quem começa?
    .words = pedra, papel, tesoura, jokenpô, joquempô
superjack-ruling-tie = A partida pode terminar empatada?
    .words = empate, para sempre, infinita

superjack-ruling-synonyms =
    gema, mana, terreno, energia
    criatura, monstro, bicho, lacaio
    invocar, invoco, invocada, conjurar, castar, sumonar
    bloquear, bloqueio, bloqueia, bloqueador, blocar, defender
    atacar, ataque, ataco, ataca, atacante, bater
    vida, pv, hp
    virar, vira, virada, virado, de lado, tapar
    sequência, seguida, escada
    sacrificar, sacrifico, sacrifício
    cemitério, descarte, grave
    mágica, magia, feitiço
