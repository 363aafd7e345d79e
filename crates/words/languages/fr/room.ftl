## Opening a table

kind-seat = un type de place
room-seat-count = ce jeu a { $players } places
room-too-many-names = il y a plus de noms que de places
room-clock-kind = une pendule se règle en secondes, ou bien de 1 à { $most } jours
room-real-time-clock = une partie en temps réel n’a pas de pendule
room-bad-clock = une pendule ou un délai d’attente va de 1 à { $most } secondes
room-budget = sur un serveur, hard a droit à { $most } itérations au plus dans ce jeu
room-invited-deal = une table avec un invité ne peut pas choisir sa donne
room-no-daily = ce jeu n’a pas de donne du jour avec ces règles
room-no-stage = cette étape n’existe pas
room-stage-is-set = une étape fixe elle-même la place, la donne et les règles maison
room-no-par = seul un solitaire a un par
room-no-puzzle = ce problème n’existe pas
room-no-chapter = ce chapitre n’existe pas
room-winnable-solitaire = seul un solitaire a des donnes gagnables
room-no-winnable = aucune donne gagnable n’a été trouvée avec ces règles

## Seats

room-needs-token = il faut le jeton d’une place, sous la forme Authorization: Bearer TOKEN
room-unknown-token = ce jeton ne correspond à aucune place de cette table
room-bad-token = un jeton compte de 32 à 256 caractères ASCII, sans espaces
room-token-taken = ce jeton appartient à une autre place
room-wrong-invitation = cette invitation n’est pas pour cette table ; redemandez le lien
room-invitation-cancelled = cette invitation a été annulée
room-full = toutes les places sont prises, mais vous pouvez regarder
room-cannot-reopen = seul l’hôte peut libérer la place d’un invité, et seulement avant le début du jeu
room-two-seats = vous occupez déjà une autre place à cette table
room-seat-taken = cette place est à un autre joueur
room-many-devices = une place peut avoir { $most } autres appareils au plus ; déconnectez-les d’abord
room-link-spent = ce lien a déjà servi ou a expiré ; créez-en un autre sur l’autre appareil
room-arranged = c’est impossible à une table du salon ou d’un tournoi
room-arranged-link = à une table du salon ou d’un tournoi, c’est votre clé de joueur qui tient votre place, et non un lien
room-still-here = ce joueur n’a pas fait attendre la table assez longtemps
room-presence-unknown = le serveur ne sait pas pour l’instant qui est connecté ; réessayez dans un moment

## Names and chat

room-name-control = un nom ne peut pas contenir de caractères de contrôle
room-name-long = un nom compte { $most } caractères au plus
room-chat-control = un message ne peut pas contenir de caractères de contrôle
room-chat-long = un message compte { $most } caractères au plus
room-chat-off = l’organisateur a désactivé le tchat
room-chat-empty = le message est vide

## Play

room-over = la partie est finie
room-not-over = la partie n’est pas encore finie
room-not-begun = la partie commence quand toutes les places sont prises et que tout le monde est là
room-stale = la partie a avancé depuis cette vue
room-stood-in = un bot joue à cette place ; reprenez-la d’abord
room-held = l’organisateur a mis le tournoi en pause
room-paused = la partie est en pause, ou le compte à rebours n’est pas fini
room-not-a-program = seule une place prise par un programme a des observations
room-not-your-decision = cette décision ne revient pas à cette place pour l’instant

## Take-backs and rematches

room-tournament-consent = un tournoi n’a ni reprises de coup ni revanches
room-rated-undo = on ne reprend pas de coup dans une partie classée
room-real-time-undo = on ne reprend pas de coup en temps réel
room-nothing-to-undo = il n’y a aucun coup à reprendre
room-fresh-deal = une partie en ligne a toujours une nouvelle donne
room-seat-never-taken = une place n’a jamais été prise : lancez plutôt une nouvelle partie

## Help

room-review-early = le bilan doit attendre la fin de la partie
room-help-sealed = d’autres tables ont cette donne : il faut attendre la fin de la ronde
room-help-rated = dans une partie classée, il faut attendre la fin
room-help-people = dans une partie entre humains, il faut attendre la fin
room-gone-on = la partie a avancé ; redemandez
room-cannot-solve = seule une donne numérotée d’un solitaire peut être résolue

## Results that the game did not come to

room-called-off = La partie a été annulée : ni gagnant ni perdant.
room-called-off-early = La partie a été annulée avant de commencer.
room-deserted = Tout le monde a quitté la partie : personne ne gagne.
room-nobody-came = Personne n’a pris place à temps : personne ne gagne.
room-ruled-win =
    { $winner-is ->
        [you] Vous gagnez
       *[other] { $winner } gagne
    }, sur décision de l’organisateur.
room-ruled-draw = Partie nulle, sur décision de l’organisateur.
room-ruled-void = Personne ne gagne, sur décision de l’organisateur.
