## Before the first turn

superjack-dealt =
    { $seat-is ->
        [you] Vous piochez
       *[other] { $seat } pioche
    } { card-count }.
superjack-picked =
    { $seat-is ->
        [you] Vous choisissez
       *[other] { $seat } choisit
    } { superjack-sign }.
superjack-picked-in-secret =
    { $seat-is ->
        [you] Vous choisissez
       *[other] { $seat } choisit
    } en secret.
superjack-showed =
    { $seat-is ->
        [you] Vous montrez
       *[other] { $seat } montre
    } { superjack-sign }.
superjack-contest-tied = Égalité : on recommence.
superjack-contest-won =
    { $seat-is ->
        [you] Vous gagnez
       *[other] { $seat } gagne
    } cette manche du tirage.
superjack-contest-won-by-seat =
    Après cinq égalités, { $seat-is ->
        [you] vous l’emportez
       *[other] { $seat } l’emporte
    } avec le plus petit numéro.
superjack-kept =
    { $seat-is ->
        [you] Vous gardez votre
       *[other] { $seat } garde sa
    } main de départ.
superjack-mulliganed =
    { $seat-is ->
        [you] Vous remélangez votre
       *[other] { $seat } remélange sa
    } main de départ.
superjack-compensated =
    { $seat-is ->
        [you] Vous ne commencez pas, et recevez
       *[other] { $seat } ne commence pas, et reçoit
    } { $gifts }.
superjack-extra-cards = { card-count } de plus
superjack-extra-health = { $count } PV de plus

## A turn

superjack-turn-began =
    { $seat-is ->
        [you] À vous de jouer.
       *[other] À { $seat } de jouer.
    }
superjack-drew =
    { $seat-is ->
        [you] Vous piochez
       *[other] { $seat } pioche
    } { $card }.
superjack-drew-unseen =
    { $seat-is ->
        [you] Vous piochez
       *[other] { $seat } pioche
    } une carte.
superjack-discarded =
    { $seat-is ->
        [you] Vous défaussez
       *[other] { $seat } défausse
    } { $card }.
superjack-passed =
    { $seat-is ->
        [you] Vous passez.
       *[other] { $seat } passe.
    }
superjack-ended =
    { $seat-is ->
        [you] Vous finissez votre tour.
       *[other] { $seat } finit son tour.
    }

## Actions

superjack-played-gem =
    { $seat-is ->
        [you] Vous jouez
       *[other] { $seat } joue
    } la gemme { $gem }.
superjack-summoned =
    { $seat-is ->
        [you] Vous invoquez
       *[other] { $seat } invoque
    } { $card }.
superjack-summoned-charged =
    { $seat-is ->
        [you] Vous invoquez
       *[other] { $seat } invoque
    } { $card } en Charge royale.
superjack-cast-creature =
    { $seat-is ->
        [you] Vous lancez
       *[other] { $seat } lance
    } { $card } comme créature.
superjack-cast-destroy =
    { $seat-is ->
        [you] Vous lancez
       *[other] { $seat } lance
    } { $ace } pour détruire { $owner-is ->
        [you] votre { $gem }.
       *[other] { $gem } chez { $owner }.
    }
superjack-cast-counter =
    { $seat-is ->
        [you] Vous lancez
       *[other] { $seat } lance
    } { $ace } pour contrer.
superjack-threw-at-creature =
    { $seat-is ->
        [you] Vous lancez
       *[other] { $seat } lance
    } { $gem } en Boule de feu sur { $card }.
superjack-threw-at-player =
    { $seat-is ->
        [you] Vous lancez
       *[other] { $seat } lance
    } { $gem } en Boule de feu sur { $target-is ->
        [you] vous.
       *[other] { $target }.
    }
superjack-mined =
    { $seat-is ->
        [you] Vous minez
       *[other] { $seat } mine
    } { $gem } pour { $energy } d’énergie { superjack-colour }.
superjack-sacrificed =
    { $seat-is ->
        [you] Vous sacrifiez
       *[other] { $seat } sacrifie
    } { $gem } pour piocher.
superjack-healed =
    { $seat-is ->
        [you] Vous engagez
       *[other] { $seat } engage
    } { $gems } pour gagner { $health } PV.
superjack-researched =
    { $seat-is ->
        [you] Vous engagez
       *[other] { $seat } engage
    } { $gems } pour étudier.
superjack-revived =
    { $seat-is ->
        [you] Vous réanimez
       *[other] { $seat } réanime
    } { $card } avec une suite de cinq, en perdant { $losing }.
superjack-stole =
    { $seat-is ->
        [you] Vous volez
       *[other] { $seat } vole
    } { $card } avec une suite de six, en perdant { $losing }.
superjack-equipped =
    { $seat-is ->
        [you] Vous équipez
       *[other] { $seat } équipe
    } { $card } avec { $gems }.
superjack-stacked =
    { $seat-is ->
        [you] Vous empilez
       *[other] { $seat } empile
    } { $top } sur { $bottom }.
superjack-made =
    { $seat-is ->
        [you] Vous avez
       *[other] { $seat } a
    } un Superjack : 8/8, avec le piétinement.
superjack-made-royal =
    { $seat-is ->
        [you] Vous faites
       *[other] { $seat } fait
    } un Sacrifice royal avec { $court } contre { $card }.

## Spells

