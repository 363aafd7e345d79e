## A table's terms

online-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
online-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
online-standard-rules = Règles standard
online-no-clock = Sans pendule
online-clock-days = { $time } par coup
online-clock = { $time } chacun, plus { $increment } s par coup

## An invitation

online-invited-by =
    { $hosts-count ->
        [one] { $hosts } vous invite à jouer à
       *[other] { $hosts } vous invitent à jouer à
    }
online-your-name = Votre nom
online-take-seat = Prendre place
online-learn-first = Apprendre d’abord
online-just-watch = Regarder
online-seat-will-not-last = Ce navigateur ne peut rien enregistrer : vous perdrez votre place en fermant cet onglet.
online-link-cut = Ce lien est tronqué. Redemandez-le.
online-called-off = Cette invitation a été annulée.
online-game-over = Cette partie est finie.
online-full = Toutes les places sont prises.
online-link-brings-seat = Ce lien transfère votre place sur cet appareil.
online-play-here = Jouer sur cet appareil
online-playing-as = Vous jouez sous le nom { $name }
online-seat-kept = Ce navigateur garde sa place actuelle. Le lien n’a pas servi.
online-go-to-table = Aller à la table
online-link-failed = Ce lien ne fonctionne pas
online-link-unknown = sa table n’existe plus, ou il est mal saisi

## The waiting room

online-waiting-room = Salle d’attente
online-waiting-for =
    On attend encore { $count } { $count ->
        [one] joueur
       *[other] joueurs
    }
online-no-deal-yet = On distribue quand tout le monde a pris place.
online-waiting = En attente de joueurs.
online-show-invitation = Voir l’invitation
online-invite = Invitez vos amis
online-invite-about = Envoyez ce lien. La partie commence quand toutes les places sont prises.
online-seat = Place { $number }
online-seat-open = Place { $number } libre
online-seat-own = { $name } (vous)
online-seat-bot = Mettre un bot
online-not-here = Pas encore là
online-leave-ask = Partir avant le début ?
online-leave = Partir
online-leave-arranged = Ni gagnant ni perdant, et aucune cote ne change.
online-leave-invited = Si l’invitation vient de vous, son lien ne fonctionnera plus. Ni gagnant ni perdant.

## Reopening a seat

online-reopen-title = Libérer une place
online-reopen-why = Le lien est allé à la mauvaise personne, ou un ami a perdu sa place ? Vous pouvez la libérer jusqu’au premier coup.
online-reopen = Libérer
online-reopen-label = Libérer la place occupée par { $name }
online-reopen-ask = Libérer la place { $number } ?
online-reopen-about = { $name } la perdra, les cartes seront redistribuées, et l’invitation fonctionnera de nouveau.
online-reopen-yes = La libérer

## Passing a link on

online-link = Le lien
online-qr = Le lien en code QR
online-copy = Copier
online-copy-failed = Copiez-le à la main
online-share = Partager
online-private = Pour l’instant, seul cet ordinateur accède à votre Cardfray. Partagez-le, et tout appareil du même Wi-Fi le pourra.
online-share-network = Partager sur ce réseau
online-shared = Il ne fonctionne que sur votre réseau.
online-stop-sharing = Ne plus partager
online-tunnelled = Il fonctionne partout tant que votre tunnel tourne.
online-stop-tunnel = Ne plus utiliser le tunnel
online-tunnel = Des amis au loin ?
online-tunnel-install = Installez { $program }, l’outil gratuit de Cloudflare, et lancez :
online-tunnel-paste = Laissez-le tourner, et collez l’adresse qu’il affiche :
online-tunnel-address = L’adresse du tunnel
online-tunnel-use = Utiliser

## Other devices

online-move-device = Changer d’appareil
online-device-link =
    Ouvrez ce lien sur votre autre appareil. Il sert une fois, pendant { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }, et quiconque l’ouvre peut jouer à votre place.
online-link-expired = Le lien a expiré.
online-link-used = Le lien a servi.
online-new-link = Nouveau lien
online-devices =
    { $count ->
        [one] { $count } appareil ajouté par lien
       *[other] { $count } appareils ajoutés par lien
    }
