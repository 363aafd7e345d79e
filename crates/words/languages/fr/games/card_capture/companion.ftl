capture-companion-round = Tour { $round } · { $left }
capture-companion-wanted = une phase
capture-companion-enemy =
    { $stays ->
        [yes] S’il reste une pioche ennemie, resserrez la rangée vers la position 1 et complétez-la à quatre. Sinon, n’y touchez pas.
       *[no] Resserrez la rangée vers la position 1, et complétez-la à quatre avec la pioche ennemie.
    }
capture-companion-discard = Défaussez les cartes de votre choix, ou aucune.
capture-companion-draw = Complétez votre main à { $size }. Si la pioche s’épuise, mélangez votre défausse pour la refaire.
capture-companion-capture = Capturez un ennemi avec des cartes de sa couleur. Ou cédez une carte avec l’ennemi en position 1. Ou sacrifiez deux cartes pour enterrer un ennemi. Si un Valet, une Dame, un Roi ou un As quitte le jeu, vous perdez.
capture-companion-next = Phase suivante
capture-companion-lost = J’ai perdu
capture-companion-did = Pour finir le tour, touchez votre action
    .capture = Capturé
    .yield = Cédé
    .sacrifice = Sacrifié

capture-companion-try = Puis-je capturer ?
capture-companion-suit =
    { $suit ->
        [clubs] Trèfle
        [diamonds] Carreau
        [hearts] Cœur
       *[spades] Pique
    }
capture-companion-which = Touchez la couleur, l’ennemi, puis vos cartes.
    .enemy = L’ennemi
    .own = Vos cartes de cette couleur et vos Jokers
capture-companion-yes = Oui. Dépensez { $spent }, soit { $worth }, pour capturer { $target }.
capture-companion-no = Non : { $reason }.
capture-companion-full = une main compte au plus { $size } cartes
capture-companion-back = Revenir au tour

capture-companion-deal = Donne { $number }
capture-companion-pile =
    { $personal ->
        [yes] Votre pioche
       *[no] Pioche ennemie
    } : cartes { $first } à { $last }
capture-companion-lay = Empilez-les face visible, dans cet ordre, chacune sur la précédente. Faites-le faire par un autre pour garder la surprise.
    .personal = Retournez la pile, sans la mélanger.
    .enemy = Retournez la pile et alignez quatre cartes. Glissez leurs Valets, Dames, Rois et As sous la pioche, en partant de la position 1.
capture-companion-laid = Fait
