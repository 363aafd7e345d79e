superjack = Superjack
    .pitch = Invoquez des créatures, lancez des boules de feu et empilez quatre Valets en un monstre.
    .goal = Faites tomber chaque adversaire à 0 point de vie.
    .unit = PV

## House rules

superjack-rule-first = Qui commence
    .about = Pierre-feuille-ciseaux désigne qui commence, ou bien c’est le joueur 1.
    .contest = Pierre-feuille-ciseaux
    .seat-1 = Joueur 1
superjack-rule-mulligan = Mulligan
    .about = Chacun peut, une fois, remélanger sa main de départ et en piocher une autre.
    .no = Non
    .yes = Oui
superjack-rule-health = PV de départ
    .about = Les points de vie de chacun au départ.
superjack-rule-hand = Main de départ
    .about = Le nombre de cartes de chacun au départ.
superjack-rule-first-draw = Pioche au premier tour
    .about = Le joueur qui commence pioche, ou non, au premier tour.
    .yes = Oui
    .no = Non
superjack-rule-timing = Actions rapides
    .about = Toutes sont permises dès que c’est à vous d’agir. Ou, comme à l’origine, seuls les As le sont : le reste attend votre phase principale ou votre unique priorité en combat, et on ne répond pas à une Boule de feu.
    .full = Toutes à tout moment
    .printed = Seuls les As à tout moment
superjack-rule-stack-limit = Les nouvelles piles attendent
    .about = Une pile qui a gagné deux Valets ou plus ce tour-ci doit, ou non, attendre un tour pour attaquer.
    .yes = Oui
    .no = Non
superjack-rule-cost-jack = Coût d’un Valet
    .about = L’énergie qu’il faut pour invoquer un Valet.
superjack-rule-cost-queen = Coût d’une Dame
    .about = L’énergie qu’il faut pour invoquer une Dame.
superjack-rule-cost-king = Coût d’un Roi
    .about = L’énergie qu’il faut pour invoquer un Roi.
superjack-rule-cost-ace = Coût d’un As
    .about = L’énergie qu’il faut pour lancer un As, quel que soit son usage.
superjack-rule-size-queen = Taille d’une Dame
    .about = La force, et l’endurance, d’une Dame.
superjack-rule-size-king = Taille d’un Roi
    .about = La force, et l’endurance, d’un Roi.
superjack-rule-size-ace = Taille d’un As
    .about = La force, et l’endurance, d’un As.
superjack-rule-fireball-creature = Boule de feu sur une créature
    .about = Les dégâts d’une Boule de feu sur une créature.
superjack-rule-fireball-player = Boule de feu sur un joueur
    .about = Les dégâts d’une Boule de feu sur un joueur.
superjack-rule-mine = Énergie minée
    .about = L’énergie que donne le sacrifice d’un 4 ou d’un 5.
superjack-rule-heal = PV par soin
    .about = Les points de vie que donne une suite de trois.
superjack-rule-gems-per-turn = Gemmes par tour
    .about = Le nombre de gemmes qu’on peut mettre en jeu en un tour.
superjack-rule-later-cards = Cartes de compensation
    .about = Les cartes en plus que piochent, avant le premier tour, ceux qui ne commencent pas.
superjack-rule-later-health = PV de compensation
    .about = Les points de vie en plus de ceux qui ne commencent pas.

## Marks agree with "carte".

superjack-marks =
    .tapped = engagée
    .untrained = novice
    .charged = en charge
    .attacking = attaquante
    .blocked = bloquée
    .blocking = bloqueuse
    .wounded = blessée
    .doomed = condamnée
    .superjack = superjack
    .stolen = volée
    .stacked = empilée
    .paired = en paire
    .next = en premier
    .targetless = sans cible
superjack-badges =
    .cost = coût { $text }
    .strength = force { $text }
    .role = rôle { $text }
    .damage = dégâts { $text }
    .stack = pile { $text }
    .spell = sort { $text }
    .red-energy = énergie rouge { $text }
    .black-energy = énergie noire { $text }
    .incoming = menace { $text }
    .picked = a choisi { $text }
    .showed = a montré { $text }
    .turn = tour { $text }
    .drawn-in = nulle dans { $text }
superjack-links =
    .attacks = { $from } attaque { $to }
    .blocks = { $from } bloque { $to }
    .targets = { $from } cible { $to }

## Names and counts

# Feminine, for "gemme" and "énergie".
superjack-colour =
    { $colour ->
        [red] rouge
       *[black] noire
    }
superjack-sign =
    { $sign ->
        [rock] pierre
        [paper] feuille
       *[scissors] ciseaux
    }
superjack-in-secret = en secret
superjack-strength = { $strength }/{ $strength }
superjack-sized = une créature { $size }/{ $size }
superjack-quiet-turns =
    { $count ->
        [one] { $count } tour calme
       *[other] { $count } tours calmes
    }
