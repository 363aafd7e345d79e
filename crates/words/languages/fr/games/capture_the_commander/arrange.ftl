commander-arrange-pyramid = Pyramide
    .note = Videz les cases perdues, et indiquez les cartes déjà montrées.
commander-arrange-secret = Vue par son seul joueur
commander-arrange-captured = Cartes capturées
    .note = Celles dont vous vous souvenez. Elles changent les probabilités.
commander-arrange-leaderless = le joueur { $number } a des cartes mais pas de Commandant, or une pyramide disparaît avec son Commandant
commander-arrange-few-gaps = chaque carte capturée laisse une case vide, et les pyramides en ont { $gaps }
