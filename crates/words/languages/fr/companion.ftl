companion-end-turn = Fin du tour
companion-i-won = J’ai gagné
companion-won =
    { $points-is ->
        [none] { $seat } gagne !
       *[other] { $seat } gagne, et marque { $points } !
    }
companion-lost = Les cartes l’emportent cette fois.
companion-drawn = La partie est nulle.
companion-not-now = impossible de saisir cela maintenant
companion-too-long = une partie compte au plus { $most } saisies : commencez-en une nouvelle
companion-long-name = un nom compte au plus { $most } caractères
