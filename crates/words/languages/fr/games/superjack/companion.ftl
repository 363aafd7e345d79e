superjack-companion-contest = Jouez à pierre-feuille-ciseaux, puis touchez votre signe.
superjack-companion-mulligan = Gardez votre main, ou remélangez tout et repiochez-en { $count }.
superjack-companion-turn = { $seat } joue son tour.
superjack-companion-begin =
    { $draws ->
        [yes] Dégagez, détachez les paires, piochez. Jouez une gemme, invoquez.
       *[no] Vous commencez, sans piocher.
    }
superjack-companion-attack = Attaquer
superjack-companion-second = Retirez les morts. Vous pouvez encore jouer.
superjack-companion-end = Dernière occasion d’action rapide.
    .acted = Quelqu’un a agi
    .next = À moi

superjack-companion-whom = Qui attaquez-vous ?
superjack-companion-fight = { $seat } attaque { $rival }
superjack-companion-how = Touchez un attaquant, puis ses bloqueurs dans l’ordre des dégâts. Puis l’attaquant suivant.
superjack-companion-add =
    .attacker = Attaquer avec
    .blocker = Bloquer avec
superjack-companion-rank = { $card-ranked }
superjack-companion-strength = { $attack }/{ $health }
superjack-companion-creature =
    { $dies ->
        [yes] { $card-ranked }, { $attack }/{ $health }, meurt
       *[no] { $card-ranked }, { $attack }/{ $health }
    }
superjack-companion-stack =
    { $jacks ->
        [0] Pile
        [1] Pile
       *[other] Pile ×{ $jacks }
    }
superjack-companion-pairs =
    { $bonus ->
        [0] Paires
       *[other] Paires +{ $bonus }
    }
superjack-companion-wound =
    { $damage ->
        [0] Dégât
       *[other] Dégât −{ $damage }
    }
superjack-companion-charge = Charge
superjack-companion-remove = Retirer
superjack-companion-still-blocked = Bloqué, mais ses bloqueurs ont disparu
superjack-companion-clash =
    { $damage ->
        [0] { $seat } ne subit rien, et reste à { $left }.
       *[other] { $seat } perd { $damage } PV, et tombe à { $left }.
    } { $deaths ->
        [0] Aucune créature ne meurt.
        [one] La créature barrée meurt.
       *[other] Les { $deaths } créatures barrées meurent.
    }
superjack-companion-cancel = Annuler
superjack-companion-damage = Infliger les dégâts

superjack-companion-wanted = une créature
superjack-companion-wrong-blocker = seule une créature de même rang bloque une Charge royale : retirez d’abord les autres bloqueurs
