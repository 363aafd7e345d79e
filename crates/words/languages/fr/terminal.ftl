## The table

terminal-you = Vous
terminal-seat =
    { $own ->
        [yes] (place { $number }, vous)
       *[no] (place { $number })
    }
terminal-out = hors jeu
terminal-zone =
    { $role ->
        [hand] Main
        [deck] Pioche
        [discard] Défausse
        [pyramid] Pyramide
        [creatures] Créatures
        [gems] Gemmes
        [graveyard] Cimetière
        [floor] Cibles
        [men] Soldats
        [attack] Pile d’attaque
        [combat] Pile de combat
       *[other] { $label }
    }
terminal-no-cards = vide
terminal-more-cards = et { $count } de plus
terminal-notes = { $notes-commas }
# Marks are singular, so a run is "3 × engagée".
terminal-marked-run =
    { $count ->
        [1] ← { $marks-commas }
       *[other] ← { $count } × { $marks-commas }
    }
terminal-marked-cards = { $mark } : { $names-spaced }
terminal-glossary = { $names-commas } : { $about }
terminal-a-card = une carte
terminal-gone-card = une carte disparue
terminal-owned-card = { $card } ({ $owner })
terminal-start = Le début
terminal-moment = Coup { $number } sur { $total }
terminal-progress =
    { $done } sur { $total } { $unit ->
        [games] parties
        [deals] donnes
       *[moves] coups
    }, encore { $left }

## Starting

terminal-title = { $game }, par { $designer }
terminal-deal = donne { $number }
terminal-welcome = Première partie ? Tapez « rules » pour un résumé du jeu, et « help » pour les autres commandes.
terminal-finding-deal = Recherche d’une donne gagnable
terminal-record-has-setup = un fichier de partie a ses joueurs, ses règles et sa donne : retirez --players, --preset, --rule, --deal et --winnable
terminal-too-few-seats = il faut { $wanted } places aux personnes et aux bots indiqués, et cette partie en a { $players }
terminal-real-time-alone = en temps réel, tout le monde joue à la fois : une seule personne peut donc utiliser ce clavier
terminal-no-entropy = le système ne fournit pas de nombres aléatoires : { $cause }
terminal-no-ctrl-c = impossible d’intercepter Ctrl-C

## A turn

terminal-goal = But : { $goal }
terminal-choice = { $label }.
terminal-how-to-answer =
    { $begun ->
        [yes] Tapez un numéro ou un coup, ou : back, hint, undo, help, quit.
       *[no] Tapez un numéro ou un coup, ou : hint, undo, help, quit.
    }
terminal-hand-over = Passez le clavier à { $name }.
terminal-hand-over-ready = Quand personne d’autre ne regarde, appuyez sur Entrée.
terminal-remember = Retenez ceci, puis appuyez sur Entrée.
terminal-resign-warning = Abandonner vous met hors jeu.
terminal-confirm = Continuer quand même ? (o/n)
terminal-answers =
    .yes = {"o oui"}
    .no = {"n non"}
terminal-not-played = Coup non joué.
terminal-race = Il n’y a pas de tours : jouez aussi vite que possible. Entrée seule prend le choix 1.
terminal-race-start = Appuyez sur Entrée pour lancer le chrono.

## Refusing what is typed

terminal-refusal =
    { $closed ->
        [yes] { $reason-capital }
       *[no] { $reason-capital }.
    }
terminal-slip = { $reason }{ did-you-mean }
terminal-no-such-choice = les choix vont de 1 à { $count }
terminal-card-unused = aucun choix n’utilise ici { $card }
terminal-card-ambiguous = { $card } figure dans plusieurs choix : tapez le numéro de l’un d’eux
terminal-race-whole = tapez le coup en entier
terminal-stops-unknown = les arrêts possibles sont usual, end-step et always
terminal-not-text = Une ligne saisie n’est pas en UTF-8, et a été ignorée.

## What each command does

terminal-help-moves = Tapez le numéro d’un choix, un coup tel qu’il est listé, ou juste une carte. Tab complète un coup, et un choix qui finit par … mène à d’autres. « resign » abandonne.
terminal-help-hint = suggérer un coup, et dire pourquoi
terminal-help-undo = reprendre votre dernier coup
terminal-help-back = annuler la dernière étape d’un coup commencé
terminal-help-look = redessiner la table
terminal-help-cards = dire ce que fait chaque carte de la table
terminal-help-log = lister tout ce qui s’est passé
terminal-help-memory = lister ce que vous avez vu et qui est maintenant caché
terminal-help-rules = résumer les règles ; « rules all » donne la page entière
terminal-help-stops = choisir quand on vous demande de passer : « stops usual », « stops end-step » ou « stops always »
terminal-help-save = enregistrer ; « save FICHIER » garde désormais la partie dans ce fichier
terminal-help-overwrite = « overwrite FICHIER » y enregistre même s’il contient autre chose
terminal-help-quit = enregistrer et quitter, comme Ctrl-C
terminal-help-help = afficher cette liste

## The answers to commands

terminal-hint =
    { $choice-is ->
        [none] Indice : { $text }
       *[other] Indice : { $text } (choix { $choice })
    }
terminal-undone = Votre dernier coup est repris.
terminal-stops-set = Arrêts désormais : { $stops }.
terminal-memory-zone = { $zone } : { $cards-semicolons }.
terminal-memory-card = { $name } = { $card }
terminal-memory-empty = Vous n’avez rien vu qui soit maintenant caché.

## Saving

terminal-saved-as = Partie enregistrée dans { $file }
terminal-saved = La partie est enregistrée. Pour continuer :
terminal-saved-over = La partie est enregistrée. Pour en faire le bilan :
terminal-unsaved = La partie n’a pas pu être enregistrée. La voici, à copier dans un fichier .fray :
terminal-save-failed = { $reason }. La partie continue
terminal-autosave-failed = { $reason }. Tapez « save FICHIER » pour garder la partie ailleurs
terminal-save-exists = { $file } existe déjà ; continuez cette partie, choisissez un autre fichier, ou ajoutez --overwrite
terminal-save-taken = { $file } existe déjà ; choisissez un autre nom, ou tapez « overwrite { $file } »
terminal-save-foreign = autre chose a écrit dans { $file }

## After the game

terminal-end-rounds =
    Tours joués : { $rounds }. { $par-is ->
        [none] Cette donne n’a pas de par, car le bot n’a pas trouvé de victoire.
       *[other] Le par est de { $par }.
    }
terminal-end-stars =
    { $helped ->
        [yes] Une victoire avec aide vaut une étoile sur trois.
       *[no] Étoiles gagnées : { $stars } sur 3.
    }
terminal-end-review = voir vos chances coup par coup, et les coups les plus coûteux
terminal-end-solve = était-ce gagnable ?
terminal-end-undo = reprendre votre dernier coup et continuer
terminal-end-quit = quitter, comme Entrée
terminal-end-unknown = la partie est finie : tapez un des mots ci-dessus
terminal-step = Appuyez sur Entrée pour suivre la victoire pas à pas, ou tapez « stop ».
