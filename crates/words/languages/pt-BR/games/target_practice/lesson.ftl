target-lesson-throwing = Lance e capture
target-lesson-targets = Cada jogador tem dezoito alvos no chão. Acerte uma carta em cada alvo do oponente antes que ele acabe com os seus.
target-lesson-swipe = Tente lançar. Deslize sua carta para cima, rumo aos alvos: a direção é a mira, e quanto mais rápido, mais longe.
    .done = A carta captura todo alvo sobre o qual ficar, e isso vale outro lançamento. Errou, passa a vez.
target-lesson-scatter = Você também pode pressionar um ponto e soltar. Os lançamentos desviam: a oval pontilhada mostra onde o seu pode cair. Mire no espaço entre os alvos.
    .done = Mirando em um espaço, a carta que desvia tem mais o que acertar.
target-lesson-four = Uma carta pode pegar até quatro alvos. Toque em Avançar para ver um lançamento perfeito.
    .done = Quatro de uma vez. O oponente recolhe essas cartas para lançar depois, o que só importa se as dele acabarem.

target-lesson-finishing = Termine o serviço
target-lesson-stranded = Um alvo sozinho é o mais difícil de acertar, então tente não deixar nenhum isolado dos outros.
target-lesson-last = Aqui só resta um. Mire bem nele e veja como se sai.
    .done = Quem captura o último alvo vence e marca um ponto por alvo seu que restar.

target-coach-capture = A carta captura todo alvo sobre o qual ficar, e uma captura vale outro lançamento.
target-coach-miss = Errou, passa a vez. Mire no espaço entre os alvos, para acertar algum mesmo que a carta desvie.
target-coach-empty = Para lançar de novo, é preciso ter carta. Toda carta lançada contra você passa a ser sua.
target-coach-collect = Sem cartas, você recolhe dez do chão, o que leva três segundos.

target-puzzle-best = Ache a melhor mira. O que conta é onde você mira, e não onde a carta cairia.
