setup-title = Créer une position
setup-not-opened = Impossible d’ouvrir cette position
setup-terms = Joueurs et règles
setup-own-seat = Votre place
    .about = C’est d’ici que vous voyez la table et que vous jouez.
setup-clear = Vider
setup-back = Retour à la partie
setup-look = Voir la table
setup-no-picture = La table s’affiche ici dès que la position est possible.

setup-seat =
    { $own ->
        [yes] Joueur { $number } (vous)
       *[other] Joueur { $number }
    }
setup-shared = La partie
setup-rare = Plus
setup-field = Joueur { $number } : { $label }
    .named = { $name } : { $label }
setup-add = Ajouter des cartes. { $field }
setup-less = Un de moins. { $field }
setup-more = Un de plus. { $field }
setup-card = { $facts-commas }
setup-slot = Case { $number } : { $name }
setup-empty = Vide
setup-unknown = Face cachée

setup-picker = Cartes au choix
setup-used = { $name }, carte déjà placée. { $field }
setup-remove = Retirer
setup-next = Suivant
setup-done = OK

setup-analyse = Analyser
setup-play = Jouer
    .title = Jouer cette position
    .about = La partie compte comme jouée avec aide, et n’est jamais classée.
setup-share = Partager
setup-link-analysis = Pour analyser
    .about = Ouvre cette position sur la table d’analyse.
setup-link-play = Pour jouer
    .about = Lance une partie depuis cette position, à votre place.
setup-save = Garder
    .title = Garder cette position
setup-name = Nom
    .about = Remplace toute position du même nom.
    .usual = Position { $number }
setup-download = Télécharger .fray
setup-kept = La position est gardée sur cet appareil.
    .briefly = Ce navigateur ne gardera la position que jusqu’à la fermeture de l’onglet.
setup-saved = Gardées
    .title = Positions gardées
    .none = Aucune position de ce jeu n’est gardée sur cet appareil.
setup-delete = Supprimer { $name }
