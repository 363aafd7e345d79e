## The daily deal

progress-today = Aujourd’hui : { $title }
    .next = Nouvelle donne à minuit.
    .replay = Revoir
progress-daily-about =
    { $date } : { $repeated ->
        [yes] déjà commencée, elle compte comme jouée avec aide.
       *[no] la même donne pour tous, et elle est gagnable.
    }
progress-daily-heading = Cardfray du jour · { $game } · { $date }
progress-move-count =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
progress-daily-outcome =
    { $result ->
        [won] Gagné en { progress-move-count }
       *[lost] Perdu après { progress-move-count }
    }{ $helped ->
        [yes] , avec aide
       *[no] {""}
    }
progress-duel-outcome =
    { $result ->
        [won] Gagné avec encore { $left }
        [drawn] Partie nulle
       *[lost] Perdu
    }{ $helped ->
        [yes] , avec aide
       *[no] {""}
    }
progress-streak = Série : { $days }
progress-day =
    { $state ->
        [won] gagné
        [lost] perdu
       *[unplayed] non joué
    }
progress-copy = Copier le score
    .by-hand = Copiez votre résultat :

## Puzzles

progress-grade =
    { $grade ->
        [1] Facile
        [2] Moyen
        [3] Difficile
       *[other] Niveau { $grade }
    }
progress-mark =
    { $mark ->
        [failed] Raté
        [shown] Solution vue
        [helped] Résolu avec aide
       *[solved] Résolu
    }
progress-puzzle = Problème { $number }
    .marked = Problème { $number } : { progress-mark }
    .play = Jouer le problème { $number }
progress-puzzles = Problèmes : { $game }
    .solved = Résolus : { $solved } sur { $count }
    .tally = { $solved } sur { $count }
progress-puzzle-kind =
    { $kind ->
        [best] Trouvez le meilleur coup
       *[win] Jouez et gagnez
    }
    .about =
        { $kind ->
            [best] Chacun demande un seul coup, nettement meilleur que les autres d’après ce que vous pouvez savoir.
           *[win] Chacun vient d’une partie entre bots, et se gagne quelles que soient les cartes cachées.
        }
progress-no-puzzles = Aucun problème ici
    .reason = { $game } ne propose pas de problèmes
progress-give-up = Renoncer
progress-solved = Résolu !
    .before = Vous avez déjà résolu ce problème.
    .helped = Il compte comme résolu avec aide.
progress-failed = Pas cette fois
    .gave-up = Vous avez renoncé.
    .late = Vous avez gagné, mais pas en un seul tour comme demandé.
    .no-win = Votre tour s’est fini sans victoire.
progress-next-puzzle = Problème suivant
progress-show-solution = Voir la solution
progress-all-puzzles = Les problèmes

## Statistics

progress-stats = Vos statistiques
    .about = Vos statistiques sont gardées dans ce navigateur, sans compte. Exportez-les dans un fichier pour les mettre à l’abri, ou les ajouter à celles d’un autre navigateur.
    .failed = Impossible d’afficher les statistiques
progress-figures =
    .played = Parties
    .rating = Cote
    .run = Meilleure série de victoires
    .streak = Jours de suite
    .puzzles = Problèmes
progress-results = Résultats : { $game }
    .none = Pas encore de résultat.
    .learn = Apprendre { $game }
progress-columns =
    .against = Contre
    .mode = Mode
    .games = Parties
    .won = Vict.
    .unaided = Sans aide
    .rate = Taux
    .replay = Revoir
    .result = Résultat
    .date = Date
progress-history = Historique
    .more = Parties précédentes
    .length =
        { $helped ->
            [yes] { progress-move-count }, avec aide
           *[no] { progress-move-count }
        }
progress-first-result =
    Vos statistiques gardent le premier résultat de cette partie : { $result ->
        [won] gagnée.
        [drawn] nulle.
       *[lost] perdue.
    }

## Carrying them to another browser

progress-export = Exporter
progress-import = Importer
progress-imported =
    Ajout de { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } et de { $puzzles ->
        [one] { $puzzles } résultat de problème
       *[other] { $puzzles } résultats de problèmes
    }.
    .unfinished =
        L’accueil propose { $count } { $count ->
            [one] partie
           *[other] parties
        } à continuer.
progress-not-imported = { $reason } Rien n’a été modifié.
progress-bad-game = dans ce fichier, le champ « { $field } » de la partie { $number } est absent ou incorrect
progress-bad-table = la table { $number } de ce fichier est endommagée
progress-bad-puzzle = un résultat de problème de ce fichier est endommagé
progress-bad-run = la liste des étapes de ce fichier est endommagée
progress-bad-deals = la liste des donnes de ce fichier est endommagée
progress-bad-training = les bilans de ce fichier sont endommagés
progress-too-big = ce fichier est trop gros : un historique fait { $megabytes } Mo au plus
progress-not-utf8 = ce fichier n’est pas un historique Cardfray en UTF-8 ; s’il a été modifié, enregistrez-le en UTF-8
progress-not-history = ce fichier n’est pas un historique Cardfray, ou il est tronqué
progress-other-version = cet historique vient d’une autre version de Cardfray
progress-incomplete = il manque à cet historique ses parties ou ses problèmes
progress-no-room = ce navigateur n’a plus de place pour l’enregistrer
