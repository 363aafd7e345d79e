card-capture = Capture de cartes
    .pitch = Partez avec des 2, des 3 et des 4, et montez de capture en capture jusqu’aux As.
    .goal = Éliminez tous les ennemis sans perdre ni figure ni As.
    .unit =
        { $count ->
            [one] ennemi restant
           *[other] ennemis restants
        }

## House rules

card-capture-rule-joker = Un Joker copie la meilleure carte
    .about = Un Joker vaut la meilleure carte de la couleur dans votre main, ou seulement la meilleure dépensée avec lui.
    .hand = En main
    .spent = Dépensée
card-capture-rule-late-row = Sans pioche ennemie, la rangée
    .about = Une fois la pioche ennemie vide, la rangée se resserre encore, ou ses cartes restent en place, ce qui peut vous bloquer.
    .closes = Se resserre
    .stays = Reste en place
card-capture-rule-jokers = Jokers
    .about = Le nombre de Jokers de votre pioche ; moins il y en a, plus c’est dur.
card-capture-rule-hand = Taille de la main
    .about = Le nombre de cartes en main à chaque tour. À trois, c’est difficile. À deux, gagner demande une chance extraordinaire.

## The table

card-capture-marks =
    .high = honneur
    .front = en tête
    .danger = danger
    .capturable = capturable
card-capture-badges =
    .position = position { $text }
    .value = valeur { $text }
capture-phase =
    .set-up = Mise en place
    .enemy = Phase ennemie
    .discard = Phase de défausse
    .draw = Phase de pioche
    .capture = Phase de capture
    .over = Partie terminée
capture-zone-enemy = Pioche ennemie
capture-zone-row = Rangée ennemie
capture-zone-gone = Hors jeu
capture-zone-hand =
    { $seat-is ->
        [you] Votre main
       *[other] Main ({ $seat })
    }
capture-zone-deck =
    { $seat-is ->
        [you] Votre pioche
       *[other] Pioche ({ $seat })
    }
capture-zone-discard =
    { $seat-is ->
        [you] Votre défausse
       *[other] Défausse ({ $seat })
    }
capture-enemy = Se capture avec { $value } ou plus à { $card-suited }.
    .high = { capture-enemy } Un honneur : il faudra le capturer tôt ou tard.
    .in-front = { capture-enemy } En position 1 : quitte le jeu si vous cédez.
    .high-in-front = { capture-enemy } Un honneur en position 1 : céder ferait perdre la partie.
capture-held = Vaut { $value } contre les { $card-suited-many }.
    .high = { capture-held } Un honneur : le céder fait perdre la partie.
capture-joker =
    .hand = Copie la plus forte carte de votre main dans la couleur de la cible.
    .spent = Copie la plus forte carte dépensée avec lui.
capture-aid =
    .deck = Dans votre pioche : { $cards-spaced }.
    .discards = Dans votre défausse : { $cards-spaced }.
    .unseen-high = Honneurs pas encore vus : { $cards-spaced }.
    .unseen-low = Autres ennemis pas encore vus : { $cards-spaced }.
    .buried = Sous la pioche ennemie, dans l’ordre : { $cards-spaced }.
    .gone = Hors jeu : { $cards-spaced }.

## Sums

capture-copying =
    { $jokers ->
        [0] {""}
        [1] {" "}(le Joker copie { $copied })
       *[other] {" "}(les deux Jokers copient { $copied })
    }
capture-progress = Total { $worth }, il faut { $need }{ capture-copying }
capture-total = { $worth } à { suit }{ capture-copying }

## Events

capture-deck-shuffled =
    { $seat-is ->
        [you] Votre pioche est mélangée.
       *[other] { $seat } mélange sa pioche.
    }
capture-enemy-shuffled = La pioche ennemie est mélangée.
capture-reshuffled =
    { $seat-is ->
        [you] Votre défausse, mélangée, devient votre pioche.
       *[other] { $seat } mélange sa défausse, qui devient sa pioche.
    }
capture-entered = { $card } rejoint la rangée ennemie.
capture-sent-back = Pour faciliter le début, { $card } passe sous la pioche ennemie, et une autre carte prend sa place.
capture-advanced = La rangée ennemie se resserre.
capture-stayed = La pioche ennemie est vide : la rangée reste en place.
capture-kept =
    { $seat-is ->
        [you] Vous gardez tout.
       *[other] { $seat } garde tout.
    }
capture-discarded =
    { $seat-is ->
        [you] Vous défaussez
       *[other] { $seat } défausse
    } { $cards }.
    .recalled =
        { $seat-is ->
            [you] Vous défaussez
           *[other] { $seat } défausse
        } { card-count }.
