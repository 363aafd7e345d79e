companion-title = Com cartas de verdade
companion-not-opened = O assistente não abriu
companion-not-resumed = Não foi possível retomar sua última partida. { $reason }
companion-unkept = Este navegador não está salvando, então a partida e o placar só duram enquanto esta aba estiver aberta.

companion-who = Quem vai jogar?
    .order = Dê os nomes em sentido horário.
companion-same-names = cada jogador precisa de um nome diferente, pois os resultados são guardados por nome
companion-deal = Cartas
    .shuffled = Eu embaralho
    .numbered = Distribuição numerada
    .daily = Jogo do dia
companion-guided = Mostrar como preparar e jogar
companion-accept = Usar
companion-start = Iniciar

companion-less = Menos um para { $name }
companion-more = Mais um para { $name }
companion-out = Fora
companion-series-wins = Venceu { $count }
companion-undo = Desfazer
companion-rulings = Posso…?
companion-editor = O que você faria?
companion-menu = Menu
companion-guide = Como preparar
companion-flat = Virar cada lado para seu jogador
companion-new = Nova partida
companion-end = Encerrar partida
    .won = { $name } venceu
    .drawn = Deu empate
    .lost = As cartas venceram

companion-again = Jogar de novo
    .suggested = Jogar assim
companion-series = Esta série
companion-scores = Placar geral
    .about = Os resultados ficam neste navegador, por nome. Eles vão junto na exportação, que se importa em Estatísticas.
companion-column =
    .name = Nome
    .won = Venceu
    .played = Jogou
    .points = Pontos
companion-forget = Zerar o placar
    .question = Apagar todos os resultados de { $title } com cartas de verdade?
    .yes = Apagar
companion-imported =
    { $count ->
        [1] Foi adicionado { $count } resultado
       *[other] Foram adicionados { $count } resultados
    } com cartas de verdade.
companion-bad-results = os resultados com cartas de verdade deste arquivo estão corrompidos
