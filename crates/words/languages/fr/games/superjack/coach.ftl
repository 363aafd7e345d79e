superjack-faults =
    .opening = Mains de départ
    .gems = Usage des gemmes
    .summon = Invocations
    .attack = Attaques
    .block = Blocages
    .boost = Paires et piles
    .spell = Boules de feu, As et destructions
    .answer = Réponses aux sorts

superjack-when =
    { $later ->
        [yes] d’ici la fin du prochain tour
       *[no] ce tour-ci
    }
superjack-gems-counted =
    { $count ->
        [one] { $count } gemme
       *[other] { $count } gemmes
    }
superjack-one-pair = la paire dégagée { $gems-spaced }
superjack-two-pairs = deux paires dégagées, { $one-spaced } et { $other-spaced }
superjack-by-pairs = avec { $pairs }
superjack-by-stacking = en empilant { $jacks }
superjack-by-both = en empilant { $jacks }, et avec { $pairs }

## What is only likely

superjack-fact-defeat =
    Avec seulement { $health } PV, vous risquez de { $by-count ->
        [0] perdre
       *[other] succomber face à { $by }
    } { superjack-when }.
superjack-fact-missed-win =
    L’adversaire n’a que { $health } PV, et vous manquez une occasion de { $by-count ->
        [0] l’achever
       *[other] l’achever avec { $by }
    } { superjack-when }.
superjack-fact-loss =
    Après votre coup, vous perdrez sans doute votre { $by-count ->
        [0] { $own }
       *[other] { $own } face à { $by }
    } { superjack-when }.
superjack-fact-missed-kill =
    Vous manquez une bonne occasion de tuer { $foe } { $by-count ->
        [0] en face
       *[other] avec { $by }
    } { superjack-when }.
superjack-fact-more-taken =
    Après votre coup, vous subirez sans doute environ { superjack-hurt.damage } de { $by-count ->
        [0] plus
       *[other] plus face à { $by }
    } { superjack-when }, et vous avez { $health } PV.
superjack-fact-less-dealt =
    { $by-count ->
        [0] Vous
       *[other] Avec { $by }, vous
    } pourriez sans doute infliger environ { superjack-hurt.damage } de plus { superjack-when }, et l’adversaire a { $health } PV.
superjack-fact-missed-creature =
    { $later ->
        [yes] Votre { $card } ({ superjack-strength }) pourrait sans doute être en jeu d’ici la fin du prochain tour, au lieu d’attendre dans votre main.
       *[no] Vous pourriez invoquer { $card } ({ superjack-strength }) ce tour-ci, au lieu de laisser cette carte dormir dans votre main.
    }

## Fights

superjack-fact-through =
    Vous avez { $health } PV, et laissez passer { superjack-hurt.damage } alors que vous pourriez { $instead ->
        [0] tout arrêter.
       *[other] n’en subir que { $instead }.
    }
superjack-fact-lethal-in-sight = Il vous reste alors { $left } PV, que l’adversaire peut prendre aussi avec { $by }.
superjack-fact-saves = Ce blocage ne vous épargne que { $damage } PV sur { $health }.
superjack-fact-duel-traded = En l’état, votre { $own } et { $foe } adverse s’entretuent au combat.
superjack-fact-duel-lost = En l’état, { $foe } adverse ({ $theirs }/{ $theirs }) tue votre { $own } ({ $yours }/{ $yours }) au combat, et survit.
superjack-fact-duel-won = En l’état, votre { $own } ({ $yours }/{ $yours }) tue { $foe } adverse ({ $theirs }/{ $theirs }) au combat, et survit.
superjack-fact-outgrown =
    L’adversaire peut faire passer { $foe } à { superjack-strength } { $how }. Sa créature { $kills ->
        [yes]
            { $lives ->
                [yes] tue alors votre { $own } au combat, et survit.
               *[no] tue alors votre { $own } au combat.
            }
       *[no] survit alors au combat contre votre { $own }.
    }
superjack-fact-outgrows-fireball = En réponse, l’adversaire peut faire passer { $foe } à { superjack-strength } { $how }, et sa créature survit alors à la Boule de feu.
superjack-fact-can-block = Votre { $own } pourrait bloquer { $foe }.
superjack-fact-can-be-blocked = En face, { $foe } peut bloquer votre { $own }.
superjack-fact-unblockable = Rien en jeu ne peut bloquer { $attackers } : vous renoncez à infliger { superjack-hurt.damage } à un adversaire qui a { $health } PV.
superjack-fact-tapped =
    Attaquer engage { $creatures }, qui ne { $creatures-count ->
        [one] pourra
       *[other] pourront
    } plus bloquer avant votre prochain tour.
