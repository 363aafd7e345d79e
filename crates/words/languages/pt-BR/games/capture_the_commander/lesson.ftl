commander-chapter-storm = Invada a pirâmide
commander-lesson-pyramids = Cada jogador tem treze cartas que ninguém viu. A do fundo é o Comandante. Capture o do oponente para vencer.
commander-lesson-attack = Os números no verso são só lugares, chamados postos. As cartas lutam duas a duas, e a maior vence. Escolha o posto 1 do oponente e, para atacá-lo, o seu posto 1.
    .wrong = Isso também vale, mas por enquanto ataque o posto 1 do rival com seu posto 1.
    .done = Seu rei venceu e virou para baixo de novo. Lembre-se de onde ele está! Depois, o posto 3 do rival, um 8, venceu seu posto 2.
commander-lesson-remember = O posto 5 do rival ficou semicoberto e já pode ser atacado. Use seu rei. Onde ele estava? (Contra bots, o botão Colinha identifica as cartas que você já viu.)
    .wrong = Seu rei está no posto 1. Ataque com ele o posto 5 do rival.
    .done = O rei vence de novo. Não é preciso limpar a fileira toda: basta um caminho até o Comandante.
commander-lesson-dig = Carta semicoberta não ataca; só a descoberta. Continue avançando: o posto 8 do rival está exposto.
    .wrong = Siga o caminho: ataque o posto 8 do rival com o rei do seu posto 1.
    .done = O 8 do rival atacou seu posto 3 e deu de cara com um 9. Quem ataca também pode perder.
commander-lesson-shield = Uma carta ainda barra o caminho. Tome o posto 11 do rival.
    .wrong = Ataque o posto 11 do rival com o rei do seu posto 1.
commander-lesson-strike = O Comandante rival está semicoberto. Ataque!
    .wrong = Ataque o Comandante com sua melhor carta, o rei do posto 1.
    .done = Você venceu. Só um ás poderia derrotar seu rei.

commander-chapter-tie = Desempate
commander-lesson-unseen = Seu posto 2 já venceu duas vezes: é um ás. Agora teste uma carta não vista. Ataque o posto 2 do rival com seu posto 3.
    .wrong = Por enquanto, ataque o posto 2 do rival com seu posto 3.
    .done = Dois noves: empate.
commander-lesson-pick = No empate, cada lado escolhe em segredo uma carta ao lado, na frente ou atrás da que empatou. Escolha a que você sabe ser a mais alta.
    .wrong = Ninguém viu essa carta. Seu posto 2 é um ás.
    .done = Seu ás vence, e quem perde entrega todas as cartas que mostrou: duas de uma vez.

commander-coach-count = Quando um dos lados não tem carta vizinha para escolher, a pirâmide maior vence o empate.
commander-coach-tie = No empate, os dois lados escolhem em segredo uma carta vizinha. Quem perde entrega todas as cartas que mostrou.
commander-coach-reveal = A carta vencedora vira para baixo de novo, e o histórico não guarda os valores. Decore as cartas altas dos dois lados ou ative a colinha.
commander-coach-capture = Uma brecha expõe as cartas de trás. As semicobertas podem ser atacadas, mas só as descobertas atacam.
commander-coach-fall = Quem tem o Comandante capturado está fora, não importa quantas cartas ainda tenha.

commander-puzzle-best = Lembre-se das cartas já mostradas e ache a melhor jogada.