capture-drew =
    { $seat-is ->
        [you] Vous piochez
       *[other] { $seat } pioche
    } { $card }.
capture-drew-joker =
    { $seat-is ->
        [you] Vous piochez
       *[other] { $seat } pioche
    } un Joker.
capture-captured =
    { $seat-is ->
        [you] Vous capturez
       *[other] { $seat } capture
    } { $target } avec { $spent }, soit { $worth }{ capture-copying }.
    .recalled =
        { $seat-is ->
            [you] Vous capturez
           *[other] { $seat } capture
        } un { $high ->
            [yes] honneur
           *[no] ennemi
        } avec { card-count }.
capture-yielded =
    { $seat-is ->
        [you] Vous cédez
       *[other] { $seat } cède
    } : { $given } et { $enemy } quittent le jeu.
    .recalled =
        { $seat-is ->
            [you] Vous cédez
           *[other] { $seat } cède
        } : une carte de la main et l’ennemi en position 1 quittent le jeu.
capture-sacrificed =
    { $seat-is ->
        [you] Vous sacrifiez
       *[other] { $seat } sacrifie
    } { $cards }.
    .recalled =
        { $seat-is ->
            [you] Vous sacrifiez
           *[other] { $seat } sacrifie
        } deux cartes.
capture-buried = { $card } passe sous la pioche ennemie.

## Endings

capture-won =
    { $seat-is ->
        [you] Vous gagnez
       *[other] { $seat } gagne
    } : plus aucun ennemi, et aucun honneur perdu.
capture-lost-high =
    { $seat-is ->
        [you] Vous perdez
       *[other] { $seat } perd
    } : { $card }, un honneur, a quitté le jeu.
capture-out-of-cards =
    { $seat-is ->
        [you] Vous perdez
       *[other] { $seat } perd
    } : il n’y a plus de carte à piocher.
capture-stuck =
    { $seat-is ->
        [you] Vous perdez
       *[other] { $seat } perd
    } : impossible de capturer, de céder ou de sacrifier.
capture-resigned =
    { $seat-is ->
        [you] Vous abandonnez.
       *[other] { $seat } abandonne.
    }

## Prompts

capture-hand-size =
    { $size ->
        [2] deux
        [3] trois
       *[other] quatre
    }
capture-ask-discard = Défaussez ce que vous voulez. Votre main remontera à { capture-hand-size }.
capture-ask-enemy = Choisissez l’ennemi à capturer.
capture-ask-more = Ajoutez des cartes, ou choisissez une action.
capture-ask-enough = C’est assez pour capturer { $target }.
capture-ask-spend = Dépensez { $need } ou plus à { $target-suited } pour capturer { $target }.
capture-ask-yield = Choisissez la carte à céder. Elle quitte le jeu avec { $enemy }.
capture-ask-sacrifice = Choisissez deux cartes à sacrifier.
capture-ask-second = Choisissez la seconde carte à sacrifier.
capture-ask-bury = Choisissez l’ennemi à enterrer sous sa pioche.
capture-opening = Choisissez un ennemi à capturer, ou les cartes à dépenser.
    .front-empty = Rien à capturer, et la position 1 est vide : sacrifiez deux cartes.
    .yield-or-sacrifice = Rien à capturer : cédez ou sacrifiez.
    .yield = Rien à capturer : vous devez céder.
    .sacrifice = Rien à capturer, et céder fait perdre : sacrifiez deux cartes.
    .lost = Ni capture ni sacrifice possible. Il ne reste qu’à céder, ce qui fait perdre.

## Offers

capture-offer-capture = Capturer { $target }
capture-offer-capture-with = Capturer { $target } avec { $spent-spaced }
capture-offer-bury = Enterrer { $enemy }
capture-offer-yield = Céder
capture-offer-yield-card = Céder { $card }
capture-offer-sacrifice =
    { $cards-count ->
        [0] Sacrifier
        [2] Sacrifier les deux
       *[other] Sacrifier { $cards }
    }
capture-offer-discard =
    { $cards-count ->
        [0] Tout garder
       *[other] Défausser { $cards }
    }
