commander-arrange-pyramid = Pirâmide
    .note = Esvazie os postos perdidos e indique as cartas que já foram mostradas.
commander-arrange-secret = Só o dono viu
commander-arrange-captured = Cartas capturadas
    .note = Todas de que você se lembrar. Elas mudam as chances.
commander-arrange-leaderless = o Jogador { $number } tem cartas, mas não tem Comandante, e a pirâmide sai junto com o Comandante
commander-arrange-few-gaps = cada carta capturada deixa um posto vazio, e as pirâmides têm { $gaps }
