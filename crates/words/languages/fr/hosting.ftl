host-no-data-folder = cet utilisateur n’a pas de dossier de données ; indiquez un fichier avec --database
host-bad-address = donnez une adresse et un port, comme 0.0.0.0:2273
host-bad-url = donnez une adresse http ou https sans chemin, comme https://cards.example
host-bad-network = donnez une adresse ou un réseau, comme 127.0.0.1 ou 10.0.0.0/8
host-bad-code = donnez au moins { $least } caractères ASCII
host-bad-tunnel = donnez l’adresse qu’affiche le tunnel, comme https://cards.example
host-no-network = cette machine n’est sur aucun réseau
host-cannot-listen = impossible d’écouter sur { $address }

host-no-player = aucun joueur n’a cet identifiant ou ce nom
host-changed = quelqu’un d’autre vient de le modifier ; réessayez
host-not-told = c’est fait, mais le serveur n’a pas pu être prévenu ; redémarrez-le
host-no-answer = c’est fait, mais le serveur n’a pas répondu ; redémarrez-le

host-database-in-use = un autre Cardfray utilise la base de données { $path }
host-no-database = il n’y a pas de base de données à l’emplacement { $path }
host-database-unusable = impossible d’utiliser la base de données { $location }
host-database-refused = impossible d’utiliser la base de données { $location } : { $cause }. Elle a été laissée telle quelle.
host-database-unreadable = impossible de lire la base de données { $path } : { $cause }
host-folder-unwritable = impossible d’utiliser la base de données { $path } : son dossier n’est pas accessible en écriture
host-cannot-lock = impossible de verrouiller la base de données
host-newer = elle a été écrite par une version plus récente de Cardfray ; mettez-le à jour pour l’ouvrir
host-not-a-file = ce n’est pas un fichier
host-unwritable = elle n’est pas accessible en écriture
host-cannot-make = elle ne peut pas être créée
host-cannot-open = elle ne peut pas être ouverte
host-damaged = elle est endommagée, ou ce n’est pas une base de données
host-foreign = elle appartient à un autre programme
host-silent = elle ne répond pas
host-connection-refused =
    { $with_tls-is ->
        [none] { $first }
       *[other] { $first } ; et avec TLS, { $with_tls }
    }
host-bad-database-url = l’URL de la base de données est illisible
host-settings-not-url = cela ressemble à des paramètres PostgreSQL ; donnez-les sous forme d’URL, comme postgres://UTILISATEUR@HÔTE/BASE, ou commencez le chemin d’un fichier par ./
host-bad-location = la base de données doit être le chemin d’un fichier ou une URL postgres://
host-bad-setting = le paramètre { $place } après le « ? » de l’URL n’est pas pris en charge{ did-you-mean }
host-bad-ssl-mode = PGSSLMODE ne désigne aucun mode de PostgreSQL

host-use-pg-dump = sauvegardez PostgreSQL avec pg_dump
host-exists = { $path } existe déjà ; indiquez un nouveau fichier
host-bad-path = le chemin de la sauvegarde doit être de l’Unicode valide
host-cannot-write = impossible d’écrire { $path } : { $cause }
host-copy-sqlite = la base de données à copier doit être un fichier SQLite
host-copy-in-use = un serveur utilise cette base de données ; arrêtez-le, pour qu’aucun coup ne soit oublié
host-copy-diverged = on a joué à la table { $table } dans les deux bases de données
host-import-key = ce n’est pas la clé EXPORT_KEY de cette adresse, ou elle n’en a pas
host-import-failed = impossible de récupérer les tables : { $cause }
host-import-unreadable = les coups enregistrés de la table { $table } sont illisibles ; elle vient peut-être d’un Cardfray plus récent
host-copy-disagrees = les deux bases de données diffèrent sur « { $table } »
