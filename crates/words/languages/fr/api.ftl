api-internal = une erreur interne s’est produite dans Cardfray
api-too-busy = trop de choses se passent à la fois ; réessayez
api-needs-server = il faut pour cela un serveur Cardfray
api-no-route = cette route n’existe pas ; un serveur liste les siennes dans /api/openapi.json
api-wrong-method = cette route attend une autre méthode
api-too-large = le corps dépasse la limite de { $most } octets
api-bad-json = le JSON est inutilisable : { $fault }
api-bad-query = la requête est inutilisable : { $fault }
api-long-qr = un code QR contient ici 400 octets au plus
api-not-utf-8 = le JSON n’est pas en UTF-8

api-bad-authorization = envoyez le jeton sous la forme Authorization: Bearer TOKEN
api-needs-key = il faut la clé d’un joueur, sous la forme Authorization: Bearer KEY
api-unknown-key = cette clé n’est à aucun joueur ; elle a peut-être été remplacée
api-key-replaced = cette clé a été remplacée
api-rated-needs-key = une table classée demande la clé d’un joueur

api-no-table = cette table n’existe pas
api-table-unreadable = les coups enregistrés de cette table sont illisibles
api-taken-back = un coup a été repris
api-table-replaced = une autre table vient d’être ouverte à sa place

api-many-topics = un socket peut suivre { $most } sujets au plus
api-bad-command = le type d’un message est follow ou unfollow
api-topic-takes-none = ce sujet n’accepte aucun message