superjack-ace-entered =
    { $seat-is ->
        [you] Votre { $ace } arrive en jeu.
       *[other] { $seat } met { $ace } en jeu.
    }
superjack-ace-charged =
    { $seat-is ->
        [you] Votre { $ace } arrive
       *[other] { $seat } met { $ace }
    } en jeu avec une Charge royale.
superjack-gem-destroyed =
    { $seat-is ->
        [you] Votre gemme
       *[other] Chez { $seat }, la gemme
    } { $gem } est détruite.
superjack-countered =
    { $seat-is ->
        [you] Vous avez contré
       *[other] { $seat } a contré
    } { $caster-is ->
        [you] votre { $ace }
       *[other] { $ace }, lancé par { $caster }
    } : les deux As vont au cimetière.
superjack-fizzled =
    { $seat-is ->
        [you] Votre sort { $card }
       *[other] Le sort { $card } lancé par { $seat }
    } a perdu sa cible, et reste sans effet.

## Combat

superjack-attacked =
    { $seat-is ->
        [you] Vous attaquez { $defender }
       *[other]
            { $defender-is ->
                [you] { $seat } vous attaque
               *[other] { $seat } attaque { $defender }
            }
    } avec { $attackers }.
superjack-blocked =
    { $seat-is ->
        [you] Vous bloquez
       *[other] { $seat } bloque
    } { $attacker } avec { $blockers }.
superjack-unblocked =
    { $seat-is ->
        [you] Vous ne bloquez pas.
       *[other] { $seat } ne bloque pas.
    }
superjack-ordered =
    { $seat-is ->
        [you] Votre { $card } frappe d’abord { $first }.
       *[other] { $seat } frappe d’abord { $first } avec { $card }.
    }
superjack-wounded =
    { $seat-is ->
        [you] Votre
       *[other] Chez { $seat },
    } { $card } subit { superjack-hurt.damage }.
superjack-died =
    { $seat-is ->
        [you] Votre
       *[other] Chez { $seat },
    } { $card } meurt.
# `.damage` is "2 dégâts", for any entry that has $damage.
superjack-hurt =
    { $seat-is ->
        [you] Vous subissez { superjack-hurt.damage }, et tombez
       *[other] { $seat } subit { superjack-hurt.damage }, et tombe
    } à { $health } PV.
    .damage =
        { $damage ->
            [one] { $damage } dégât
           *[other] { $damage } dégâts
        }

## The end

superjack-resigned =
    { $seat-is ->
        [you] Vous abandonnez.
       *[other] { $seat } abandonne.
    }
superjack-out =
    { $seat-is ->
        [you] Vous êtes hors jeu.
       *[other] { $seat } est hors jeu.
    }
superjack-stalemate = Rien n’a changé depuis { $turns } tours : la partie est nulle.
superjack-verdict-draw = Partie nulle : { $turns } tours sans carte piochée ni perdue, et sans nouveau minimum de PV.
superjack-verdict-win =
    { $seat-is ->
        [you] Vous gagnez
       *[other] { $seat } gagne
    } avec encore { $health } PV : { $fates }.
superjack-fate-resigned =
    { $seat-is ->
        [you] vous avez abandonné
       *[other] { $seat } a abandonné
    }
superjack-fate-beaten =
    { $seat-is ->
        [you] vous n’avez plus de PV
       *[other] { $seat } n’a plus de PV
    }

## A move in a list

superjack-move-keep = garder
superjack-move-mulligan = mulligan
superjack-move-pass = passer
superjack-move-end = finir le tour
superjack-move-discard = défausser { $card }
superjack-move-attack =
    { $defender-is ->
        [you] vous attaquer
       *[other] attaquer { $defender }
    } avec { $attackers }
superjack-move-no-blocks = ne pas bloquer
superjack-move-block = bloquer { $groups-commas }
superjack-move-block-group = { $attacker } avec { $blockers-spaced }
superjack-move-order = ordre pour { $attacker } : { $blockers-spaced }
superjack-move-gem = jouer la gemme { $gem }
superjack-move-summon =
    { $gems-count ->
        [0] invoquer { $card }
       *[other] invoquer { $card } avec { $gems-spaced }
    }
superjack-move-destroy =
    { $gems-count ->
        [0] détruire { $target } par { $ace }
       *[other] détruire { $target } par { $ace } avec { $gems-spaced }
    }
superjack-move-counter =
    { $gems-count ->
        [0] contrer par { $ace }
       *[other] contrer par { $ace } avec { $gems-spaced }
    }
superjack-move-fireball-creature = boule de feu { $gem } sur { $target }
superjack-move-fireball-player =
    boule de feu { $gem } sur { $target-is ->
        [you] vous
       *[other] { $target }
    }
superjack-move-mine = miner { $gem }
superjack-move-draw = sacrifier { $gem } pour piocher
superjack-move-heal = soigner avec { $gems-spaced }
superjack-move-research = étudier avec { $gems-spaced }
superjack-move-revive = réanimer { $creature } avec { $gems-spaced } en perdant { $losing }
superjack-move-steal = voler { $creature } avec { $gems-spaced } en perdant { $losing }
superjack-move-equip = équiper { $creature } avec { $gems-spaced }
superjack-move-stack = empiler { $top } sur { $bottom }
superjack-move-royal = sacrifice royal { $court-spaced } sur { $target }