superjack-count-gems =
    { $count ->
        [one] { $count } gemme { superjack-colour }
       *[other] { $count } gemmes { superjack-colour }s
    }
superjack-count-jacks =
    { $count ->
        [one] { $count } Valet
       *[other] { $count } Valets
    }
superjack-count-queens =
    { $count ->
        [one] { $count } Dame
       *[other] { $count } Dames
    }
superjack-count-kings =
    { $count ->
        [one] { $count } Roi
       *[other] { $count } Rois
    }
superjack-count-aces = { $count } As

## Phases

superjack-phase-dealing = Distribution
superjack-phase-contest = Qui commence
superjack-phase-mulligans = Mulligans
superjack-phase-first-main = Phase principale 1
superjack-phase-blocks = Blocage
superjack-phase-before-damage = Avant les dégâts
superjack-phase-order = Ordre des dégâts
superjack-phase-second-main = Phase principale 2
superjack-phase-end = Étape de fin
superjack-phase-over = Partie terminée

## Zones

superjack-zone-spells = Sorts en attente
superjack-zone-creatures =
    { $seat-is ->
        [you] Vos créatures
       *[other] Créatures ({ $seat })
    }
superjack-zone-gems =
    { $seat-is ->
        [you] Vos gemmes
       *[other] Gemmes ({ $seat })
    }
superjack-zone-hand =
    { $seat-is ->
        [you] Votre main
       *[other] Main ({ $seat })
    }
superjack-zone-deck =
    { $seat-is ->
        [you] Votre pioche
       *[other] Pioche ({ $seat })
    }
superjack-zone-graveyard =
    { $seat-is ->
        [you] Votre cimetière
       *[other] Cimetière ({ $seat })
    }

## One short word on a card

superjack-role-fireball = Feu
superjack-role-mine = Mine
superjack-role-draw = Pioche
superjack-role-stacks = Pile
superjack-role-quick = Rapide
superjack-spell-summon = Invoque
superjack-spell-destroy = Détruit
superjack-spell-counter = Contre

## What a card is and does

superjack-about-gem = Une gemme { superjack-colour } : en jeu, elle fournit 1 d’énergie { superjack-colour } par tour.
superjack-about-fireball-gem =
    { superjack-about-gem } Ou sacrifiez-la en Boule de { $instant ->
        [yes] feu, sans réponse possible
       *[no] feu
    } : { $creature } { $creature ->
        [one] dégât
       *[other] dégâts
    } à une créature, ou { $player } à un adversaire.
superjack-about-mine-gem = { superjack-about-gem } Ou sacrifiez-la pour miner { $energy } d’énergie ce tour-ci.
superjack-about-draw-gem = { superjack-about-gem } Ou sacrifiez-la pour piocher une carte.
superjack-about-creature = Une créature de force { $size } et d’endurance { $size }, pour { $cost } d’énergie { superjack-colour }.
superjack-about-jack = { superjack-about-creature } Les Valets s’empilent : deux font 2/2, trois 4/4, et quatre le Superjack 8/8.
superjack-about-ace = { superjack-about-creature } L’As se lance à tout moment et attaque aussitôt, ou détruit une gemme, ou contre un As.
superjack-about-stacked = Fait partie de la pile { $card }.
superjack-about-paired = Moitié d’une paire qui renforce { $card } jusqu’au prochain tour de son joueur.
superjack-about-in-play = Une créature de force { $size } et d’endurance { $size }.
superjack-about-superjack = Le Superjack piétine : les dégâts en surplus sur ses bloqueurs vont au joueur.
superjack-about-tapped = Engagée : elle ne peut ni attaquer ni bloquer avant le prochain tour de son joueur.
superjack-about-untrained = Novice : elle peut bloquer, mais pas encore attaquer.
superjack-about-charged = Charge royale : elle peut attaquer aussitôt, et seul son rang peut la bloquer.
superjack-about-wounded = Elle guérira à la fin du tour.
superjack-about-doomed = En l’état, elle meurt dans ce combat.
superjack-about-targetless = Sa cible a disparu : ce sort sera sans effet.
superjack-about-summon = Quand tous auront passé, ce sera { $creature } en jeu.
superjack-about-destroy = Quand tous auront passé, ce sort détruira la gemme ciblée.
superjack-about-counter = Quand tous auront passé, ce sort annulera l’As ciblé.
superjack-about-fireball = Quand tous auront passé, ce sort infligera { $creature } à une créature ou { $player } à un joueur.

## The memory aid

superjack-still-in-deck =
    { $seat-is ->
        [you] Encore dans votre pioche
       *[other] { $seat } a encore dans sa pioche
    } : { $cards }.
superjack-still-unseen =
    { $seat-is ->
        [you] Encore dans votre main et votre pioche
       *[other] { $seat } a encore dans sa main et sa pioche
    } : { $cards }.