capture-offer-discard-all = Tout défausser
capture-offer-pick = Choisir { $card }
capture-offer-spend = Dépenser { $card }
capture-preview-takes = Il faut { $need } ; vos { $target-suited-many } font { $worth }.
capture-preview-capture = { $progress }. { $target } rejoint votre défausse.
capture-preview-bury = { $cards } quittent le jeu, et { $enemy } passe sous la pioche ennemie.
capture-preview-yield-high = Partie perdue : { $enemy } est un honneur.
capture-preview-yield-any = { $enemy } et une de vos cartes quittent le jeu.
capture-preview-yield =
    { $card } et { $enemy } quittent le { $stays ->
        [yes] jeu, et la position 1 reste vide.
       *[no] jeu.
    }
capture-preview-sacrifice = Deux de vos cartes quittent le jeu, et un ennemi passe sous sa pioche.
capture-preview-draw =
    { $shuffles ->
        [yes] Vous piochez { card-count } ; votre défausse, mélangée, devient votre pioche.
       *[no] Vous piochez { card-count }.
    }
capture-warning-high = Vous perdriez aussitôt : { $card } est un honneur.
capture-warning-emptied = Vous perdriez aussitôt : vous n’auriez plus de cartes.

## Why a tap does nothing

capture-not-third = Deux cartes suffisent : choisissez un ennemi.
capture-not-usable = { $card } ne sert ni à capturer ni à sacrifier, et la position 1 est vide : impossible de céder.
capture-not-together = Aucune capture ni aucun sacrifice n’utilise { $card } avec { $picked }.
capture-not-yet = Défaussez et piochez d’abord. Les captures viennent ensuite.
capture-not-held = Il faut des { $enemy-suited-many } pour { $enemy }, et vous n’en avez pas.
capture-not-enough = Il faut { $need } pour { $enemy }, et vos { $enemy-suited-many } ne font que { $worth }.
capture-not-the-target = Vous capturez { $target }. Annulez pour choisir un autre ennemi.
capture-not-yielded = Céder retire toujours l’ennemi en position 1. Choisissez une de vos cartes.
capture-not-paid-for = Choisissez d’abord deux de vos cartes.

## Moves

capture-move-discard =
    { $cards-count ->
        [0] tout garder
       *[other] défausser { $cards-spaced }
    }
capture-move-capture = capturer { $target } avec { $spent-spaced }
capture-move-yield = céder { $card }
capture-move-sacrifice = sacrifier { $given-spaced } pour enterrer { $buried }

## Refusals

capture-discard-what = indiquez les cartes à défausser, ou tapez « discard none »
capture-sacrifice-is-two = un sacrifice, c’est exactement deux cartes, et non { $count }
capture-only-two-jokers = il n’y a que deux Jokers
capture-discard-first = la phase de défausse vient d’abord : défaussez des cartes, ou tapez « discard none »
capture-no-discard-now = c’est la phase de capture : capturez, cédez ou sacrifiez
capture-not-in-hand = { $card } n’est pas dans votre main
capture-one-joker = vous n’avez qu’un Joker
capture-not-in-row = { $card } n’est pas dans la rangée ennemie
capture-wrong-suit = seuls les { $target-suited-many } et les Jokers capturent { $target }, et { $card } est un { $card-suited }
capture-nothing-to-copy = le Joker n’a aucun { $target-suited } à copier dans votre main
capture-nothing-spent-to-copy = le Joker ne copie qu’un { $target-suited } dépensé avec lui
capture-too-little = il faut { $need } pour capturer { $target }, et vous ne dépensez que { $worth }
capture-high-sacrifice = { $card } est un honneur, et on ne sacrifie ni Valet, ni Dame, ni Roi, ni As
capture-nothing-in-front = la position 1 est vide : il n’y a aucun ennemi à qui céder

## Why a deal is lost

capture-doom =
    .none = Vous n’avez plus de { suit } : vous ne pourrez jamais capturer { $enemies-or }.
    .last =
        { $cards-count ->
            [one] { $cards } est votre dernier { suit }
           *[other] { $cards } sont vos derniers { suits }
        } : vous ne pourriez jamais capturer { $enemies-or }. La partie serait perdue.
    .weak = Vos { suits } ne feront jamais plus de { $reach } : vous ne pourrez jamais capturer { $enemies-or }.
    .weakened = Sans { $cards }, vos { suits } ne feraient jamais plus de { $reach }, trop peu pour { $enemies-or }. La partie serait perdue.
    .unyieldable =
        { $after ->
            [yes] La partie serait perdue : vous ne pourriez jamais capturer { $enemies-or }, et auriez trop peu de petites cartes à céder.
           *[no] Vous ne pourrez jamais capturer { $enemies-or }, et avez trop peu de petites cartes à céder.
        }
    .cornered = Avec { $cards } en main, vous ne capturez rien ici, et perdez quoi que vous donniez.
