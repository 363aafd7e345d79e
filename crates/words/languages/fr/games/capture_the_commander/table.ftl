commander-table-attacks =
    { $seat-is ->
        [you] Vous attaquez { $rival }.
       *[other]
            { $rival-is ->
                [you] { $seat } vous attaque.
               *[other] { $seat } attaque { $rival }.
            }
    }
commander-table-beats =
    { $higher } bat { $lower }. { $seat-is ->
        [you] Vous gagnez
       *[other] { $seat } gagne
    } le duel.
commander-table-ties = { $first } contre { $second } : égalité !
commander-table-loses =
    { $seat-is ->
        [you] Vous perdez
       *[other] { $seat } perd
    } { card-count }.
commander-table-ask-attacker = Choisissez votre carte pour le duel.
commander-table-ask-pick = Égalité ! Choisissez en secret une des cartes éclairées.
commander-table-captured = Commandant capturé !
commander-table-secret = Secret
commander-table-wins = Gagne
commander-table-tie = Égalité
commander-table-out = Hors jeu : le reste de la pyramide est retiré sans être vu.
