target-practice-level-1 = Lança tão de leve que as cartas nem chegam.
target-practice-level-2 = Lança com todo o estilo, e bem para a direita.
target-practice-level-3 = Não sabe a força que tem e lança longe demais.
target-practice-level-4 = Mira uma carta por vez e puxa para a esquerda.
target-practice-level-5 = Busca a maior captura, mas mira um pouco curto.
target-practice-level-6 = Planeja cada lançamento, até o último alvo.
