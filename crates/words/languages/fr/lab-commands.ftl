## A simulation

simulate-heading =
    { $game }, { $games } { $games ->
        [one] partie
       *[other] parties
    } { $bots-count ->
        [one] du bot
       *[other] entre les bots
    } { $bots }{ $rules-count ->
        [0] {""}
       *[other] , avec { $rules }
    }, graine { $seed }
simulate-stopped = Arrêt avant la fin. Pour jouer le reste, continuez avec --from { $index }.
simulate-wins = Victoires
simulate-wins-by-seat = Victoires par place
simulate-seat = place { $number }
simulate-drawn = nulles
simulate-starter = Celui qui commence remporte { $share } des victoires.
simulate-ladder = Échelle
simulate-compared = Selon « { $rule } » : { $figure }
simulate-grid =
    { $solitaire ->
        [yes] La grille : parties gagnées, et coups par partie
       *[no] La grille : part des victoires du premier joueur, et coups par partie
    }
simulate-length = Coups par partie : { $moves }.
simulate-intervals = Entre parenthèses, les intervalles à 95 %.
simulate-time =
    { $moves ->
        [one] { $moves } coup joué en { $seconds } s.
       *[other] { $moves } coups joués en { $seconds } s.
    }
simulate-no-ctrl-c = impossible d’intercepter Ctrl-C

## A search for a fair game

balance-stage =
    { $deals ->
        [one] { $stage }, { $deals } donne
       *[other] { $stage }, { $deals } donnes
    }
balance-heading =
    { $candidates } candidats pour { $game }, en { $games } { $games ->
        [one] partie
       *[other] parties
    }
balance-start =
    À partir { $rules-count ->
        [0] des règles standard
       *[other] du réglage { $rules }
    }, pour { $players }, avec le bot { $bot }.
balance-stopped = Arrêt avant la fin.
balance-in-search = Pendant la recherche
balance-fresh = Sur de nouvelles donnes
balance-no-better = Sans effet démontré
balance-column-changes = changements
balance-column-bot = bot
balance-column-games = parties
balance-column-wins =
    { $players ->
        [1] parties gagnées
        [2] le premier gagne
       *[other] victoires, dans l’ordre de jeu
    }
balance-changes =
    { $changes-count ->
        [0] aucun
       *[other] { $changes-commas }
    }
# Semicolons, since a share has a decimal comma.
balance-shares = { $shares-semicolons }
balance-report = Pour un rapport sur le premier :
