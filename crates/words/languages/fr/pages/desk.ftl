desk-who-plays = Qui joue ?
desk-names = Noms
desk-names-prompt = Tapez un nom par ligne, ou collez-les depuis une liste ou un tableur.
desk-open-file = Ouvrir un fichier
desk-read-as = Lire la liste comme
desk-name-count =
    { $count ->
        [one] { $count } nom
       *[other] { $count } noms
    }
desk-enter-names =
    { $count ->
        [0] Inscrire les noms
        [one] Inscrire { $count } nom
       *[other] Inscrire { $count } noms
    }
desk-latecomers = Ajouter un retardataire
desk-latecomers-about = Cette personne jouera dès la prochaine ronde.
desk-edit = Modifier l’inscription : { $name }
desk-has-left = N’est plus là
desk-is-back = Est de retour
desk-remove-about = Cette personne n’est plus appariée, et sort du classement.

desk-table = Table { $board }
desk-place =
    { $place ->
        [1] 1er
        [2] 2e
        [3] 3e
       *[other] { $place }e
    }
desk-help =
    { $seats ->
        [1] Touchez le nom de chaque joueur qui a gagné.
        [2] Touchez le vainqueur de chaque table.
       *[other] Touchez les noms dans l’ordre, vainqueur en premier.
    }
desk-help-done = Ces tables ont fini.
desk-tie = Égalité
desk-change = Modifier
desk-save = Valider
desk-places-about = Les ex æquo partagent le même rang.
desk-undo = Défaire
desk-undo-ask = Défaire la dernière saisie ?
desk-undo-about = La ronde { $round } est rouverte, et la ronde { $next } sera ensuite appariée de nouveau. Pour garder la ronde { $next } telle quelle, choisissez la ronde { $round } et modifiez-y le résultat.
desk-undo-yes = Défaire
desk-undone = La dernière saisie pour la table { $board } de la ronde { $round } est annulée.

desk-slips = Fiches à imprimer
desk-print = Imprimer
desk-no-slips = Aucune ronde n’est encore appariée.
desk-seat = Place
desk-place-heading = Rang
desk-slip-about =
    { $games ->
        [one] Notez le rang de chacun, 1 pour le vainqueur, et rendez cette fiche.
       *[other] Jouez { $games } parties, en commençant à tour de rôle à partir de la place 1. Notez le rang de chacun dans le match, 1 pour le vainqueur, et rendez cette fiche.
    }
