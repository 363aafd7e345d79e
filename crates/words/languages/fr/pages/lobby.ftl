lobby-title = Trouver un adversaire
lobby-quick = Quelqu’un de votre niveau, avec { $minutes } minutes chacun :
lobby-offer-own = Proposer votre partie
lobby-waiting =
    On attend encore { $count } { $count ->
        [one] joueur
       *[other] joueurs
    } pour { $game }…
lobby-play-bot = Affronter un bot en attendant
lobby-play = Jouer
lobby-play-against = Affronter { $name }
lobby-seats-taken = Joueurs : { $taken } sur { $seats }
lobby-empty = Personne n’attend pour l’instant. Proposez une partie, et jouez contre un bot jusqu’à ce que quelqu’un arrive.
lobby-pages = Pages des offres
lobby-being-played = En cours
lobby-watch = Voir
lobby-failed = Impossible d’afficher le salon
lobby-still-looking = La recherche d’un adversaire continue.
lobby-stop-looking = Stop

lobby-offer = Proposer une partie
lobby-offer-send = Proposer
lobby-players = Joueurs
lobby-clock = Pendule
lobby-near = Proche de ma cote
lobby-near-about = La recherche s’élargit avec l’attente.
