## The first question of a move

superjack-ask-pick = Qui commence ? Pierre, feuille ou ciseaux !
superjack-ask-mulligan = Garder cette main, ou en piocher une autre ?
superjack-ask-discard = Choisissez une carte à défausser.
superjack-ask-end = Finissez le tour quand vous voulez.
superjack-ask-main = Vous pouvez { $options-commas }, ou finir le tour.
superjack-may-play-gem = jouer une gemme
superjack-may-summon = invoquer
superjack-may-sacrifice = sacrifier
superjack-may-choose-attackers = attaquer
superjack-may-choose-defender = choisir qui attaquer
superjack-under-attack =
    { $attacker-is ->
        [you] Vous attaquez.
       *[other] { $attacker } vous attaque.
    }
superjack-ask-no-blocker = Vous n’avez rien pour bloquer.
superjack-ask-blockers = Choisissez vos bloqueurs contre { $card }.
superjack-ask-attacker-to-block = Pour bloquer, choisissez un attaquant, puis votre bloqueur.
superjack-ask-go = Avant les dégâts, faites une action rapide ou passez.
superjack-ask-only-go = C’est votre seule priorité avant les dégâts. Faites vos actions rapides, puis passez.
superjack-turn-is-ending =
    { $seat-is ->
        [you] Votre tour se termine.
       *[other] { $seat } termine son tour.
    }
superjack-ask-end-step =
    { $aces ->
        [yes] Lancez un As ou passez.
       *[no] Faites une action rapide ou passez.
    }
superjack-ask-answer =
    { $aces ->
        [yes] Répondez par un As, ou passez.
       *[no] Répondez par une action rapide, ou passez.
    }

## The spell to be answered

superjack-waiting-targetless = { $caster } a lancé { $card }, qui a perdu sa cible.
superjack-waiting-summon = { $caster } va mettre { $card } en jeu.
superjack-waiting-destroy =
    { $caster } lance { $card } pour détruire { $owner-is ->
        [you] votre { $gem }.
       *[other] { $gem } chez { $owner }.
    }
superjack-waiting-counter = { $caster } lance { $card } pour contrer l’As précédent.
superjack-waiting-fireball-player =
    { $caster } lance { $card } en Boule de feu sur { $target-is ->
        [you] vous.
       *[other] { $target }.
    }
superjack-waiting-fireball-creature =
    { $caster } lance { $card } en Boule de feu sur { $owner-is ->
        [you] votre { $target }.
       *[other] { $target } chez { $owner }.
    }

## The rest of a move

superjack-ask-attackers = Choisissez vos attaquants.
superjack-ask-more-attackers = Ajoutez des attaquants, ou attaquez.
superjack-ask-blocker = Choisissez un bloqueur contre { $card }.
superjack-ask-more-blockers = Ajoutez des bloqueurs ou choisissez un autre attaquant, puis bloquez.
superjack-ask-order = Choisissez dans quel ordre { $card } frappe ses bloqueurs.
superjack-ask-fireball-target = Visez une créature (dégâts : { $creature }) ou un adversaire ({ $player }).
superjack-ask-gem-to-destroy = Choisissez la gemme adverse à détruire.
superjack-ask-confirm-destroy = Confirmez, ou touchez l’As pour choisir ses gemmes.
superjack-ask-ace = Choisissez l’As à lancer.
superjack-ask-summon = Choisissez dans votre main la créature à invoquer.
superjack-ask-payment =
    Choisissez des gemmes { $card-colour ->
        [red] rouges
       *[black] noires
    } pour payer { $card }.
