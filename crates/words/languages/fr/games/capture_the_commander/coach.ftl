capture-the-commander-faults =
    .odds = Duels trop risqués
    .memory = Cartes oubliées
    .guard = Commandant mis en danger
    .route = Détours vers un Commandant
    .stakes = Mauvaises cartes risquées

commander-soldier =
    { $card-is ->
        [none] { $place } (carte inconnue)
       *[other] { $place } ({ $card })
    }
commander-duel =
    .pick = { $ours } bat les renforts adverses possibles dans { $chance } des cas
    .wins = { $ours } bat à coup sûr { $foe }
    .loses = { $ours } perd à coup sûr contre { $foe }
    .ties = { $ours } fait à coup sûr égalité avec { $foe }
    .odds = { $ours } bat { $foe } dans { $chance } des cas

commander-why = { $duel-capital }.
commander-why-prize =
    .game = Ce duel peut vous donner la partie.
    .rival = Une victoire met cet adversaire hors jeu.
    .opens = Une victoire expose ce Commandant.
    .step = Une victoire vous met à { $count } captures de ce Commandant.
commander-why-price =
    .out = La carte perd dans { $risk } des cas, ce qui vous met hors jeu.
    .opens = La carte perd dans { $risk } des cas, ce qui expose votre Commandant.

commander-fault-open = Un Commandant est exposé, et votre coup l’ignore : { $other }.
commander-fault-risked = Votre coup risque votre Commandant, qui perd dans { $risk } des cas et vous met hors jeu. En le gardant à l’abri, { $other }.
commander-fault-exposes =
    { $ours-capital } perd dans { $risk } des cas, ce qui { $count ->
        [1] expose votre Commandant.
       *[other] laisse votre Commandant à { $count } captures seulement de sa chute.
    }
commander-fault-forgotten = Vous avez vu les deux cartes : { $yours }. En revanche, { $other }.
commander-fault-odds = { $yours-capital }, alors que { $other }.
commander-fault-risk = { $ours-capital } perd votre duel dans { $risk } des cas. Dans le meilleur duel, le risque pour { $instead } est de { $less }.
commander-fault-threat =
    Votre coup laisse { $foe } libre de vous attaquer, et cette carte bat { $strength } des cartes inconnues. { $unlikely ->
        [yes] Même une faible chance vaut d’être tentée : { $other }.
       *[no] Attaquez-la : { $other }.
    }
commander-fault-prize = { $other-capital }. C’est l’occasion d’éliminer une carte plus dangereuse que votre cible : elle bat { $strength } des cartes inconnues.
commander-fault-gaps =
    Perdre { $ours } expose { commander-slots }. Perdre { $instead } n’expose { $fewer-count ->
        [0] rien.
        [one] que la case { $fewer }.
       *[other] que les cases { $fewer }.
    }
commander-fault-breach =
    Battre { $foe } expose { commander-slots }. Gagner votre duel n’expose { $fewer-count ->
        [0] rien.
        [one] que la case { $fewer }.
       *[other] que les cases { $fewer }.
    }
commander-fault-path =
    { $count ->
        [1] Battre { $foe } exposerait ce Commandant. Même si votre cible tombe, il reste à { $more } captures.
       *[other] Battre { $foe } vous mettrait à { $count } captures de ce Commandant. Même si votre cible tombe, il en faut encore { $more }.
    }
commander-fault-frees = Gagner votre duel libère { $foe }, qui peut alors attaquer et bat { $strength } des cartes inconnues.
commander-fault-unblocks = Attaquez avec { $instead } : même une défaite libère { $own }, qui bat { $strength } des cartes inconnues.
commander-fault-stake = Votre coup risque { $ours }, qui perd dans { $risk } des cas. Le meilleur coup ne risque que { $instead }, qui vaut moins.
commander-fault-scout = Vous connaissez déjà { $ours }. Essayez une nouvelle carte, qui pourra resservir si elle gagne : { $other }.
commander-fault-weak = Il y a peu à gagner contre { $foe }, qui ne bat que { $strength } des cartes inconnues. Visez plus haut : { $other }.
commander-fault-leader = Attaquez l’adversaire le plus fort : { $foe } est dans une pyramide de { card-count }, et votre cible dans une de { $fewer }.
