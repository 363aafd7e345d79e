## Headings and notes

help-heading-usage = Utilisation :
# The colon is added after these, so each ends with its space.
help-heading-commands = Commandes{"\u00A0"}
help-heading-arguments = Arguments{"\u00A0"}
help-heading-options = Options{"\u00A0"}
help-heading-limits = Limites par client{"\u00A0"}
help-heading-club = Le club{"\u00A0"}
help-exit-status = Code de sortie : 0 succès, 1 entrée refusée, 2 mauvaise utilisation.
help-note-env = [env : { $name }]
help-note-alias = [alias : { $name }]
help-note-default = [par défaut : { $value }]
help-note-values = [valeurs possibles : { $values-commas }]
help-placeholder =
    .ADDR = ADRESSE
    .CODE = CODE
    .COMMAND = COMMANDE
    .DAYS = JOURS
    .DIR = DOSSIER
    .FILE = FICHIER
    .GAME = JEU
    .ID = ID
    .INDEX = INDICE
    .KEY = CLÉ
    .LEVEL = NIVEAU
    .NAME = NOM
    .NET = RÉSEAU
    .OPTIONS = OPTIONS
    .PATH_OR_URL = CHEMIN_OU_URL
    .PLAYER = JOUEUR
    .SHELL = SHELL
    .TAG = LANGUE
    .URL = URL
    .VALUE = VALEUR
    .WHEN = QUAND

## Wrong usage

help-try = Pour en savoir plus, essayez « --help ».
help-unknown-argument = argument inattendu « { $argument } »{ did-you-mean }
help-unknown-command = « { $command } » n’est pas une commande{ did-you-mean }
help-unknown-value = « { $value } » n’est pas une valeur pour { $argument } (au choix : { $known-commas }){ did-you-mean }
help-missing-command = il manque une commande (au choix : { $known-commas })
help-missing-arguments = il manque { $arguments }
help-missing-value = { $argument } demande une valeur
help-bad-value = valeur « { $value } » incorrecte pour { $argument } : { $reason }
help-bad-number = « { $value } » n’est pas un nombre entier accepté par { $argument }
help-extra-value = valeur « { $value } » inattendue pour { $argument }
help-needs-equals = { $argument } demande un signe égal avant sa valeur
help-repeated = { $argument } ne peut pas figurer deux fois
help-conflict = { $argument } ne peut pas s’utiliser avec { $others-or }
help-not-text = un argument n’est pas du texte UTF-8

## Arguments that several commands have

help-any =
    .help = Afficher l’aide
    .lang = La langue à utiliser [par défaut : celle du système]
    .json = Afficher du JSON
    .game = Un jeu listé par `cardfray games`
    .file = Un fichier de partie .fray, ou - pour l’entrée standard
    .preset = standard, ou printed pour les règles d’origine
    .rule = Une règle maison, qui l’emporte sur le réglage prédéfini ; répétable
    .overwrite = Laisser --save remplacer un fichier qui contient autre chose
    .seed = Fixe toutes les parties
    .threads = Le nombre de threads qui jouent [par défaut : un par cœur]
    .report = Écrire un rapport pour l’auteur du jeu, en une page HTML
    .totals = Écrire les totaux bruts, pour `cardfray merge`
    .database = Un fichier SQLite ou une URL postgres:// [par défaut : cardfray.db dans votre dossier de données]
    .player = L’identifiant ou le nom du joueur
    .id = L’identifiant du tournoi

## Playing and studying

help-cardfray = Apprendre, pratiquer et étudier des jeux de cartes méconnus
    .version = Afficher la version
help-help = Afficher ce message, ou l’aide des sous-commandes indiquées
help-completions = Afficher un script de complétion pour votre shell
    .shell = Le shell visé
