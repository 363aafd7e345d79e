twelve-lesson-answering = Responda à carta
twelve-lesson-men = Estes valetes, damas e reis são seus doze soldados. O oponente também tem doze. Quem perder todos perde a partida.
twelve-lesson-opening = Cada um tem seu próprio baralho, o monte de ataque. A cada turno, você compra dele a sexta carta e joga uma. A primeira pode ser qualquer uma: jogue 7H.
    .wrong = Em uma partida de verdade, qualquer carta pode abrir. Por enquanto, jogue 7H.
    .done = O oponente respondeu com 7D, uma carta do mesmo valor.
twelve-lesson-rank-or-suit = Agora você tem de responder a 7D com o mesmo valor ou o mesmo naipe. Ache a carta que serve.
    .done = 3D é de ouros, como 7D. O oponente responde com outro 3.
twelve-lesson-ace = Você não tem 3 nem paus. Mas acabou de comprar um ás, e o ás responde a qualquer carta.
    .done = O ás também dá direito a outra jogada: você compra de novo.
twelve-lesson-after-ace = Depois de um ás, você pode jogar a carta que quiser. Tente 10H.
    .wrong = Isso também vale. Por enquanto, jogue 10H e veja o que acontece.
    .done = O oponente jogou a gêmea da sua carta: mesmo valor e mesmo naipe, do baralho dele. Isso mata um soldado seu.
twelve-lesson-regroup = Quando você perde um soldado, sua mão e as cartas jogadas vão para baixo do seu monte de ataque, e você compra uma nova mão. Depois é sua vez de responder.

twelve-lesson-attacking = Derrube os soldados rivais
twelve-lesson-twin = Nesta partida curta, cada lado tem dois soldados. O oponente jogou 4H. Você tem duas respostas, e uma delas mata.
    .wrong = Essa responde à carta, mas só a gêmea mata: mesmo valor e mesmo naipe.
    .done = Um a menos. O oponente comprou uma nova mão e teve de responder ao seu 4H.
twelve-lesson-no-answer = Também cai um soldado de quem fica sem resposta. Digamos que você saiba que o oponente não tem copas, nem 8, nem ás, mas tem um 3 e algumas de ouros. Vença a partida.
    .wrong = O oponente tem um 3 e algumas de ouros, e poderia responder a essa.
    .done = Sem resposta para 8H, cai o último soldado.
twelve-lesson-advice = Guarde os ases e naipes variados, para sempre ter resposta. E nada é reembaralhado: as cartas voltam na ordem em que foram para baixo, então decore o que puder.

twelve-coach-kill = A gêmea da carta a responder mata um soldado. Uma carta está a salvo disso enquanto a gêmea estiver entre as que o oponente já jogou.
twelve-coach-fall = Quem perde um soldado compra uma nova mão e joga em seguida. Se houver carta a responder e essa mão não servir, cai outro soldado.
twelve-coach-lead = Nesta mesa, quem perde um soldado não tem carta a responder: pode jogar qualquer uma, e nenhuma mata.
twelve-coach-ace = O ás responde a tudo e dá outra jogada, para você escolher a próxima carta a responder. Muitas vezes vale guardá-lo.
twelve-coach-play = Cada carta precisa ter o valor ou o naipe da última do oponente, ou ser um ás.
twelve-coach-regroup = Quando cai um soldado, as cartas desse jogador vão para baixo do monte de ataque, sem embaralhar, e voltam na mesma ordem.
twelve-coach-mix = Nesta mesa, as cartas de quem perde são embaralhadas antes de ir para baixo. Dá para saber quais voltam por último, mas não em que ordem.
twelve-coach-recycle = Quando um monte de ataque acaba, as cartas que esse jogador já jogou são viradas e compradas de novo, na mesma ordem.

twelve-puzzle-best = Restam poucos soldados. Qual é a melhor carta?
