command-error = erreur : { $reason }
command-kind-language = une langue de Cardfray
command-kind-log-level = un niveau de journalisation
command-key-value = écrivez-le sous la forme CLÉ=VALEUR
command-number-range = donnez un nombre entier de { $low } à { $high }
command-bad-file = { $file } : { $reason }
command-bad-line = { $file }, ligne { $line } : { $reason }
command-cannot-read = lecture impossible : { $cause }
command-cannot-write = impossible d’écrire { $file }

## games

command-games-facts = { $game }, par { $designer }. { $players }, environ { $minutes } minutes.
command-games-level = { $name }, un bot coté { $rating }. { $style }
command-games-printed = Règles d’origine : { $rules-semicolons }.
command-games-rule =
    { $captions-count ->
        [0] { $rule }. { $about } { $default }
       *[other] { $rule } : { $captions-or }. { $about } { $default }
    }
command-games-value = { $caption } ({ $key })
command-games-default = (par défaut { $value })
command-games-example = cardfray { $verb } JEU
command-games-advice = Apprenez un jeu avec { $rules }, et jouez-y avec { $play }.

## replay

command-replay-title =
    { $file } : { $game }, { $moves } { $moves ->
        [one] coup
       *[other] coups
    }
command-replay-unfinished = Partie en cours, à { $names } de jouer.
command-replay-state = { $state } Score : { $standings-commas }.
command-replay-standing = { $name } avec { $standing }

## hint and analyse

command-hint-over = la partie est finie : il n’y a plus de coup à jouer
command-hint-not-to-move = ce n’est pas au joueur { $number } de jouer
command-analyse-title = Chances de gain pour { $name } : { $chance }
command-analyse-option = { $text } : { $chance } ± { $margin }. { $reason }

## review

command-review-impossible = cette partie ne permet pas de bilan
command-review-no-choice = { $name } n’a encore eu aucun choix à faire.
command-review-title = Chances de gain pour { $name }, d’après ce qu’on pouvait savoir à chaque coup
command-review-accuracy = Précision : { $accuracy }. Points de chances de gain perdus : { $points }.
command-review-luck = Points gagnés ou perdus par le hasard : { $luck }.
command-review-luck-and-rival = Points gagnés ou perdus par le hasard : { $luck }. Points perdus par l’adversaire : { $points }.
command-review-swing = Points gagnés ou perdus par le hasard et le jeu des autres : { $swing }.
command-review-turning-point = La partie a basculé au coup { $number }.
command-review-no-mistake = Aucun coup ne ressort comme une erreur.
command-review-mistake = Le coup { $number }, { $played }, a coûté environ { $points } points. Mieux : { $better }. { $reason }

## solve

command-solve-which = indiquez la donne à résoudre, par exemple --deal 4711
command-solve-own-deal = un fichier de partie indique sa propre donne : retirez --deal
command-solve-exists = { $file } existe déjà ; choisissez un autre fichier, ou ajoutez --overwrite
command-solve-not-solitaire = seul un solitaire peut être résolu, et { $game } demande { $players }
command-solve-unnumbered = seule une donne numérotée peut être résolue : il faut au fichier un en-tête « deal: » conforme à ses mélanges
command-solve-searching = Exploration de la donne
command-solve-won =
    Cette donne est gagnable, en { $moves } { $moves ->
        [one] coup
       *[other] coups
    }, par un joueur qui voit tous les mélanges.
command-solve-unwinnable = Cette donne est ingagnable, quoi qu’on joue.
command-solve-gave-up = Le solveur a renoncé : il n’a pas trouvé de victoire, mais il en existe peut-être une.

## serve

command-serve-running = Cardfray tourne sur { $url }
command-serve-already = Cardfray tourne déjà sur { $url }
command-serve-open = Ouvrez cette adresse dans votre navigateur.
command-serve-port-taken = Un autre programme occupe le port { $port } : Cardfray en a pris un autre, et s’en souviendra.
command-serve-friends = Vos amis peuvent utiliser { $url }
command-serve-unshared = Le partage sur votre réseau est arrêté. La fenêtre de n’importe quel lien permet de le rétablir.
command-serve-stop = Appuyez sur Ctrl-C pour arrêter. Chaque coup est enregistré.

## Looking after a server

command-backed-up = Sauvegarde écrite dans { $file }
command-copied =
    { $tables ->
        [one] { $tables } table copiée.
       *[other] { $tables } tables copiées.
    }
command-new-key = Quiconque ouvre ce lien sur le serveur devient { $name }. L’ancienne clé ne fonctionne plus.
command-name-removed = Nom supprimé : { $name }.
command-player-removed = Joueur supprimé : { $name }.
command-tournament-open = ouvert
command-tournament-under-way = en cours
command-tournament-over = terminé
command-tournament-ended = Tournoi terminé.
command-tournament-removed = Tournoi supprimé.