online-sign-out = Déconnecter les autres
online-sign-out-ask = Déconnecter les autres appareils ?
online-sign-out-about = Seul ce navigateur pourra jouer à votre place, et aucun lien vers elle ne fonctionnera plus.
online-sign-out-yes = Déconnecter
online-signed-out = Vos autres appareils sont déconnectés.
online-watch-link = Lien spectateur
online-watch-about = Ce lien permet à quiconque de regarder, sans rien voir de secret.
online-seat-lost = Vous ne faites que regarder : cet appareil a été déconnecté, ou l’hôte a libéré sa place.
online-seat-unsaved = Ce navigateur ne peut rien enregistrer. Vous gardez votre place jusqu’à la fermeture de l’onglet.

## Who is here

online-presence = Qui est là
online-state =
    { $state ->
        [bot] bot
        [bot-standing-in] bot remplaçant
        [open] libre
        [away] hors ligne
       *[here] en ligne
    }
online-program = programme
online-won = { $count } vict.
online-watching =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
online-replaced = Un bot joue à votre place.
online-return = La reprendre
online-not-seated = { $name } n’a pas encore pris place.
online-away = { $name } n’est pas là.
online-forfeit-in = Forfait dans { $time }.
online-claim-in = Vous pourrez réclamer la victoire dans { $time }.
online-gone = { $name } fait attendre la table.
online-wait = Attendre
online-stop-waiting = Ne plus attendre
online-let-bot = Mettre un bot
online-play-on = Continuer sans attendre
online-claim = Réclamer la victoire
online-your-move = ● À vous · { $title }

## Chat

online-chat = Tchat
online-chat-unread =
    { $count ->
        [one] { $count } message non lu
       *[other] { $count } messages non lus
    }
online-chat-message = Message
online-chat-prompt = Votre message
online-chat-send = Envoyer
online-chat-mute = Couper le tchat
online-chat-off = L’organisateur a désactivé le tchat.
online-chat-author = { $name } :

## Requests that everyone must agree to

online-asks =
    { $name } demande { $wish ->
        [take_back] à reprendre un coup.
        [rematch] une revanche.
       *[same_deal] à rejouer cette donne.
    }
online-asked-and-left =
    { $name } a demandé { $wish ->
        [take_back] à reprendre un coup
        [rematch] une revanche
       *[same_deal] à rejouer cette donne
    }, mais a quitté la table.
online-you-asked =
    Vous avez demandé { $wish ->
        [take_back] à reprendre un coup.
        [rematch] une revanche.
       *[same_deal] à rejouer cette donne.
    }
online-you-agreed =
    { $name } a demandé { $wish ->
        [take_back] à reprendre un coup
        [rematch] une revanche
       *[same_deal] à rejouer cette donne
    }, et vous avez accepté.
online-declined =
    { $name } a refusé { $wish ->
        [take_back] que vous repreniez un coup.
        [rematch] la revanche.
       *[same_deal] de rejouer cette donne.
    }
online-withdrew =
    { $name } ne demande plus { $wish ->
        [take_back] à reprendre un coup.
        [rematch] de revanche.
       *[same_deal] à rejouer cette donne.
    }
online-request-ended =
    La demande de { $wish ->
        [take_back] reprise de coup
        [rematch] revanche
       *[same_deal] rejouer cette donne
    } a été refusée ou retirée.
online-awaiting = On attend { $names }.
online-left-can-agree = { $names } a quitté la table, mais peut encore accepter depuis sa liste de parties.
online-left-bots-play =
    { $names-count ->
        [one] { $names } a quitté la table : un bot prendra sa place.
       *[other] { $names } ont quitté la table : des bots prendront leur place.
    }
online-agree = Accepter
online-decline = Refuser
online-withdraw = Retirer
online-rematch-begun = La revanche a commencé.
online-go-to-rematch = Y aller
online-games-won = Victoires : { $scores }
online-score = { $name } { $count }
