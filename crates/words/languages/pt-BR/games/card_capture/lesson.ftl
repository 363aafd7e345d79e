capture-chapter-capture = Captura
capture-lesson-row = Estas quatro cartas são a fileira inimiga, e outras 36 esperam no monte inimigo. Elimine todas para vencer. Você começa só com os 2, 3, 4 e dois curingas.
capture-lesson-spend = Para capturar um inimigo, gaste cartas do mesmo naipe que somem o valor dele ou mais. Capture 7S com suas duas cartas de espadas.
    .wrong = Assim você perderia cartas. Escolha 7S e gaste 4S e 3S nele.
    .done = 7S e suas espadas foram para seu descarte. Depois da próxima embaralhada, 7S luta do seu lado.
capture-lesson-discard = A fileira avançou, e chegou um novo inimigo. A cada rodada você pode descartar e depois compra até ter quatro. Mire em 10H: guarde a carta de copas e descarte 3D.
    .wrong = Guarde 2H, que conta contra 10H, e descarte só 3D.
capture-lesson-joker = O curinga copia sua maior carta do naipe do inimigo, aqui 4H. Com suas duas de copas, dá 10. Capture 10H.
    .wrong = Vá em 10H, com 4H, 2H e o curinga.
    .done = As grandes capturas de agora pagam outras maiores depois.

capture-chapter-stuck = Quando não dá para capturar
capture-lesson-yield = Nada está ao alcance, então ceda: o inimigo da posição 1 sai do jogo, junto com uma carta sua. Entregue a mais fraca.
    .wrong = Ceda e entregue 2C. É a carta que menos vai fazer falta.
    .done = Perder uma carta fraca não é nenhuma tragédia: agora as boas voltam mais cedo.
capture-lesson-high = Valetes, damas, reis e ases são as cartas altas e valem de 11 a 14. Se uma delas sair do jogo, você perde. KS está na posição 1, então você não deve ceder.
capture-lesson-sacrifice = Em vez disso, sacrifique: entregue duas cartas suas para enterrar qualquer inimigo sob o monte dele. Sacrifique 2D e 3D para enterrar KS.
    .wrong = Ceder é perder, e o perigo é KS. Sacrifique suas duas cartas de ouros e enterre-o.
    .done = KS só volta bem no fim. Até lá, você já deve ter como capturá-lo.
capture-lesson-plan = Toda carta alta precisa ser capturada, mais cedo ou mais tarde. Reforce cada naipe e guarde algumas cartas baixas para emergências: as altas não podem ser sacrificadas.

capture-coach-capture = A carta capturada volta para você depois da próxima embaralhada. Você não pode olhar as pilhas, por isso o histórico não diz qual é.
capture-coach-yield = Cartas cedidas não voltam mais. Ceder uma carta fraca fortalece suas próximas mãos.
capture-coach-bury = O inimigo enterrado volta depois de todos os outros. Cada sacrifício custa duas cartas, então não dá para fazer isso sempre.
capture-coach-stay = Com o monte inimigo vazio, a fileira fica parada até você enterrar uma carta. Não dá para ceder com a posição 1 vazia, e sem jogada você perde.
capture-coach-return = No início, cada J, Q, K ou A da fileira vai para baixo do monte inimigo e volta por último. A substituta fica, seja alta ou não.
capture-coach-threat = Quando um valete, dama, rei ou ás entrar na fileira, comece a juntar esse naipe: com essa carta na posição 1, você não pode ceder.
capture-coach-joker = O curinga copia sua maior carta do naipe do inimigo, então vale mais ao lado de uma carta grande.
capture-coach-reshuffle = Quando seu monte acaba, o descarte vira o novo monte, com tudo o que você capturou.

capture-puzzle-goal = Ache a jogada que vence com qualquer compra.
capture-puzzle-deck = Seu monte tem { $cards }.
capture-puzzle-discards = Seu descarte tem { $cards }.
capture-puzzle-others =
    { card-count } de outros naipes{ $high ->
        [0] {""}
        [1] {" "}({ $high } alta)
       *[other] {" "}({ $high } altas)
    }