superjack-fact-stays-home = Vous gardez { $creatures } en défense, au lieu d’attaquer pour { $damage }.
superjack-fact-no-raid = Vous avez { $health } PV, et le joueur suivant n’a aucune créature en jeu pour vous menacer.
superjack-fact-raid =
    Au prochain tour, l’adversaire peut attaquer pour { $damage } avec { $attackers }, et vous avez { $health } PV et { $blockers-count ->
        [0] aucun bloqueur.
       *[other] { $blockers } pour bloquer.
    }
superjack-fact-ready =
    Vous gardez vos cartes pour votre tour, où vous aurez { $gems } et { $attackers-count ->
        [0] aucune créature.
       *[other] pourrez attaquer pour { $damage } avec { $attackers }.
    }
superjack-fact-attack-first = Vous pourriez d’abord attaquer avec { $attackers }, et avoir encore { $gems } à utiliser.
superjack-fact-unused = Vous gardez { $gems } en réserve dans ce combat.

## What a gem from the hand does

superjack-fact-pays = Avec { $gem }, vous avez { $cost } d’énergie { superjack-colour }, de quoi payer { $card } ce tour-ci.
superjack-fact-pays-if-mined =
    { $itself ->
        [yes] Miner { $gem } donne { $energy } d’énergie, ce qui permet
       *[no] Avec { $gem } en jeu, miner { $mined } permet
    } de payer { $card } ce tour-ci.
superjack-fact-follows = Votre main a de quoi suivre dans cette couleur : { $gems }.
superjack-fact-charges = { $gem } permet de payer { $card } avec la suite { $gems-spaced } : une Charge royale, pour attaquer aussitôt.
superjack-fact-pairs = { $gem } forme avec votre { $twin } une paire, qui peut donner +1/+1 à une créature à chaque tour.
superjack-fact-nears = Avec { $gem }, vous avez { superjack-count-gems }, et il en faut { $cost } pour { $card }, dans votre main.
superjack-fact-straight =
    { $gem } forme la suite { $gems-spaced }, qui peut { $length ->
        [3] vous soigner à chaque tour.
        [4] échanger une carte contre une nouvelle à chaque tour.
        [5] réanimer une créature.
       *[other] voler une créature.
    }
superjack-fact-power =
    Avec { $gem }, vous avez { superjack-count-gems }, et pourrez sacrifier cette carte pour { $power ->
        [fireball] une Boule de feu.
        [mine] miner de l’énergie.
       *[draw] piocher une carte.
    }
superjack-fact-not-so = { $gem } ne le permettrait pas.
superjack-fact-no-gem = Vous ne jouez pas de gemme, et cela ne se rattrape pas : avec { $gem }, vous auriez { superjack-count-gems }.

## What an action or a spell does

superjack-fact-does = { $deed-capital }.
superjack-fact-instead = Avec le meilleur coup, { $deed }.
superjack-deed-enters =
    { $card } arrive en jeu ({ superjack-strength }), { $quick ->
        [yes] et peut aussitôt bloquer ou attaquer
       *[no] peut déjà bloquer, et attaquera dès votre prochain tour
    }
superjack-deed-enters-charged = la suite { $gems-spaced } donne à { $card } ({ superjack-strength }) une Charge royale : la créature peut attaquer aussitôt, et seul son rang peut la bloquer
superjack-deed-destroys-pair = { $ace } détruit { $gem }, ce qui brise sa paire avec { $twin }
superjack-deed-destroys =
    { $power ->
        [fireball] { $ace } détruit { $gem }, une Boule de feu possible, et laisse { superjack-count-gems } à son joueur
       *[other] { $ace } détruit { $gem }, ce qui laisse { superjack-count-gems } à son joueur
    }
superjack-deed-counters = { $ace } vient contrer { $other }, qui reste sans effet
superjack-deed-burns =
    { $gem } en Boule de feu { $left ->
        [0] tue { $target } ({ superjack-strength })
       *[other] blesse { $target }, qui garde { $left } d’endurance jusqu’à la fin du tour
    }
