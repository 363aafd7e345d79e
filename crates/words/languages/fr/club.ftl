entry-name-blank = un nom doit contenir quelque chose de visible
entry-name-reserved = ce nom a déjà un autre sens ici ; choisissez-en un autre

## Offers and rated games

entry-solitaire = un solitaire n’a pas d’adversaire ; faites-en une course dans un tournoi
entry-matching-two = seuls les jeux à deux sont appariés selon la cote
entry-rated-clock = la pendule d’une partie classée a au moins { $least } secondes
entry-rated-seats = une table classée a une seule personne, et des bots aux autres places
entry-rated-deal = une table classée ne peut pas choisir sa donne
entry-rated-rules = une partie contre des bots ou en solitaire n’est classée qu’avec les règles standard ou d’origine
entry-rated-budgets = à une table classée, les bots ont leur budget habituel, et un niveau n’est classé qu’à deux joueurs avec les règles standard

## Tournaments

kind-format = un format
entry-over = ce tournoi est terminé
entry-removed = l’organisateur vous a retiré votre place dans ce tournoi
entry-too-late = ce tournoi toutes rondes a commencé, et son calendrier n’a plus de place
entry-full = ce tournoi est complet, avec { $most } inscrits
organise-budgets = les bots d’un tournoi ont leur budget habituel
organise-many-bots = un tournoi compte { $most } bots au plus
organise-not-entered = ce joueur n’est pas inscrit
organise-too-few =
    { $count ->
        [one] il faut { $count } inscrit pour commencer
       *[other] il faut { $count } inscrits pour commencer
    }
organise-no-table = ce tournoi n’a pas cette table
organise-bad-points = donnez à chaque joueur 1, 0.5 ou 0 point, et pas plus de 1 en tout
organise-bad-places =
    { $seats ->
        [1] donnez un seul rang : 1 pour une victoire, 2 pour une défaite
       *[other] donnez à chacun des { $seats } joueurs un rang de 1 à { $seats }, avec au moins un premier
    }
organise-seats = un toutes rondes se joue à des tables de deux ; à de plus grandes tables, un système suisse brasse les joueurs
organise-games = un match compte de 1 à { $most } parties
organise-cut = une phase finale réunit de 2 à { $most } joueurs
organise-cut-knockout = une phase finale suit un système suisse ou un toutes rondes
organise-race = une course n’a ni matchs ni élimination directe
organise-needs-winner = un match à élimination directe doit avoir un seul vainqueur ; à égalité, continuez à jouer
organise-winner-gone-on = le vainqueur de ce match ne peut plus changer, car le tableau a avancé
organise-apart-same = choisissez deux personnes différentes
organise-apart-fixed = les rencontres sont fixées dans un toutes rondes, et dès qu’un tableau est tiré
organise-apart-many = un tournoi sépare { $most } paires de joueurs au plus
organise-no-successor = personne ne porte ce nom au club ; il faut d’abord s’y inscrire
organise-busy-successor = ce joueur a déjà { $most } tournois en cours
organise-one-entry = ne donnez qu’un champ parmi bot, name et names
organise-one-result = donnez soit points, soit places
entry-bracket-drawn = le tableau est tiré, et n’a plus de place
organise-rounds = un tournoi compte de 1 à { $most } rondes
organise-break = une pause dure { $most } secondes au plus
organise-title = un titre tient sur une ligne de { $most } caractères au plus

## Real cards

entry-real-cards = ce tournoi se joue avec de vraies cartes, et son organisateur inscrit chacun par son nom
organise-not-real = on ne saisit les noms et les résultats que dans un tournoi avec de vraies cartes
organise-real-deal = avec de vraies cartes, les tables ne peuvent pas toutes avoir la même donne
organise-name-taken = { $name } figure déjà parmi les inscrits ; si c’est quelqu’un d’autre, ajoutez une initiale
organise-no-board = cette ronde n’a pas cette table
organise-bye-result = une exemption n’a pas de résultat
organise-nothing-to-undo = il n’y a aucun résultat à annuler

## A list of names

list-too-long = une liste compte { $most } noms au plus ; saisissez-la en plusieurs fois
list-not-text = ce fichier n’est pas du texte UTF-8 ; copiez-collez les noms, ou enregistrez la feuille en CSV UTF-8
list-left-out = « { $text } » est ignoré, car ce n’est pas un nom.
list-other-columns = Les autres colonnes sont ignorées, comme « { $text } ».
list-turned = Le nom de famille est mis en dernier : « { $text } » devient { $name }.
list-maybe-heading = « { $text } » est-il une personne ? Si c’est un en-tête, supprimez-le.
list-maybe-several = « { $text } » désigne-t-il plusieurs personnes ? Si oui, mettez un nom par ligne.
list-which-reading = « { $text } » peut se lire de plusieurs façons. Choisissez celle qui donne les bons noms.
list-no-name = Aucun nom trouvé dans « { $text } ».
list-no-letters = « { $text } » est ignoré dans « { $row } », car il n’a aucune lettre.
list-bad-name = « { $text } » est ignoré : { $reason }.
list-twice = { $name } figure deux fois dans la liste, et ne compte qu’une fois. Si ce sont deux personnes, ajoutez une initiale.
list-entered = { $name } figure déjà parmi les inscrits. Si c’est quelqu’un d’autre, ajoutez une initiale.

block-self = vous ne pouvez pas vous masquer ni vous bloquer vous-même
block-many = vous pouvez masquer ou bloquer { $most } joueurs au plus
