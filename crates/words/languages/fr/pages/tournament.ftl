## Making one

tournament-new = Nouveau tournoi
tournament-create = Créer
tournament-title = Titre
tournament-title-example = Soirée du club
tournament-format = Format
tournament-swiss = Suisse
tournament-round-robin = Toutes rondes
tournament-knockout = Élimination
tournament-real = Vraies cartes
tournament-real-about = Pas besoin de téléphone. Vous saisissez les noms et les résultats.
tournament-seats = Joueurs par table
tournament-games = Parties par match
tournament-games-suggested = { $count } (équitable)
tournament-games-about = Avec { $count }, chacun commence aussi souvent. Comptez environ { $minutes } minutes.
tournament-cut = Phase finale
tournament-cut-none = Non
tournament-cut-best = Les { $count } premiers
tournament-race = Course
tournament-race-about = Tous jouent les mêmes donnes : le plus de victoires, puis le moins de tours.
tournament-same-deal-field = Même donne à chaque table
tournament-same-deal-about = Personne ne peut regarder une ronde avant sa fin.
tournament-rounds = Rondes
tournament-rounds-automatic = Automatique
tournament-break = Pause entre les rondes
tournament-break-none = Aucune
tournament-break-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
tournament-break-open = À mon signal
tournament-listed = Afficher dans le salon

## How it stands

tournament-untitled = Tournoi { $game }
tournament-same-deal = Même donne
tournament-then-cut = Puis phase finale à { $count }
tournament-tables-of = Tables de { $count }
tournament-matches-of = Matchs en { $count } parties
tournament-paused = L’organisateur a mis le tournoi en pause.
tournament-final =
    Classement final, après { $count } { $count ->
        [one] ronde
       *[other] rondes
    }
tournament-not-started =
    Pas commencé · { $count } { $count ->
        [one] inscrit
       *[other] inscrits
    }
tournament-on-break = Pause après la ronde { $round } sur { $rounds }
tournament-round-of = Ronde { $round } sur { $rounds }
tournament-round-soon = Ronde { $round } sur { $rounds } dans { $time }
tournament-round-playing =
    { tournament-round-of } · { $count } { $count ->
        [one] partie
       *[other] parties
    } à finir
tournament-round-matches =
    { tournament-round-of } · { $count } { $count ->
        [one] match
       *[other] matchs
    } à finir
tournament-round-waits = La ronde { $round } sur { $rounds } commence dès que ses joueurs sont libres

## Taking part

tournament-join-too = Y jouer aussi
tournament-come-back = Revenir
tournament-closed =
    { $knockout ->
        [yes] Une fois son tableau tiré, un tournoi à élimination n’accepte plus personne.
       *[no] Une fois commencé, un toutes rondes n’accepte plus personne.
    }
tournament-you-are-out = Votre parcours s’arrête là.
tournament-you-are-removed = L’organisateur a prononcé votre exclusion.
tournament-wait =
    Vous participez. Gardez une page de Cardfray ouverte : on vous appellera à votre { $started ->
        [yes] prochaine table.
       *[no] table.
    }
tournament-wait-bye = Vous avez une exemption à la ronde { $round }. Gardez une page de Cardfray ouverte : on vous appellera à votre prochaine table.
tournament-go-to-table = Aller à ma table
tournament-leave = Quitter
tournament-leave-ask = Quitter le tournoi ?
tournament-leave-about =
    Vous perdez par forfait toute partie en cours. { $closed ->
        [yes] Si vous avez joué moins de la moitié de vos parties, aucune ne compte. Vous
       *[no] Vous
    } pourrez revenir pour une prochaine ronde.
tournament-leave-knockout = Vous perdez les parties restantes de votre match, et sortez du tableau.
tournament-match-ended = Votre match s’est fini sur { $score }. { tournament-stay }
tournament-match-goes-on =
    { $decider ->
        [yes] Votre match en est à { $score } : place à la belle.
       *[no] Votre match en est à { $score }. Une autre partie suit.
    }
tournament-next-game =
    { $decider ->
        [yes] Jouer la belle
       *[no] Partie suivante
    }
tournament-game-of = Partie { $number } sur { $games }
tournament-decider = Partie { $number }, la belle
tournament-match-standing =
    { $standing ->
        [ended] Match fini sur
        [ahead] Vous menez
        [behind] À remonter :
        [level] Égalité à
       *[watching] Le match en est à
    } { $score }
tournament-stay = La suite s’ouvrira à la fin de la ronde.
tournament-you-win =
    { $count ->
        [one] Vous avez gagné le tournoi !
       *[other] Vous partagez la première place du tournoi !
    }
