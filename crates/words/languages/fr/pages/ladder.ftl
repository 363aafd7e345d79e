ladder-bot = bot
ladder-named = { $name } (bot)
ladder-choice = { $name } (bot, { $rating })
ladder-up-next = Adversaire suivant
ladder-next = Puis : { $name }
ladder-next-mark = Suivant
ladder-play-next = Jouer
ladder-beaten = Battus : { $count } sur { $levels }
ladder-top = Vous avez battu le meilleur !
ladder-your-rating = Votre cote
ladder-their-rating = Cote
ladder-no-rating = Finissez une partie pour avoir une cote.
ladder-record =
    { $drawn ->
        [0] Gagnées { $won } · perdues { $lost }
       *[other] Gagnées { $won } · nulles { $drawn } · perdues { $lost }
    }
ladder-about = Choisissez qui vous voulez. Une victoire sans aide vous fait monter, trois défaites descendre.
ladder-unrated =
    { $why ->
        [help] Votre cote et votre prochain adversaire ne changent pas, car vous avez eu de l’aide ou connaissiez la donne.
        [rules] Votre cote ne change pas, car la partie ne suivait pas les règles standard.
        [daily] Le duel du jour ne change pas votre cote sur l’échelle.
        [record] Votre cote ne change pas, car ce n’était pas une nouvelle donne.
       *[seats] Seul un face-à-face avec une figure change votre cote sur l’échelle.
    }