superjack-ask-revive = Choisissez la créature à réanimer.
superjack-ask-steal = Choisissez la créature à voler.
superjack-ask-straight = Choisissez { $length } gemmes de même couleur qui se suivent.
superjack-ask-gem-to-lose = Choisissez dans la suite la gemme à perdre.
superjack-ask-equip = Choisissez la créature à équiper.
superjack-ask-pair = Choisissez la paire pour { $card }.
superjack-ask-top = Choisissez le Valet à poser dessus.
superjack-ask-bottom = Choisissez le Valet sur lequel poser { $card }.
superjack-ask-royal-jack = Choisissez le Valet à sacrifier.
superjack-ask-royal-queen = Choisissez la Dame de cette couleur.
superjack-ask-royal-king = Choisissez le Roi de cette couleur.
superjack-ask-royal-target = Choisissez la créature à détruire.
superjack-total-energy = Énergie : rouge { $red }, noire { $black }
superjack-total-gems = { $have } sur { $need }
superjack-total-gems-and-mined = { $have } sur { $need }, et { $mined } d’énergie minée

## Buttons

superjack-offer-keep = Garder cette main
superjack-offer-mulligan = Mulligan
    .preview = Remélangez cette main et piochez-en une autre, une seule fois.
superjack-offer-rock = Pierre
superjack-offer-paper = Feuille
superjack-offer-scissors = Ciseaux
superjack-offer-end = Fin du tour
superjack-offer-pass = Passer
superjack-offer-let-happen = Passer : laisser faire
superjack-offer-discard = Défausser { $card }
superjack-offer-play = Jouer { $gem }
superjack-offer-throw = Lancer { $gem } en Boule de feu
superjack-offer-fireball-player = Feu sur { $target }
superjack-offer-fireball-creature = Feu sur { $card }
superjack-offer-mine = Miner { $gem } : { $energy } d’énergie
superjack-offer-draw = Sacrifier { $gem } et piocher
superjack-offer-summon = Invoquer { $card }
superjack-offer-summon-charged = Invoquer { $card } en Charge royale
superjack-offer-cast = Lancer { $card }
superjack-offer-counter-with = Contrer avec { $card }
superjack-offer-destroy-gem = Détruire { $gem } chez { $owner }
superjack-offer-destroy-with = Détruire { $gem } avec { $ace }
superjack-offer-pay-mined = Payer le reste en énergie minée
superjack-offer-choose-gems = Choisir les gemmes pour moi
superjack-offer-use = Utiliser { $card }
superjack-offer-use-pair = Utiliser { $gems }
superjack-offer-lose = Perdre { $gem }
superjack-offer-revive = Réanimer { $card }
superjack-offer-steal = Voler { $card }
superjack-offer-equip = Équiper { $card }
superjack-offer-pick-up = Prendre { $card }
superjack-offer-stack-on = Empiler sur { $card }
superjack-offer-sacrifice = Sacrifier { $card }
superjack-offer-destroy-creature = Détruire { $card }
superjack-offer-attack = Attaquer
superjack-offer-attack-player = Attaquer { $target }
superjack-offer-attack-with = Attaquer avec { $card }
superjack-offer-attack-with-all = Tous à l’attaque
superjack-offer-send-in = Envoyer { $card }
superjack-offer-block = Bloquer
superjack-offer-no-blocks = Ne pas bloquer
superjack-offer-block-attacker = Bloquer { $card }
superjack-offer-block-with = Bloquer avec { $card }
superjack-offer-strike = Frapper { $card }

superjack-verb-summon = Invoquer, gemmes au choix
    .preview = Choisissez vous-même les gemmes qui paient.
superjack-verb-destroy = Détruire une gemme
    .preview = Lancez un As pour envoyer une gemme adverse au cimetière.
superjack-verb-counter = Contrer, gemmes au choix
    .preview = Annulez l’As en attente, en choisissant les gemmes qui paient.
superjack-verb-heal = Soigner
    .preview = Une suite de trois vous donne { $health } PV.
superjack-verb-research = Étudier
    .preview = Une suite de quatre fait piocher une carte, puis en défausser une.
superjack-verb-revive = Réanimer
    .preview = Une suite de cinq ramène une créature, au prix d’une gemme.
superjack-verb-steal = Voler
    .preview = Une suite de six prend une créature adverse, au prix d’une gemme.
superjack-verb-equip = Équiper une paire
    .preview = Une paire donne +1/+1 à une créature jusqu’à votre prochain tour.
