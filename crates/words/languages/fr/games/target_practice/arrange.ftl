target-arrange-targets = Cibles
    .note = Vues du lanceur. Videz les emplacements des cibles capturées.
target-arrange-cards = Cartes à lancer
target-arrange-cleared = le joueur { $number } n’a plus de cible : la partie est déjà finie
target-arrange-too-many = cela fait { $count } cartes avec les cibles, et le jeu n’en a que { $most }
target-arrange-no-card = c’est au joueur { $number } de jouer, mais il n’a pas de carte à lancer