superjack-deed-scorches = { $gem } en Boule de feu retire { $damage } PV, et en laisse { $left }
superjack-deed-wins-by-fireball = { $gem } en Boule de feu achève l’adversaire à { $health } PV, et vous gagnez, sauf réponse
superjack-deed-fizzles = { $card } a perdu sa cible, et sera sans effet
superjack-deed-mines =
    miner { $gem } vous porte à { $energy } d’énergie { superjack-colour }, { $card-is ->
        [none] ce qui ne paie rien de plus dans votre main
       *[other] assez pour { $card }
    }
superjack-deed-draws =
    { $deck ->
        [0] vous sacrifiez { $gem } sans rien piocher, car votre pioche est vide
       *[other] sacrifier { $gem } fait piocher une carte, avec une probabilité de { $creatures } sur { $deck } que ce soit une créature
    }
superjack-deed-heals = engager la suite { $gems-spaced } fait passer vos PV de { $health } à { $healed }, et vous gardez les gemmes
superjack-deed-researches =
    engager la suite { $gems-spaced } { $deck ->
        [0] ne fait rien piocher, car votre pioche est vide
       *[other] permet de piocher une carte et de défausser la moins bonne
    }
superjack-deed-revives = votre suite ramène { $creature } ({ superjack-strength }), au prix de { $losing }
superjack-deed-steals = votre suite vole { $foe }, au prix de { $losing }
superjack-deed-equips = la paire { $gems-spaced } fait passer votre { $own } à { superjack-strength } jusqu’à votre prochain tour
superjack-deed-stacks =
    { $rests ->
        [yes] empiler { $top } sur { $bottom } donne une { superjack-strength }, qui ne peut pas attaquer ce tour-ci
       *[no] empiler { $top } sur { $bottom } donne une { superjack-strength } au lieu de deux créatures, car chaque Valet double la pile
    }
superjack-deed-sacrifices = un Sacrifice royal détruit { $target }, au prix de votre { $jack }

## What it costs

superjack-fact-gem-lost =
    { $card-is ->
        [none] Vous perdez pour de bon { $gem } et son énergie. Il vous reste { superjack-count-gems }.
       *[other] Vous perdez { $gem } pour de bon. Il vous reste { superjack-count-gems }, et { $card }, dans votre main, coûte { $cost }.
    }
superjack-fact-pair-lost = Vous perdez { $gem } pour de bon, et du même coup sa paire avec { $twin }, qui vaut +1/+1 à chaque tour.
superjack-fact-lost-anyway = L’As adverse va détruire votre { $gem } : vous en servir avant ne coûte rien.
superjack-fact-pair-tapped = Votre coup entame la paire { $gems-spaced }, qui ne pourra plus donner +1/+1 avant votre prochain tour.
superjack-fact-pair-spent = Équiper engage { $gems } jusqu’à votre prochain tour : vous ne les avez plus pour répondre à un sort ou payer une carte.
superjack-fact-ace-spent = Cela consomme votre { $ace }, qui aurait pu être une créature.
superjack-fact-short = Votre coup laisse { $energy } d’énergie { superjack-colour }, et { $card } coûte { $cost }.
superjack-fact-exposed = Une Boule de feu adverse, avec { $gem }, suffit à tuer votre { $card }.
superjack-fact-held = Vous gardez { $card } ({ superjack-strength }) en main, alors que vous avez de quoi payer.
superjack-fact-idle = Vous avez { $gems } en jeu, et rien en main que vous puissiez payer.
superjack-fact-free-now = Vos gemmes se dégagent au début de votre tour : les engager maintenant ne coûte rien.

## The hand

superjack-fact-hand =
    Vous { $keeps ->
        [yes] gardez
       *[no] rendez
    } une main de { $cards } cartes dont { $gems } { $gems ->
        [one] gemme
       *[other] gemmes
    }. Une nouvelle en compte { $usual } en moyenne.
superjack-fact-unfunded = Celle-ci n’a aucune gemme de la bonne couleur pour payer { $cards }.
superjack-fact-discards-creature = Défausser { $card }, c’est renoncer à une créature ({ superjack-strength }) qui coûte { $cost }, quand vous avez { superjack-count-gems } en jeu.
superjack-fact-discards-gem = Défausser { $gem }, c’est renoncer à une gemme, quand vous avez { superjack-count-gems } en jeu.
superjack-fact-cheapest = Sa créature la moins chère, { $card }, coûte { $cost }, et cette main a { superjack-count-gems }.
superjack-fact-any-sign = Aucun signe ne vaut mieux qu’un autre : choisissez au hasard.
