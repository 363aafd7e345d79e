board-goal = But
board-hint = Indice : { $reason }
board-to-move = À { $names } de jouer.
board-sure = Vous confirmez ?
board-next-step = Étape suivante
board-risky = Risqué :
board-continue = Continuer
board-play-hint = Jouer ce coup
board-more = Plus
board-less = Moins
board-choose = Choisissez une action

board-has-turn = a la main
board-out =
    { $why ->
        [resigned] Abandon
        [time] Temps écoulé
        [left] Départ
        [removed] Exclusion
       *[rules] Hors jeu
    }

board-facts = { $facts-commas }
board-face-down = face cachée
board-recalled = déjà vue : { $card }
board-zone = { $zone }, { card-count }
    .browse = Consulter : { $zone }, { card-count }
board-top-first = La carte du dessus vient en premier.
board-zones =
    .hand = Main
    .deck = Pioche
    .discard = Défausse
    .graveyard = Cimetière
    .creatures = Créatures
    .gems = Gemmes
    .men = Soldats
    .attack = Attaque
    .combat = Combat
