## The page

report-title = { $game } : un rapport du labo Cardfray
report-kicker = Rapport du labo Cardfray
report-introduction =
    Un jeu créé par { $designer }. { $games ->
        [one] { $games } partie jouée
       *[other] { $games } parties jouées
    } par { $bots-count ->
        [one] le bot
       *[other] les bots
    } { $bots }, avec { $rules-count ->
        [0] les règles standard.
       *[other] { $rules }.
    }
report-conclusions = Conclusions
report-heading = { $name-capital }
report-column =
    { $to-is ->
        [none] { $from }
       *[other] { $from } à { $to }
    } : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $share }
report-interval = { $low }–{ $high }
report-again = Refaire ce rapport
report-method = Les bots avancent d’une place à chaque partie, et ne voient que ce que verrait un joueur à leur place. Un coup est une ligne d’un fichier de partie. Les parenthèses et les barres d’erreur sont des intervalles à 95 % : de Wilson pour les proportions, normaux pour les moyennes et pour les écarts, calculés donne par donne. Ces résultats valent pour ces bots : des humains peuvent jouer autrement. Cardfray { $version }.

## Fairness

report-fair = Est-ce équitable ?
report-solitaire-wins = Le bot { $bot } gagne { $share } de ses parties.
report-solitaire-no-seat = Un solitaire ne peut favoriser aucune place.
report-favoured =
    { $seat-is ->
        [none] celui qui commence
       *[other] le joueur { $seat }
    }
report-disadvantage = Non : { $who } est désavantagé.
report-slight-disadvantage = Presque : { $who } est un peu désavantagé.
report-slight-edge = Presque : { $who } a un léger avantage.
report-advantage = Non : { $who } a l’avantage.
report-no-advantage = Oui : aucune place n’a d’avantage net.
report-advantage-unknown = Aucune place n’a d’avantage net, mais il faudrait plus de parties pour l’exclure.
report-share-of-wins = { $who-capital } remporte { $share } des victoires, l’équilibre étant à { $even }.
report-drawn = { $share } des parties sont nulles.
report-bots-differ = Les bots sont différents, et un écart de niveau peut masquer l’avantage d’une place.
report-games-won = Parties gagnées
report-wins-by-seat = Part des victoires, par place. Les pointillés marquent l’équilibre.
report-seat = Place { $number }
report-starter = Celui qui commence

## Skill

report-skill = Le niveau compte-t-il ?
report-skill-yes = Oui : le bot { $bot } remporte { $share } des victoires.
report-skill-named = Parmi les bots indiqués, le bot { $bot } remporte { $share } des victoires.
report-skill-unclear = Pas de différence nette entre les bots indiqués : le bot { $bot } remporte { $share } des victoires.
report-one-level = Un seul niveau a joué : cette série ne permet pas de le dire.
report-add-ladder = Ajoutez --ladder pour faire jouer les autres.
report-ladder-solitaire =
    { $clear ->
        [yes] Oui
       *[no] Pas nettement
    } : le bot { $bot } gagne { $share } de ses parties, et le bot { $weakest } { $least }.
report-ladder-top =
    { $clear ->
        [yes] Oui
       *[no] Pas nettement
    } : le bot { $bot } gagne { $share } de ses parties contre le bot { $rival }.
report-every-level-gains = Chaque niveau bat nettement les niveaux inférieurs.
report-no-gain = Pas de gain net pour { $pairings }.
report-wins-by-bot = Parties gagnées par les bots indiqués
report-ladder = L’échelle : parties gagnées par le premier bot de chaque ligne

## The course of a game

report-course = Comment se passe une partie ?
report-length =
    Une partie typique dure { $typical } { $typical ->
        [one] coup
       *[other] coups
    }, et neuf sur dix entre { $short } et { $long }.
report-one-ending = Toutes les parties ont la même issue : { $ending }.
report-commonest-ending = L’issue la plus courante est « { $ending } », dans { $share } des cas.
report-lead-changes = Le meneur change { $changes } fois par partie.
report-comebacks = Le meneur change { $changes } fois par partie, et quand un joueur mène à mi-partie, un autre le remonte et gagne dans { $share } des cas.
report-by-moves = Parties selon le nombre de coups
report-by-standing =
    { $solitaire ->
        [yes] Parties selon le score final : { $unit }
       *[no] Parties selon le score final du vainqueur : { $unit }
    }
report-by-lead-changes = Parties selon le nombre de changements de meneur
report-leaders = Victoires du meneur, au fil de la partie
report-leader-wins = Le meneur après { $part } de la partie gagne à { $share }
report-endings = Issues des parties

## What causes wins

