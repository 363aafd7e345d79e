handout-not-loaded = isto não carregou, então confira a conexão e tente de novo

first-game = Como preparar e jogar
first-game-part =
    .setup = Preparação
    .round = Um exemplo
    .start = Sua partida
first-game-place = { $part } · { $number } de { $count }
first-game-skip = Pular
first-game-back = Voltar
first-game-next = Avançar
first-game-done = Começar a jogar
first-game-again = Tentar de novo
first-game-house = Na sua mesa, estas regras diferem do jogo padrão.
    .title = Suas regras da casa

rulings-title = Posso…?
rulings-field = Digite uma ou duas palavras
rulings-none = Nada com essas palavras. Tente outras ou veja estas perguntas.
rulings-count =
    { $count ->
        [1] { $count } resposta
       *[other] { $count } respostas
    }
rulings-answer =
    .yes = Sim
    .no = Não
rulings-source =
    .rulebook = Manual:
    .designer = Autor:
    .ruling = Nossa decisão:
rulings-side =
    .near = Você
    .far = Oponente
rulings-house = Uma regra da casa da sua mesa muda o que vem a seguir. { $setting }. { $about }
rulings-read = Ler nas regras
rulings-folds =
    .open = Abrir tudo
    .close = Fechar tudo

# Without its accent, ás is the article as. It is not ignored, so that an Ace can be found.
rulings-vocabulary =
    .endings = s es a o e as os am em ar er ir ou ei eu iu ado ada ados adas ido ida idos idas ando endo indo arem amos emos
    .ignored = o a os um uma uns umas eu me mim meu minha meus minhas voce vc seu sua seus suas ele ela eles elas dele dela se lhe de do da dos das em no na nos nas num numa ao aos com por pelo pela para pra pro e ou que oq como quando sao esta estao este esse essa isso ha posso pode podem podemos acontece faz faco fazer tenho tem tiver for ser gente permitido
    .fillers = as q quem qual quais onde porque carta cartas partida jogo jogador jogadores jogar jogo joga vai nao sem so qualquer algum alguma
    .synonyms =
        j, valete
        q, dama, rainha
        k, rei
        as, ases, az
        curinga, coringa, joker
        figura, carta de figura, realeza
        2, dois, duas, duplo, dupla, ambos, ambas
        3, três
        4, quatro
        5, cinco
        6, seis
        7, sete
        8, oito
        9, nove
        10, dez
        oponente, rival, adversário, adversária, outro jogador
        começar, começa, começo, iniciar, inicia, vai primeiro, joga primeiro, sai primeiro, lança primeiro, primeiro jogador, sai jogando
        vencer, vence, venço, venceu, vencedor, ganhar, ganha, ganho, ganhou, vitória, fim de jogo
        perder, perde, perco, perdi, perdeu, perdedor, derrota
        olhar, olho, ver, espiar, conferir
        passar, passo, pular
        obrigatório, obrigado, obrigada, tenho que, tenho de, tem que, sou obrigado
        vazio, vazia, acabar, acaba, acabou, acabam, acabaram, sem cartas, sem carta
        mesmo, mesma, igual, iguais, idêntica
        empate, empatar, empata, empatou, empatada
        valor, número
        embaralhar, embaralho, reembaralhar, misturar, traçar
        baralho, monte, deck, maço
        comprar, compro, puxar, cavar, pescar
        vários, várias, muitos, muitas, mais de um, mais de uma
        próprio, própria, mim mesmo, mim mesma
