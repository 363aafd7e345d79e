capture-the-commander = Capture du Commandant
    .pitch = Prenez d’assaut une pyramide cachée, duel après duel. Nul ne connaît ses cartes : retenez ce que vous voyez.
    .goal = Capturez le Commandant de chaque pyramide adverse.
    .unit =
        { $count ->
            [one] carte
           *[other] cartes
        }

## House rules

capture-the-commander-rule-aces = As
    .about = L’As bat toutes les autres valeurs, ou perd contre toutes.
    .high = Forts
    .low = Faibles
capture-the-commander-rule-own-cards = Vos cartes
    .about = Vos cartes vous sont cachées aussi, ou vous les voyez toute la partie.
    .hidden = Cachées
    .seen = Visibles
capture-the-commander-rule-tie-pick = Choix du renfort
    .about = À égalité, on choisit n’importe quelle carte voisine, ou seulement une voisine libre ou à moitié couverte.
    .adjacent = Toute voisine
    .exposed = Voisine exposée

## Cards inside a sentence

commander-slots =
    { $slots-count ->
        [one] la case { $slots }
       *[other] les cases { $slots }
    }
commander-the-slot = la case { $slot }
commander-the-commander = le Commandant
commander-whose-slot =
    { $seat-is ->
        [you] votre case { $slot }
       *[other] la case { $slot } chez { $seat }
    }
    .opening =
        { $seat-is ->
            [you] Votre case { $slot }
           *[other] Chez { $seat }, la case { $slot }
        }
commander-whose-commander =
    { $seat-is ->
        [you] votre Commandant
       *[other] le Commandant chez { $seat }
    }
    .opening =
        { $seat-is ->
            [you] Votre Commandant
           *[other] Chez { $seat }, le Commandant
        }
commander-shown-slot =
    { $seat-is ->
        [you] votre { $card } en case { $slot }
       *[other] { $card } en case { $slot } chez { $seat }
    }
    .opening =
        { $seat-is ->
            [you] Votre { $card } en case { $slot }
           *[other] Chez { $seat }, { $card } en case { $slot }
        }
commander-shown-commander =
    { $seat-is ->
        [you] votre Commandant { $card }
       *[other] le Commandant { $card } chez { $seat }
    }
    .opening = { commander-whose-commander.opening } { $card }

## The table

capture-the-commander-marks =
    .commander = commandant
    .covered = couverte
    .half-covered = à moitié couverte
    .attacking = en attaque
    .defending = en défense
    .shown = montrée
    .private = privée
    .picked = choisie
capture-the-commander-badges =
    .slot = case { $text }
    .tie = égalité : { $text }
    .pick = renfort { $text }
capture-the-commander-links =
    .attacks = { $from } attaque { $to }
commander-round = manche { $number }
commander-pick-made = choisi
commander-phase =
    .deal = Donne
    .attack = Attaque
    .battle = Duel
    .tie = Égalité
    .over = Partie terminée
commander-pyramid =
    { $seat-is ->
        [you] Votre pyramide
       *[other] Pyramide ({ $seat })
    }
commander-piece = case { $slot }
commander-piece-commander = Commandant, case { $slot }
commander-about =
    .commander = Le Commandant : qui le perd est hors jeu.
    .uncovered = Libre : elle peut attaquer et être attaquée.
    .half-covered = À moitié couverte par { commander-slots } : elle peut être attaquée, mais pas attaquer.
    .covered = Couverte par { commander-slots } : elle ne peut ni attaquer ni être attaquée.
    .low-ace = L’As est faible : il perd contre toute autre valeur.
    .private = Les autres joueurs ne la voient pas.
commander-aid = Parmi les { $count } cartes encore inconnues : { $high }.
commander-aid-rank =
    { $count } { $rank ->
        [ace] As
        [ten] dix
       *[other]
            { $count ->
                [one] { rank }
               *[other] { rank }s
            }
    }

## Events

commander-dealt = Les pyramides sont distribuées face cachée. Personne n’a vu de carte.
commander-dealt-seen = Les pyramides sont distribuées face cachée. Chacun ne voit que ses cartes.
commander-attacked =
    { $seat-is ->
        [you] Vous attaquez
       *[other] { $seat } attaque
    } { $target } avec { $own }.
commander-picked =
    { $seat-is ->
        [you] Vous choisissez
       *[other] { $seat } choisit
    } { $own-is ->
        [none] un renfort
       *[other] { $own }
    } en secret.