help-games = Lister les jeux et leurs règles maison
help-rules = Afficher les règles d’un jeu
help-play = Jouer dans le terminal, ou continuer une partie enregistrée
    .subject = Un jeu listé par `cardfray games`, ou un fichier .fray à continuer
    .bots = Vos adversaires : random, easy, medium, hard, hard:ITÉRATIONS, level:N, medium@1 ou hard@1 ; le dernier occupe les places restantes [par défaut : medium]
    .players = Le nombre de places [par défaut : le moins possible]
    .people = Le nombre de personnes à ce clavier [par défaut : 1, ou une par nom]
    .name = Le nom d’une personne ; répétable
    .seat = La place de la première personne
    .deal = Jouer cette donne numérotée
    .winnable = En solitaire, jouer une donne que le bot difficile gagne sans tricher
    .stops = Quand vous consulter, dans un jeu où l’on passe : aux moments qui comptent d’habitude, aussi à la fin de chaque tour adverse, ou à chaque occasion d’agir
    .save = Où garder la partie, enregistrée après chaque coup [par défaut : dans votre dossier de données]
help-replay = Vérifier des fichiers de partie, et dire où en est chacune
    .files = Des fichiers .fray, ou - pour l’entrée standard
    .json = Afficher une ligne de JSON par fichier
    .show = Dessiner la table après chaque coup, toutes cartes visibles
help-hint = Suggérer le prochain coup d’une partie, et dire pourquoi
    .bot = Le bot à consulter : random, easy, medium, hard, hard:ITÉRATIONS, level:N, medium@1 ou hard@1
    .seed = Fixe la réponse du bot
    .seat = Le joueur à conseiller, si plusieurs peuvent jouer [par défaut : celui dont la ligne vient ensuite]
help-analyse = Classer les meilleurs coups à la fin d’un fichier de partie, avec leurs chances de gain
    .seat = Le joueur dont on prend le point de vue [par défaut : celui dont la ligne vient ensuite]
    .seed = Fixe la réponse
    .effort = De 0 à 3 ; chaque cran demande environ quatre fois plus de calcul
help-review = Tracer les chances de gain d’un joueur, et trouver toutes ses erreurs
    .seat = Le joueur dont on fait le bilan [par défaut : le premier qui n’est pas un bot]
help-solve = Savoir si une donne de solitaire est gagnable
    .subject = Un solitaire, avec --deal, ou un fichier .fray qui indique sa donne
    .deal = Le numéro de la donne
    .rule = Une règle maison ; répétable
    .save = Écrire la partie gagnante dans un fichier

## The lab

help-simulate = Faire jouer des bots entre eux, et rendre compte des parties
    .games = Le nombre de parties à jouer
    .bots = Un bot par place : random, easy, medium, hard, hard:ITÉRATIONS, level:N, medium@1 ou hard@1 [par défaut : medium partout, avec le moins de places possible]
    .from = L’indice de la première partie, pour découper une série en plages
    .compare = Jouer aussi chaque valeur d’une règle maison, ou de `players`, sur les mêmes donnes ; répétable
    .grid = Jouer aussi toutes les combinaisons de ces valeurs, sur les mêmes donnes ; à répéter pour chaque règle. 1..5 est une plage
    .forbid-games = Pour un rapport, chaque type de coup est interdit dans les parties d’indice inférieur à celui-ci
    .ladder = Faire aussi jouer chaque niveau contre chaque niveau inférieur, ou ces bots, du plus faible au plus fort
    .ladder-games = L’échelle ne joue que les parties d’indice inférieur à celui-ci
    .records = Écrire un fichier .fray par partie dans ce dossier
    .csv = Écrire une ligne par partie
help-balance = Chercher les règles maison qui donnent le jeu le plus équitable
    .players = Le nombre de joueurs [par défaut : le minimum]
    .vary = Une règle maison qui peut changer, avec toutes ses valeurs ou avec celles-ci ; répétable. 1..5 est une plage [par défaut : celles qui pèsent sur l’équité, sauf si --rule les fixe]
    .max-changes = Le nombre de règles qui peuvent changer à la fois
    .min-moves = Le nombre moyen minimal de coups par partie
    .max-moves = Le nombre moyen maximal de coups par partie
    .bot = Le bot qui joue à toutes les places
    .games = Le nombre total de parties de la recherche ; les meilleurs candidats en rejouent chacun un huitième, sur de nouvelles donnes
    .strong-bot = Le bot plus fort qui confirme les meilleurs
    .strong-games = Le nombre de parties qu’il joue
