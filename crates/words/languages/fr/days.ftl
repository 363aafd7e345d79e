days-only = seule une partie par correspondance a des consignes et des notifications
days-kind-order = une consigne de ce jeu
days-not-a-push-service = cette adresse n’est pas celle du service de notification d’un navigateur
days-bad-push-keys = un abonnement demande les clés p256dh et auth, telles que le navigateur les a données

days-notice-start = Votre partie avec { $others } peut commencer.
days-notice-move = À vous de jouer contre { $others }.
days-notice-reminder =
    Il vous reste { $hours } { $hours ->
        [one] heure
       *[other] heures
    } pour jouer contre { $others }.
days-notice-take-back = Une demande de reprise de coup vous attend dans votre partie avec { $others }.
days-notice-rematch = Une revanche avec { $others } attend votre réponse.
days-notice-won = Vous avez gagné votre partie contre { $others }.
days-notice-over = Votre partie avec { $others } est finie.
