general-cancel = Annuler
general-close = Fermer
general-retry = Réessayer
general-dismiss = Masquer
general-reload = Recharger
general-go-back = Retour
general-copied = Copié
general-rules = Règles
general-choose-game = Choisir un jeu
general-all-games = Tous les jeux

general-you = Vous
general-opponent =
    { $kind ->
        [nobody] Solitaire
        [random] Bot aléatoire
        [easy] Bot facile
        [medium] Bot moyen
        [hard] Bot difficile
       *[people] Humains
    }
general-result =
    { $result ->
        [won] Gagnée
        [lost] Perdue
        [drawn] Nulle
       *[shared] Même appareil
    }
general-daily =
    { $solitaire ->
        [yes] Donne du jour
       *[no] Duel du jour
    }
general-house-rules = Règles maison
general-rules-standard = Standard
general-rules-printed = D’origine
general-title = { $page } · Cardfray

general-reason = { $reason-capital }.
general-reconnecting = Reconnexion…
general-unreachable = le serveur est injoignable ; réessayez dans un instant
general-bad-status = le serveur a répondu par le code { $status }
general-no-such-game = ce jeu n’existe pas
general-real-time-shared = en temps réel, tout le monde joue à la fois : impossible de partager un appareil
general-not-loaded = Cette page ne s’est pas chargée
    .advice = Vérifiez votre connexion, puis rechargez. Chaque coup est enregistré.

general-settings = Réglages
general-language = Langue
general-sound = Son
general-haptics = Vibration
general-four-colour = Jeu à quatre couleurs
    .about = Trèfles verts et carreaux bleus.
general-animation = Animation
general-speed =
    { $speed ->
        [slow] Lente
        [normal] Normale
        [fast] Rapide
       *[off] Sans
    }
general-memory-aid = Aide-mémoire
    .about = Liste les cartes cachées que vous avez déjà vues, en solitaire ou contre des bots.