tournament-wins =
    { $count ->
        [one] { $names } a gagné le tournoi !
       *[other] Vainqueurs ex æquo du tournoi : { $names }
    }
tournament-many-win = Plusieurs joueurs partagent la première place.
tournament-over = Le tournoi est terminé.
tournament-sealed = Toutes les tables ont cette donne : cartes et coups restent cachés jusqu’à la fin de la ronde.

## Calls

tournament-call-table = Votre table vous attend.
tournament-call-start = À vous de lancer la ronde { $round }.
tournament-call-open = Ouvrir le tournoi
tournament-call-bye = Vous avez une exemption à la ronde { $round }.

## Its page

tournament-show-link = Montrez ceci à vos joueurs
tournament-standings = Classement
tournament-entrants = Inscrits
tournament-tables = Tables
tournament-standings-pages = Pages du classement
tournament-tables-pages = Pages des tables
tournament-round = Ronde
tournament-round-numbered = Ronde { $round }
tournament-invite = Inviter
tournament-invitation = Rejoindre le tournoi
tournament-learn = Apprendre le jeu
tournament-projector = Projecteur
tournament-failed = Impossible d’afficher ce tournoi
tournament-export = Exporter
tournament-export-standings = Classement, en CSV
tournament-export-results = Résultats, en CSV
tournament-export-records = Parties des rondes terminées
tournament-scan = Scannez pour jouer
tournament-type = Sur un téléphone, tapez { $address }
tournament-bracket = Tableau
tournament-last-rounds =
    { $left ->
        [0] Finale
        [1] Demi-finales
       *[other] Quarts de finale
    }
tournament-standings-failed = Impossible d’afficher ce classement

## The standings and the tables

tournament-gone =
    { $status ->
        [removed] exclusion
       *[left] retrait
    }
tournament-empty = Aucun inscrit pour l’instant.
tournament-points = Pts
tournament-knockout-points = PF
tournament-knockout-about = PF : les points de la phase finale, qui comptent en premier.
tournament-tie-breaks-lag =
    Points actuels. Les colonnes suivantes { $finished ->
        [0] seront calculées à la fin de la ronde { $round }.
       *[other] datent de la fin de la ronde { $finished }.
    }
tournament-tie-breaks = Départages
tournament-tie-break =
    { $kind ->
        [same_seat] Place
        [buchholz] Bu.
        [sonneborn_berger] S-B
        [wins] Vict.
        [companions] Comp.
        [turns] Tours
       *[left] Reste
    }
tournament-tie-break-about =
    { $name } : { $kind ->
        [same_seat] votre résultat face à ceux qui occupaient votre place sur chaque donne.
        [buchholz] Buchholz, les points de tous vos adversaires, avec les adversaires fictifs de la FIDE pour les rondes non jouées.
        [sonneborn_berger] Sonneborn-Berger, les points de ceux que vous avez battus, et la moitié de ceux avec qui vous avez fait nulle.
        [wins] les parties ou matchs gagnés à une table.
        [companions] compagnons, la moyenne des points de votre table, cumulée sur les rondes.
        [turns] les tours qu’ont pris vos victoires, le moins étant le mieux.
       *[left] ce qu’il restait à faire dans vos défaites, le moins étant le mieux ; une ronde manquée laisse tout à faire.
    }
tournament-game = Partie { $number }
tournament-bye = Exempt
tournament-called-off = Annulée
tournament-playing = En cours
tournament-won = Gagnée
tournament-lost = Perdue
tournament-not-counted = non comptée
tournament-corrected = corrigée
tournament-forfeit = forfait

## The organiser

tournament-start = Lancer
tournament-start-next = Lancer la ronde suivante
tournament-add-bot = Ajouter un bot
tournament-add-bot-about = En nombre pair, personne n’est exempt.
tournament-end-early = Écourter
tournament-call-off = Tout annuler
tournament-end-ask = Terminer le tournoi ?
tournament-end-about = Les parties en cours sont annulées, et le classement est définitif.
tournament-end-yes = Terminer
tournament-remove = Exclure { $name }
tournament-remove-ask = Exclure { $name } ?
tournament-remove-about = Cette personne perd par forfait toute partie en cours, et ne peut plus s’inscrire.
tournament-remove-yes = Exclure
tournament-correct = Corriger
tournament-correct-title = Corriger le résultat
tournament-correct-about = Le résultat change partout, mais aucune cote. Une partie encore en cours prend fin.
tournament-winner = { $name } a gagné
tournament-draw = Nulle
tournament-no-score = Aucun ne marque
