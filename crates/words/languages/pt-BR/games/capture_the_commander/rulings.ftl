commander-ruling-half-target = Posso atacar uma carta semicoberta?
    .words = meio coberta, metade, parcialmente, alvo
commander-ruling-half-attacker = Uma carta minha semicoberta pode atacar?
    .words = meio coberta, metade, parcialmente, atacante
commander-ruling-covered = Posso atacar uma carta totalmente coberta?
    .words = atrás, trás, fundo, bloqueada
commander-ruling-covering = Qual carta cobre qual?
    .words = descoberta, sobreposta, montar, arrumar, pirâmide, postos
commander-ruling-look = Posso olhar minhas próprias cartas?
    .words = saber, virada para baixo, fechada
commander-ruling-aces = O ás é maior que o rei?
    .words = alto, baixo, menor, valor, vale
commander-ruling-suits = O naipe importa?
    .words = cor, trunfo, manilha, espadas, copas, ouros, paus
commander-ruling-attacker-loses = Perco minha carta se atacar uma maior?
    .words = atacante, menor, falhar
commander-ruling-winner = A carta maior fica virada para cima?
    .words = virar, desvirar, aberta, lembrar
commander-ruling-pass = Posso passar ou atacar duas vezes?
    .words = de novo, vez, turno, esperar
commander-ruling-tie = O que acontece no empate?
    .words = mesmo valor, guerra, empatou, valete, dama, rei, ás
commander-ruling-adjacent = Quais cartas posso escolher no empate?
    .words = vizinha, adjacente, lado, diagonal
commander-ruling-pick-covered = No empate, posso escolher uma carta coberta ou meu Comandante?
    .words = atrás, trás
commander-ruling-tie-again = E se as escolhidas empatarem de novo?
    .words = segundo, duas vezes, duplo, novamente
commander-ruling-no-pick = E se alguém não tiver carta para escolher no empate?
    .words = nenhuma, sozinha, isolada, acabou, contar
commander-ruling-commander-attacks = Meu Comandante pode atacar, depois de descoberto?
    .words = última carta, lutar
commander-ruling-anyone = Com três ou quatro jogadores, posso atacar qualquer um?
    .words = quem, esquerda, direita
commander-ruling-out = O que acontece quando um Comandante é capturado?
    .words = fora, perder, fim, eliminado, morre
commander-ruling-start = Quem começa?
    .words = primeiro turno, primeira vez
commander-ruling-win = Quem vence, e como?
    .words = objetivo, meta
commander-ruling-swap = Posso trocar ou mover minhas cartas?
    .words = mudar de lugar, reorganizar, mexer, inverter

commander-ruling-synonyms =
    comandante, general, chefe, chefão, líder
    atacar, ataque, ataca, ataco, batalha, luta, duelo, desafiar
    coberta, coberto, bloqueada, protegida, tampada
    descoberta, descoberto, livre, exposta
    vizinha, vizinho, adjacente