help-merge = Réunir des simulations découpées en plages
    .files = Des fichiers écrits par `cardfray simulate --totals`, pour des plages qui se suivent

## Hosting

help-serve = Lancer la table de jeu pour navigateur, comme le fait `cardfray` seul
    .no-open = Ne pas ouvrir le navigateur
    .log = Le détail du journal sur la sortie d’erreur ; debug ajoute une ligne par requête [par défaut : info avec --listen, sinon warn]
    .log-json = Journaliser un objet JSON par ligne
    .listen = L’adresse d’écoute [par défaut : 127.0.0.1:2273, ou un autre port si celui-ci est pris]
    .public-url = L’adresse qu’utilisent les joueurs, derrière un proxy ou un tunnel
    .trusted-proxy = L’adresse ou le réseau d’un proxy dont X-Forwarded-For fait foi ; répétable
    .metrics-from = Une adresse ou un réseau qui peut lire /metrics, comme cette machine ; répétable
    .expire-days = Supprimer les tables inachevées après ce nombre de jours sans changement ; 0 pour jamais
    .max-body = Octets dans le corps d’une requête ou un message de socket ; un fichier de partie peut faire 4 Mio
    .max-name = Caractères dans un nom
    .max-chat = Caractères dans une ligne de tchat
    .max-sockets = Sockets ouverts
    .requests-per-minute = Requêtes d’API et messages de socket
    .tables-per-minute = Nouvelles tables
    .actions-per-minute = Lignes de tchat et autres actions qui ne sont pas des coups
    .thinking-per-minute = Travail des bots : un indice ou une étape du labo compte pour 1 ; un bilan, une solution, une donne gagnable ou une table de bots seuls pour 10
    .players-per-minute = Nouveaux joueurs, et changements de nom
    .wrong-codes-per-minute = Codes d’accès erronés, sur toute page ou route
    .limit-loopback = Limiter aussi les clients directs en boucle locale
    .no-lobby = Pas de salon : ni offres, ni liste de parties ou de tournois
    .join-code = Ne laisser entrer que ceux qui connaissent ce code, de 8 caractères ou plus
    .max-players = Joueurs sur le serveur
    .max-offers = Offres dans le salon ; un joueur en a une à la fois
    .max-entrants = Inscrits à un tournoi
    .max-tournaments = Tournois inachevés d’un même organisateur
help-backup = Copier la base SQLite dans un nouveau fichier, sans risque même serveur en marche
    .file = Le nouveau fichier à écrire
help-copy-database = Copier une base SQLite vers PostgreSQL
    .from = Le fichier SQLite à copier
    .to = L’URL postgres:// de destination
help-import-tables = Copier dans une base de données les tables d’un Cardfray hébergé sur Cloudflare
    .from = Son adresse
    .key = Sa clé secrète EXPORT_KEY
help-players = Lister les joueurs d’un serveur, donner à l’un une nouvelle clé, ou supprimer un nom ou un joueur
help-players-list = Lister l’identifiant et le nom de chaque joueur
help-players-new-key = Donner une nouvelle clé à un joueur qui a perdu la sienne, et afficher le lien qui connecte un navigateur sous son nom
    .public-url = L’adresse qu’utilisent les joueurs [par défaut : la dernière qu’a eue le serveur]
help-players-remove-name = Supprimer un nom partout et l’interdire ; le joueur peut en choisir un autre
help-players-remove = Supprimer un joueur : son nom est interdit, sa clé ne fonctionne plus, et il quitte tous les tournois
help-tournaments = Lister les tournois d’un serveur, en terminer ou en supprimer un
help-tournaments-list = Lister l’identifiant, l’état, le jeu, l’organisateur et le titre de chaque tournoi
help-tournaments-end = Terminer un tournoi : ses parties sont annulées, et son classement est définitif
help-tournaments-remove = Terminer un tournoi, et masquer son titre, sa page et son classement
