share-link = Partager un lien
    .local = Ces liens ne s’ouvrent que sur cet ordinateur. Pour un ami, enregistrez la partie et envoyez le fichier.
share-game = La partie
    .about = À regarder, coup par coup.
share-position = La position après le coup { $number }
    .first = La position de départ
    .about = À continuer contre des bots.
share-challenge = Un défi
    .about = Jouer la même donne à votre place, et tenter de faire mieux.
share-game-too-long = cette partie est trop longue pour un lien ; envoyez plutôt son fichier

share-broken = Ce lien ne fonctionne pas
    .damaged = il a été tronqué ou modifié ; redemandez-le
    .too-long = il est trop long pour contenir une partie
    .unfinished = la partie qu’il contient n’est pas finie
    .no-deal = il n’indique pas la donne et la place à jouer

share-dare-deal = Un défi sur la donne { $deal }
# "On" gives the friend no gender.
share-dare =
    On vous défie, après { $result ->
        [won] une victoire
        [drawn] une nulle
       *[lost] une défaite
    } en { progress-move-count } sur cette donne{ $helped ->
        [yes] , avec aide.
        [no] , sans aide.
       *[unknown] {"."} Le lien ne dit pas si c’était avec aide.
    } Ferez-vous mieux ?
share-terms = Conditions
    .against = Contre : { $bots-commas }
    .bot =
        { general-opponent } ({ $count } { $count ->
            [one] itération
           *[other] itérations
        })
    .standard = Règles standard
share-accept = Relever le défi
share-learn = Apprendre d’abord
share-watch = Voir sa partie
    .warning = Si vous regardez d’abord, votre partie comptera comme jouée avec aide.
    .seen = Vous avez vu cette donne : votre partie comptera comme jouée avec aide.

share-verdict =
    { $better ->
        [you] Vous avez fait mieux.
        [friend] Votre adversaire a fait mieux.
       *[neither] Le défi finit à égalité.
    }
share-own-attempt =
    Vous avez { $result ->
        [won] gagné
        [drawn] fait nulle
       *[lost] perdu
    } en { progress-move-count }{ $helped ->
        [yes] , avec aide
        [no] , sans aide
       *[unknown] {""}
    }.
share-friends-attempt =
    Votre adversaire a { $result ->
        [won] gagné
        [drawn] fait nulle
       *[lost] perdu
    } en { progress-move-count }{ $helped ->
        [yes] , avec aide
        [no] , sans aide
       *[unknown] {""}
    }.