commander-beats = { $first-opening } bat { $second }.
commander-ties = { $first-opening } fait égalité avec { $second }.
commander-counted =
    Un camp n’a plus de renfort. { $seat-is ->
        [you] Vous l’emportez
       *[other] { $seat } l’emporte
    } au nombre de cartes, { $count } à { $fewer }.
commander-counted-level =
    Un camp n’a plus de renfort. { $seat-is ->
        [you] Vous l’emportez
       *[other] { $seat } l’emporte
    } en défense, à { card-count } partout.
commander-captured =
    { $seat-is ->
        [you] Vous perdez
       *[other] { $seat } perd
    } { commander-slots }.
commander-voided = Le duel est annulé, et ses cartes sont remises face cachée.
commander-resigned =
    { $seat-is ->
        [you] Vous abandonnez.
       *[other] { $seat } abandonne.
    }
commander-fell =
    { $seat-is ->
        [you] Votre Commandant est capturé. Vous êtes hors jeu.
       *[other] { $seat } perd son Commandant et est hors jeu.
    }

## The end

commander-verdict =
    { $seat-is ->
        [you] Vous gagnez
       *[other] { $seat } gagne
    } avec encore { card-count } : { $reason }.
commander-reason-resigned =
    { $seat-is ->
        [you] vous avez abandonné
       *[other] { $seat } a abandonné
    }
commander-reason-captured =
    { $seat-is ->
        [you] votre Commandant est capturé
       *[other] { $seat } a perdu son Commandant
    }
# The seat is the winner, whom the verdict has just named.
commander-reason-last =
    { $seat-is ->
        [you] votre
       *[other] son
    } Commandant est le dernier debout

## Moves, prompts and offers

commander-move-attack = attaquer { $target } avec { $own }
commander-move-reveal = révéler { $own }
commander-ask-target = Choisissez une carte adverse à attaquer.
commander-ask-target-in-danger = Votre Commandant est exposé ! Choisissez une carte adverse à attaquer.
commander-ask-attacker = Choisissez votre carte pour attaquer { $target }.
commander-ask-pick = Égalité ! Choisissez en secret un renfort voisin de votre case { $slot }.
commander-ask-exposed-pick = Égalité ! Choisissez en secret un renfort voisin de votre case { $slot }, pas entièrement couvert.
commander-offer-target = Attaquer { $target }
commander-offer-attacker = Attaquer avec { $own }
commander-offer-reveal = Révéler { $own }
commander-preview-win = Si vous gagnez, { $loss }.
commander-preview-lose = La plus forte gagne. Si vous perdez, { $loss }.
commander-preview-lose-low-aces = La plus forte gagne, et l’As est faible. Si vous perdez, { $loss }.
commander-loss =
    { $slots-count ->
        [one] la case { $slots } tombe
       *[other] les cases { $slots } tombent
    }
commander-loss-opens = { commander-loss }, ce qui expose { $opened }
commander-loss-out =
    { $seat-is ->
        [you] vous êtes hors jeu
       *[other] { $seat } est hors jeu
    }
commander-warning = C’est votre Commandant. S’il perd, vous êtes hors jeu.
commander-not-theirs = Le renfort se choisit parmi vos propres cartes.
commander-not-first = Choisissez d’abord la carte adverse, puis celle-ci pour l’attaquer.
commander-not-another = La cible est choisie. Prenez une de vos cartes pour l’attaquer, ou annulez pour en changer.

## Refusals

commander-wanted-slot = une case
commander-wanted-target = la cible (joueur et case)
commander-wanted-own-slot = votre case
commander-name-the-seat = indiquez le joueur en plus de la case ; vouliez-vous dire { $meant } ?
commander-not-a-place = une carte se désigne par son joueur et sa case, comme 2.6, et non « { $word } »
commander-pick-due = il y a égalité : révélez une de vos cartes voisines de la case { $slot }
commander-no-tie = on ne révèle une carte qu’en cas d’égalité : attaquez plutôt
commander-own-card = vous ne pouvez pas attaquer vos propres cartes
commander-target-gone = le joueur { $number } n’a plus de carte en case { $slot }
commander-target-covered = la case { $slot } est couverte par { commander-slots } : on ne peut pas encore l’attaquer
commander-gone = vous n’avez plus de carte en case { $slot }
commander-attacker-covered = seule une carte libre peut attaquer, et votre case { $slot } est couverte par { commander-slots }
commander-already-shown = votre case { $slot } a déjà été montrée dans ce duel
commander-pick-covered = à cette table, un renfort doit être libre ou à moitié couvert, et votre case { $slot } est couverte par { commander-slots }
commander-not-adjacent = la case { $slot } n’est pas voisine de la case { $first }, où votre duel a commencé : vous pouvez choisir { commander-slots }
