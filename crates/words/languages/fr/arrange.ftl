arrange-turn = À qui de jouer
arrange-hand = Main
arrange-field =
    { $seat-is ->
        [none] « { $label } »
       *[other] « { $label } » du joueur { $seat }
    }

arrange-unavailable = ce jeu ne permet pas de créer une position avec ces règles
arrange-kind-field = un élément d’une position de ce jeu
arrange-kind-value = une valeur pour { $field }
arrange-kind-mark = une carte ou une marque
arrange-given-twice = « place { $key } » figure deux fois
arrange-too-many = il n’y a de place que pour { $most } dans { $field }
arrange-not-here = { $card } ne peut jamais être dans { $field }
arrange-wrong-mark = { $card } ne peut pas porter la marque « { $mark } »
arrange-card-twice =
    { $copies ->
        [1] { $card } figure deux fois, et son paquet n’en a qu’un exemplaire
       *[other] { $card } figure trop souvent : son paquet n’en a que { $copies }
    }
arrange-needs-shuffle = une ligne « shuffle { $pile }: » doit suivre la position, ou il faut un en-tête « deal: »
arrange-spare-shuffle = cette position ne laisse rien à mélanger pour « shuffle { $pile }: »

arrange-over = il reste moins de deux joueurs en lice : la partie est déjà finie
arrange-turn-out = le joueur { $number } est hors jeu : ce ne peut pas être son tour
