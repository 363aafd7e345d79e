companion-title = Avec de vraies cartes
companion-not-opened = L’assistant ne s’est pas ouvert
companion-not-resumed = Impossible de reprendre votre dernière partie. { $reason }
companion-unkept = Ce navigateur n’enregistre rien : la partie et les scores disparaîtront avec cet onglet.

companion-who = Qui joue ?
    .order = Dans le sens des aiguilles d’une montre.
companion-same-names = chaque joueur doit avoir son propre nom, car les résultats sont rangés par nom
companion-deal = Cartes
    .shuffled = Je mélange
    .numbered = Donne numérotée
    .daily = Donne du jour
companion-guided = Montrer la mise en place et le jeu
companion-accept = Valider
companion-start = Jouer

companion-less = Un de moins pour { $name }
companion-more = Un de plus pour { $name }
companion-out = Hors jeu
companion-series-wins = { $count } vict.
companion-undo = Défaire
companion-rulings = Puis-je… ?
companion-editor = Que feriez-vous ?
companion-menu = Menu
companion-guide = Mise en place
companion-flat = Tourner chaque côté vers son joueur
companion-new = Nouvelle partie
companion-end = Finir la partie
    .won = { $name } a gagné
    .drawn = Partie nulle
    .lost = Les cartes ont gagné

companion-again = Rejouer
    .suggested = Jouer ainsi
companion-series = Cette série
companion-scores = Score cumulé
    .about = Les résultats sont gardés par nom dans ce navigateur. Ils font partie de l’export, et s’importent dans Statistiques.
companion-column =
    .name = Nom
    .won = Vict.
    .played = Parties
    .points = Points
companion-forget = Effacer le score
    .question = Effacer tous les résultats du jeu { $title } avec de vraies cartes ?
    .yes = Effacer
companion-imported =
    { $count ->
        [one] { $count } résultat avec de vraies cartes ajouté.
       *[other] { $count } résultats avec de vraies cartes ajoutés.
    }
companion-bad-results = dans ce fichier, les résultats avec de vraies cartes sont endommagés