report-matters = Qu’est-ce qui compte ?
report-cards = Les cartes de départ
report-cards-note = Elles sont distribuées au hasard : ce qui accompagne ici la victoire en est donc une cause. Les pointillés marquent la référence, { $par }. Le vert et le rouge signalent ce qui s’en écarte trop pour tenir au hasard.
report-kind-of-card = Type de carte
report-rank = Valeur
report-ranks =
    { $rank ->
        [joker] les Jokers
        [jack] les Valets
        [queen] les Dames
        [king] les Rois
        [ace] les As
       *[number] les { $number }
    }
report-cards-won =
    { $solitaire ->
        [yes] Parties gagnées avec plus que d’habitude
       *[no] Parties gagnées par qui en reçoit le plus
    }
report-card-effect = { $name } ({ $share })
report-cards-no-effect = Aucune carte de départ n’aide ni ne nuit nettement.
report-cards-help = Ce qui aide au départ : { $help }.
report-cards-hurt = Ce qui nuit au départ : { $hurt }.
report-cards-help-and-hurt = Ce qui aide au départ : { $help } ; ce qui nuit : { $hurt }.
report-cards-figures =
    { $solitaire ->
        [yes] Ce sont les parties gagnées quand on en a plus que d’habitude.
       *[no] Ce sont les parties gagnées par qui en reçoit le plus.
    }
report-moves = Chaque type de coup
report-moves-note =
    { $deals ->
        [one] Sur { $deals } donne
       *[other] Sur chacune des { $deals } donnes
    }, un bot moyen joue une fois librement, et une fois sans chaque type de coup. Ce qu’il perd alors est ce que ce coup vaut pour lui.
report-kind-of-move = Type de coup
report-worth = Valeur, en points de victoires
report-move-effect = { $name } ({ $points } pts)
report-moves-needed = Ce qui manque le plus à un bot qu’on en prive : { $kinds }.
report-moves-no-effect = Un bot fait à peu près aussi bien quel que soit le type de coup dont on le prive.
report-moves-harmful = Il fait mieux sans { $kinds }.
report-all-moves-used = Ces bots trouvent un usage à chaque type de coup.
report-moves-unused = Coups jamais joués, car sans intérêt ou impossibles avec ces règles : { $verbs }.
report-usage = Fréquence des événements
report-move = Coup
report-own-measures = Mesures propres à ce jeu
report-times-a-game = Fois par partie
report-in-games = Part des parties

## A grid of house rules

report-grid = Quelle combinaison ?
report-grid-nearest =
    La plus proche de l’équilibre est { $rules }, où le { $solitaire ->
        [yes] joueur
       *[no] premier joueur
    } gagne à { $share }.
report-grid-furthest = La plus éloignée est { $rules }, avec { $share }.
report-grid-no-better = Aucune combinaison ne se montre plus équitable que les règles de départ.
report-grid-note =
    Toutes les combinaisons jouent { $deals ->
        [one] la même donne.
       *[other] les mêmes { $deals } donnes.
    } La meilleure d’un grand nombre paraît meilleure qu’elle ne l’est : réessayez-la avec une autre graine.
report-grid-wins =
    { $solitaire ->
        [yes] Parties gagnées. En blanc la moitié, en orange plus, en bleu moins.
       *[no] Part des victoires du premier joueur. En blanc l’équilibre, en orange plus, en bleu moins.
    }
report-grid-length = Coups par partie. Plus c’est foncé, plus c’est long.

## Compared values

report-what-if = Et si… ?
report-same-deals = Chaque valeur joue les mêmes donnes, et se compare à la première.
report-figure-at =
    { $numeric ->
        [yes] { $number } pour { $value }
       *[no] { $number } pour « { $value } »
    }
report-figure-moved = { $figure } ({ $first } ; { $furthest })
report-change-no-effect = Changer « { $rule } » ne fait pas de différence nette.
report-change-affects = Changer « { $rule } » modifie ceci : { $figures }.
report-change-leaves = Pas de différence nette sur le reste : { $figures }.
report-nothing-to-compare = Ce jeu n’a aucun réglage à comparer.
report-nothing-compared = Rien n’a été comparé dans cette série.
report-add-compare = Ajoutez --compare CLÉ=A,B, ou --grid CLÉ=A,B pour chacune de plusieurs clés, parmi { $keys }.

## Sample games

report-samples = Exemples de parties
report-samples-note = Chaque lien enregistre un fichier pour { $replay } ou { $review }.
report-sample-ending = La première à finir par « { $ending } »
report-sample =
    Partie { $index }, { $moves } { $moves ->
        [one] coup
       *[other] coups
    }
