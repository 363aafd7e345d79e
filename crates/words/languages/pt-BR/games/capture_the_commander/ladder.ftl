capture-the-commander-level-1 = Limpa suas fileiras em ordem e logo esquece as cartas.
capture-the-commander-level-2 = Adora uma briga, mas não tem plano para chegar ao Comandante.
capture-the-commander-level-3 = Parte para cima do seu Comandante e descuida do dela.
capture-the-commander-level-4 = Lembra de cada carta e sabe as chances exatas.
