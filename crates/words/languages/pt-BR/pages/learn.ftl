learn-offer = Primeira vez?
    .accept = Lição
    .decline = Dispensar a lição
learn-coach = Treinador
    .welcome = Sou seu treinador e vou explicar cada novidade que aparecer. Se travar, peça uma dica.
    .next = Próxima
    .dismiss = Dispensar o treinador

learn-follow = Siga o contorno contínuo.
learn-next = Avançar
learn-well-done = Muito bem.
learn-new-position = Nova posição. { $step }
learn-chapters = Capítulos
learn-chapter = { $number }. { $title }
learn-step = Passo { $number } de { $count }
learn-finished = Concluído
learn-show-me = Mostrar
learn-next-chapter = Próximo capítulo
learn-first-game = Jogar a primeira partida
    .now = Jogar uma partida agora
    .skip = Pular para a partida
learn-not-opened = Não foi possível abrir esta lição
learn-no-lesson = este jogo não tem lição, mas a página de regras o explica

learn-play = Jogar
learn-print = Imprimir
