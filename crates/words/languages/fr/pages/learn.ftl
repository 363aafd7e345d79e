learn-offer = Vous débutez ?
    .accept = Leçon
    .decline = Non merci
learn-coach = Coach
    .welcome = Je suis votre coach, et j’expliquerai chaque nouveauté le moment venu. En cas de doute, demandez un indice.
    .next = Suivant
    .dismiss = Renvoyer le coach

learn-follow = Suivez le contour plein.
learn-next = Suivant
learn-well-done = Bien joué.
learn-new-position = Nouvelle position. { $step }
learn-chapters = Chapitres
learn-chapter = { $number }. { $title }
learn-step = Étape { $number } sur { $count }
learn-finished = Terminé
learn-show-me = Montrer
learn-next-chapter = Chapitre suivant
learn-first-game = Première partie
    .now = Jouer une première partie
    .skip = Passer à une partie
learn-not-opened = Impossible d’ouvrir cette leçon
learn-no-lesson = ce jeu n’a pas de leçon, mais sa page de règles l’explique

learn-play = Jouer
learn-print = Imprimer