superjack-verb-stack = Empiler
    .preview = Deux Valets font une 2/2, trois une 4/4 et quatre le Superjack 8/8.
superjack-verb-royal = Sacrifice royal
    .preview = Valet, Dame et Roi de même couleur détruisent une créature, au prix du Valet.

## Warnings

superjack-warning-no-gem = Vous n’avez pas joué de gemme ce tour-ci.
superjack-warning-another-gem = Vous pouvez encore jouer une gemme ce tour-ci.
superjack-warning-lethal = Les dégâts qui passent suffisent à vous mettre hors jeu.
superjack-warning-gem-lost = { $gem } part au cimetière pour de bon.
superjack-warning-own-creature = { $card } est votre propre créature.

## What would come of a move

superjack-will-take-nothing =
    { $seat-is ->
        [you] Vous ne subissez
       *[other] { $seat } ne subit
    } aucun dégât.
superjack-will-take =
    { $seat-is ->
        [you] Vous subissez
       *[other] { $seat } subit
    } { superjack-hurt.damage } : PV { $health } → { $left }.
superjack-will-die =
    { $seat-is ->
        [you] Vous perdez
       *[other] { $seat } perd
    } { $cards }.
superjack-will-be-unblocked = Rien en jeu ne peut bloquer. { $harm }
superjack-will-risk-blocks =
    Sans blocage : { $harm } { $blockers } { $blockers-count ->
        [one] peut
       *[other] peuvent
    } bloquer.
superjack-will-pay = Vous payez avec { $parts }.
superjack-mined-energy = { $count } d’énergie minée
superjack-will-tap = Engage { $gems }.
superjack-will-have-energy = Vous aurez { $energy } d’énergie { superjack-colour } à dépenser.
superjack-will-mine = Vous aurez { $energy } d’énergie { superjack-colour } à dépenser ce tour-ci.
superjack-will-enter-charged =
    { $creature-capital } en Charge royale : elle peut attaquer aussitôt, et { $card-rank ->
        [queen] seule une
       *[other] seul un
    } { $card-ranked } peut la bloquer.
superjack-will-enter-ready = { $creature-capital } qui peut attaquer aussitôt.
superjack-will-enter-untrained = { $creature-capital } qui peut déjà bloquer, et attaquer dès votre prochain tour.
superjack-will-destroy = { $gem } et { $ace } vont au cimetière.
superjack-will-counter = Les deux As vont au cimetière.
superjack-will-kill = { $card } subit { superjack-hurt.damage } et meurt.
superjack-will-wound = { $card } subit { superjack-hurt.damage }, et garde { $left } d’endurance ce tour-ci.
superjack-will-draw =
    { $empty ->
        [yes] Votre pioche est vide : vous ne piochez rien.
       *[no] Vous piochez une carte.
    }
superjack-will-research =
    { $empty ->
        [yes] Votre pioche est vide : vous ne piochez rien, puis défaussez une carte.
       *[no] Vous piochez une carte, puis en défaussez une.
    }
superjack-will-heal = PV { $health } → { $healed }.
superjack-will-revive = { $card } revient en jeu, et vous perdez { $losing }.
superjack-will-steal =
    { $card } { $dies ->
        [yes] meurt sans ses paires
       *[no] passe dans votre camp
    }, et vous perdez { $losing }.
superjack-will-equip = { $card } devient { superjack-strength } jusqu’à votre prochain tour.
superjack-will-stack =
    { $rests ->
        [yes] { $card } devient { superjack-strength }, mais ne peut pas attaquer ce tour-ci.
       *[no] { $card } devient { superjack-strength } pour de bon.
    }
superjack-will-sacrifice = { $target } et votre { $jack } meurent ; vous engagez { $queen } et { $king }.

superjack-beware-growth = Mais avec { $cards }, l’adversaire peut faire passer { $card } à { superjack-strength }.
superjack-beware-fireballs =
    Mais avec { $gems } en Boule de feu, l’adversaire peut { $card-is ->
        [none] vous mettre hors jeu.
       *[other] achever { $card }.
    }
