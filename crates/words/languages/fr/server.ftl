server-foreign-name = ce serveur ne répond pas à ce nom ; s’il le doit, indiquez-le avec --public-url
server-foreign-page = les requêtes venant des pages d’autres sites sont refusées
server-needs-code = ce serveur demande son code d’accès ; envoyez-le dans X-Join-Code, ou rechargez la page
server-wrong-code = ce n’est pas le bon code d’accès
server-slow-body = le corps de la requête est arrivé trop lentement
server-not-a-socket = cette route est réservée aux WebSockets
server-bad-message = un message doit être un texte de { $most } octets au plus
server-outcome-unknown = la connexion a été perdue, et l’action a peut-être abouti ; vérifiez, puis réessayez
server-bad-age = Idempotency-Age est en secondes entières
server-bad-idempotency-key = une Idempotency-Key compte de 32 à 256 caractères ASCII aléatoires
server-database-silent = la base de données ne répond pas ; réessayez
server-try-again = cela n’a pas marché ; réessayez

server-too-often =
    trop { $what ->
        [requests] de requêtes
        [tables] de nouvelles tables
        [names] de nouveaux noms
        [messages] de messages
        [hints] d’indices
        [steps] d’étapes du labo
        [codes] de codes d’accès erronés
       *[jobs] de tâches pour les bots
    } en une minute ; attendez { $seconds } s
server-many-sockets = un client peut garder { $most } sockets ouverts
server-many-jobs = un client peut avoir { $most } tâches en attente pour les bots

server-metrics-private = seules la machine du serveur et celles indiquées par --metrics-from peuvent lire ceci, et pas à travers un proxy
server-own-machine = seule la machine du serveur peut modifier ceci
server-real-time = ce serveur suit l’heure réelle

server-bad-key = une clé se compose de key- et de 32 à 256 caractères ASCII, sans espaces
server-key-not-replaced = la clé n’a pas pu être remplacée par celle-là
server-name-taken = ce nom, ou un nom qui lui ressemble, est déjà pris ; choisissez-en un autre
server-full = ce serveur est complet, avec { $most } joueurs
server-no-player = ce joueur n’existe pas

server-no-lobby = ce serveur n’a pas de salon
server-engaged = vous jouez déjà une partie du salon ou d’un tournoi ; finissez-la d’abord
server-lobby-full = le salon est complet, avec { $most } offres ; acceptez-en une
server-offer-gone = cette offre vient d’être acceptée ou retirée
server-own-offer = c’est votre propre offre
server-offer-rating = cette offre s’adresse à une cote plus proche de celle de son auteur
server-no-rematch = la revanche n’est plus possible, car un joueur est passé à une autre partie

server-no-tournament = ce tournoi n’existe pas
server-tournament-unreadable = les coups enregistrés de ce tournoi sont illisibles
server-many-tournaments = vous avez { $most } tournois inachevés ; terminez-en un d’abord
server-not-organiser = seul l’organisateur peut faire cela
server-many-records = il y a plus de { $most } parties ; demandez une ronde à la fois, avec ?round=1
