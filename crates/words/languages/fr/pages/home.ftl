## Seats and the deal

home-seats = Places
home-players = Joueurs
home-seat = Place { $number }
    .name = Nom à la place { $number }
home-name = Nom
home-seat-here = Sur cet appareil
home-seat-invited = Ami, par lien
home-deal = Donne
home-deal-number = N° de donne
    .about = Un même numéro donne toujours les mêmes cartes.
    .random = Au hasard
home-winnable = Donne gagnable
    .about = Le bot difficile l’a gagnée sans tricher.
home-start = Jouer
    .busy = Distribution…
    .invite = Créer l’invitation

## Playing online

home-online = En ligne
    .more = Attente et places
home-clock = Pendule
    .about = Le temps de chacun pour toute la partie.
    .or-days = Un temps pour la partie, ou des jours par coup.
    .none = Sans
    .setting = { $minutes } min + { $seconds } s
home-patience = Attendre un absent
    .about = Passé ce délai, les autres peuvent réclamer la victoire.
home-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
home-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
home-seat-at-random = Places au hasard

## Rules and ratings

home-rules-usual = Nos règles habituelles. « D’origine » suit la règle de l’auteur à la lettre.
home-rules-dropped = Ces règles ne permettent pas { $changes } : retour au standard.
home-rated = Classé
    .about = Règles standard ou d’origine, places tirées au sort. Ni indice ni reprise, et un jour d’absence fait perdre.
home-other-rated = Abandonner votre autre partie classée ?
    .warning = Vous avez une partie classée en cours à { $game }. En lancer une autre vous la fait perdre.
    .yes = Abandonner

## The daily deal

home-daily-played =
    { $result ->
        [won] Gagné
        [drawn] Nulle
       *[lost] Perdu
    }
home-daily-begun = Continuer
home-daily-ready = À jouer
home-daily-streak = { $state } · série { $days }

## How each of the player's games stands

home-called-off = Annulée
home-drawn = Nulle
home-nobody-won = Sans vainqueur
home-won-by = { $name } a gagné
home-own-result =
    { $result ->
        [won] Gagnée
        [drawn] Nulle
       *[lost] Perdue
    }
home-lost-by =
    Perdue { $exit ->
        [time] au temps
        [left] pour absence prolongée
        [removed] par exclusion
       *[resigned] par abandon
    }
home-others-play-on =
    { $exit ->
        [resigned] Vous avez abandonné
        [time] Votre temps est écoulé
        [left] Absence trop longue
        [removed] Exclusion
       *[rules] Vous êtes hors jeu
    } ; les autres continuent
home-waiting = En attente de joueurs
home-stood-in = Un bot joue à votre place
home-your-move = À vous
home-their-move = On attend { $names }
home-your-move-by = À vous, encore { $time }
home-unread = Nouveau message
home-paste-link = Coller un lien
home-asks-take-back = { $name } veut reprendre un coup
home-asks-rematch = { $name } demande une revanche
home-awaits-rematch = Revanche en attente
home-unseated = Ce n’est plus votre place
home-company =
    { $seated ->
        [yes] avec { $names-commas }
       *[no] { $names-commas }
    }
home-stale = Le serveur est injoignable : cette liste n’est peut-être pas à jour.

## Taking a game off the list

home-decline-rematch = Refuser la revanche à { $game }
home-withdraw-rematch = Renoncer à la revanche à { $game }
home-dismiss = Masquer cette partie : { $game }
home-withdraw = Renoncer à cette invitation à { $game }
    .question = Renoncer ?
    .warning = Si l’invitation vient de vous, son lien ne fonctionnera plus.
    .yes = Renoncer
home-forget = Oublier cette partie : { $game }
    .question = Oublier cette partie ?
    .warning = Ce navigateur perdra sa place à la table.
    .by-the-day = Ce navigateur perdra sa place à la table, et votre temps s’écoulera.
    .daily = Si vous recommencez la donne du jour, elle comptera comme jouée avec aide.
    .yes = Oublier
