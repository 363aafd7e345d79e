## Shared by the pages

club-removed-player = Joueur supprimé
club-versus = { $one } – { $other }
club-previous = Précédent
club-next = Suivant
club-page = Page { $page } sur { $pages }
club-title = Le club
club-join = S’inscrire
club-game = Jeu
club-rated = Classé
club-not-rated = Non classé
club-name = Nom
club-rank = N°
club-result =
    { $result ->
        [won] Victoire
        [lost] Défaite
        [drawn] Nulle
        [placed] Rang { $place }
       *[off] Annulée
    }

## The first page

club-leaderboards = Palmarès
club-welcome = Saisissez un nom pour trouver des adversaires, jouer des tournois et obtenir une cote. Ni e-mail ni mot de passe.
club-name-removed = L’hôte a supprimé votre nom. Choisissez-en un autre.
club-you-are = Vous êtes { $name }.
club-name-and-key = Nom et clé
club-tournaments = Tournois
club-no-tournaments = Montrez un lien, et chacun s’inscrit depuis son téléphone.
club-tournament-stage =
    { $stage ->
        [over] Terminé
        [started] En cours
       *[open] Inscriptions ouvertes
    }
club-open-tournament = Ouvrir
club-failed = Impossible d’afficher le club

## A player's name and data

club-account = Votre nom et votre clé
club-rename = Changer
club-adopt =
    { $count ->
        [one] Ajouter { $count } ancienne partie de ce navigateur
       *[other] Ajouter les { $count } anciennes parties de ce navigateur
    }
club-adopted = Elles suivent désormais votre clé.
club-carry-key = Garder ma clé, ou l’utiliser sur un autre appareil
club-replace-key = Remplacer ma clé
club-replace-key-ask = Remplacer votre clé ?
club-replace-key-about = Vos autres appareils seront déconnectés, et l’ancien lien ne fonctionnera plus.
club-replace-key-yes = Remplacer
club-replace-key-done = Votre clé a été remplacée.
club-export = Exporter mes données
club-sign-out = Déconnexion
club-sign-out-ask = Vous déconnecter ?
club-loses-key = Si vous n’avez pas gardé le lien de votre clé, seul l’hôte pourra vous rendre ce joueur.
club-remove-name = Supprimer mon nom
club-remove-name-ask = Supprimer votre nom ?
club-remove-name-about = Il disparaît des tables, tournois et palmarès, et votre clé ne fonctionne plus. C’est définitif.
club-remove-name-yes = Supprimer

## Muting and blocking

club-mutes = Masqués et bloqués
club-mute = Masquer ou bloquer
club-mute-one = Masquer ou bloquer { $name }
club-mutes-about = Vous ne voyez pas les messages d’une personne masquée ou bloquée. Dans le salon, le blocage cache aussi à chacun les offres de l’autre. Cette personne n’en sait rien.
club-mutes-empty = Vous n’avez masqué personne. Cela se fait depuis une offre, le tchat d’une table ou la page d’un joueur.
club-mute-none = Visible
club-mute-muted = Masquer
club-mute-blocked = Bloquer

## The key

club-change-player-ask = Devenir { $name } ici ?
club-change-player-about = Ce navigateur a la clé d’un autre joueur. { club-loses-key }
club-change-player = Changer de joueur
club-link-replaced = La clé de ce lien a été remplacée.
club-key-file = Votre clé Cardfray. Ouvrez ce lien, ou collez-le sous « { club-come-back } » :
club-key = Votre clé
club-key-about = Gardez ce lien en lieu sûr, ou ouvrez-le sur votre autre appareil. Quiconque l’a peut jouer sous votre nom, tant que vous ne remplacez pas votre clé.
club-key-save-file = Enregistrer le fichier
club-key-reminder = Il n’y a pas de mot de passe : gardez le lien qui vous sert de clé.
club-key-save = Garder ma clé
club-come-back = J’ai déjà joué ici
club-come-back-title = Utiliser votre clé
club-come-back-about = Collez le lien que vous avez gardé, même si son adresse est ancienne. Si vous n’en avez pas, l’hôte peut vous en refaire un.
club-key-link = Le lien de votre clé
club-key-use = Utiliser
club-not-a-key = ce n’est pas le lien d’une clé
club-key-unknown = cette clé a été remplacée, ou vaut pour un autre serveur

## The join code

club-gate = Réservé aux membres
club-gate-about = Demandez le code d’accès à l’hôte de ce serveur. On ne vous le demandera qu’une fois.
club-gate-code = Code d’accès
club-gate-enter = Entrer

## Leaderboards

club-leaderboard = Palmarès
club-rating = Cote
club-games = Parties
club-rating-fixed = fixe
club-leaderboard-about = Une cote suivie de ? est provisoire, et n’a de rang qu’après dix parties. Seuls figurent ceux qui ont joué ces 90 derniers jours.
club-leaderboard-empty = Personne n’a encore de cote.
club-leaderboard-failed = Impossible d’afficher ce palmarès

## A player's page

club-graph =
    De { $first } à { $last }, en { $count } { $count ->
        [one] partie
       *[other] parties
    }
club-rated-games =
    { $count ->
        [one] { $count } partie classée
       *[other] { $count } parties classées
    }
club-rated-games-few = { club-rated-games } : cote encore provisoire
club-result-against = { club-result } contre { $others }
club-corrected = Corrigé par l’organisateur
club-replay = Revoir
club-no-games = Aucune pour l’instant. Une partie contre un bot compte aussi, si elle est lancée avec l’option Classé.
club-a-program = Un programme
club-player-failed = Impossible d’afficher ce joueur

## At a table

club-your-rating =
    { $corrected ->
        [yes] Votre cote : { $rating } ({ $change }). Une correction ne change aucune cote.
       *[no] Votre cote : { $rating } ({ $change })
    }
club-back = Retour au club
