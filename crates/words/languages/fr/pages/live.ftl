live-sidebar = À propos de cette partie
live-menu = Journal et plus
live-part-failed = Un élément de la page est en panne, mais vous pouvez continuer.
live-not-opened = Impossible d’ouvrir cette table
live-closed = Cette table est fermée
live-log = Journal
live-usual-value = (standard : { $value })

live-stops = Quand me consulter
    .about = La table passe pour vous quand rien n’est en jeu.
    .always = À chaque occasion d’agir
    .end-step = En fin de tour adverse
    .fights = À chaque combat et à chaque sort
live-resign = Abandonner
    .question = Abandonner ?
    .warning = Vous perdrez cette partie.
live-out = Vous êtes hors jeu.
    .skip = Voir le résultat
    .finishing = Les bots finissent la partie…

live-undo = Défaire
live-hint = Indice
live-hint-cost =
    Après un indice, { $kind ->
        [stage] une victoire ne vaut qu’une étoile.
       *[daily] le résultat du jour indique « avec aide ».
    }
    .yes = Voir l’indice
live-thinking = Calcul…
live-no-hint = Pas d’indice cette fois. { $reason }
live-tutor = Tuteur
    .about = Vous prévient avant une gaffe. La partie compte comme jouée avec aide.
live-memory-empty = Rien à retenir pour l’instant.
live-memory-hidden-pile = Cette pile ne se consulte pas. L’Aide-mémoire, dans Réglages, liste ce que vous avez vu.
live-memory-on = Les cartes déjà vues gardent leur étiquette.
live-memory-off = Plus d’étiquettes : à vous de retenir.

advice-chance = Victoire : { $chance }
    .lost = Partie perdue
advice-options = Meilleurs coups
    .about = Chacun indique vos chances de gain après lui, d’après ce que vous savez.
advice-cost = Vos chances de gain passeraient de { $from } à { $to }.
advice-better = Mieux : { $move }
advice-tutor = Réfléchir encore ?
    .looking = Le tuteur examine votre coup…
    .move = Votre coup : { $move }
    .back = Le reprendre
    .better = Voir un meilleur coup
    .play = Jouer quand même
advice-lost = Cette donne est perdue.
    .back =
        Reculer de { $count } { $count ->
            [one] coup
           *[other] coups
        }
    .play-on = Continuer

live-pass = Passez à { $name }
    .label = Passez l’appareil à { $name }
    .take = Je suis { $name }
    .others = Les autres, ne regardez pas.
    .undo = Défaire mon coup

live-result = Résultat
live-called-off = Partie annulée
live-game-over = Partie terminée
live-others-draw = Les autres font nulle
live-draw = Partie nulle
live-you-win = Victoire !
live-wins = { $name } gagne
live-play-again = Rejouer
