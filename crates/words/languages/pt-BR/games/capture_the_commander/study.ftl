capture-the-commander-study-attacks-won = ataques vencidos
    .about = Batalhas que o assento iniciou e venceu.
capture-the-commander-study-defences-won = defesas vencidas
    .about = Batalhas que o assento venceu ao ser atacado.
capture-the-commander-study-ties = empates
    .about = Pares de mesmo valor mostrados nos ataques do próprio assento.
capture-the-commander-study-ties-won-on-numbers = empates vencidos na contagem
    .about = Empates vencidos porque um dos lados não tinha mais carta para escolher.
capture-the-commander-study-cards-captured = cartas capturadas
    .about = Cartas dos oponentes eliminadas nas batalhas do assento.
capture-the-commander-study-commander-showings = aparições do Comandante
    .about = Vezes em que o Comandante do assento foi revelado em batalha.

capture-the-commander-study-court-commanders = figuras como Comandante
    .about = Um valete, dama ou rei como Comandante.
capture-the-commander-study-low-commanders = Comandantes baixos
    .about = Um 2, 3 ou 4 como Comandante.
capture-the-commander-study-court-cards-in-front = figuras na frente
    .about = Valetes, damas e reis na fileira da frente.
capture-the-commander-study-court-cards-behind = figuras atrás
    .about = Valetes, damas e reis entre a fileira da frente e o Comandante.

capture-the-commander-study-move-attacks-on-half-covered-cards = ataques a cartas semicobertas
    .about = Atacar uma carta enquanto uma das duas à frente dela ainda está lá.
capture-the-commander-study-move-covered-picks = escolhas de cartas cobertas
    .about = Escolher uma carta totalmente coberta no empate.

capture-the-commander-study-fell-attacking = Comandante perdeu o próprio ataque
capture-the-commander-study-fell-in-tie = Comandante perdido em empate
capture-the-commander-study-fell-defending = Comandante atacado e capturado
