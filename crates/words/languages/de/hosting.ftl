host-no-data-folder = für diesen Benutzer gibt es keinen Datenordner; nenne eine Datei mit --database
host-bad-address = gib Adresse und Port an, etwa 0.0.0.0:2273
host-bad-url = gib eine http- oder https-Adresse ohne Pfad an, etwa https://cards.example
host-bad-network = gib eine Adresse oder ein Netz an, etwa 127.0.0.1 oder 10.0.0.0/8
host-bad-code = gib mindestens { $least } ASCII-Zeichen an
host-bad-tunnel = gib die Adresse an, die der Tunnel ausgibt, etwa https://cards.example
host-no-network = dieser Rechner ist in keinem Netzwerk
host-cannot-listen = auf { $address } kann nicht gelauscht werden

host-no-player = kein Spieler hat diese ID oder diesen Namen
host-changed = das hat gerade jemand anderes geändert; versuche es erneut
host-not-told = erledigt, aber der Server konnte nicht benachrichtigt werden; starte ihn neu
host-no-answer = erledigt, aber der Server hat nicht geantwortet; starte ihn neu

## The database

host-database-in-use = ein anderes Cardfray nutzt die Datenbank { $path }
host-no-database = unter { $path } gibt es keine Datenbank
host-database-unusable = die Datenbank { $location } ist nicht nutzbar
host-database-refused = die Datenbank { $location } ist nicht nutzbar: { $cause }. Sie bleibt unverändert.
host-database-unreadable = die Datenbank { $path } ist nicht lesbar: { $cause }
host-folder-unwritable = die Datenbank { $path } ist nicht nutzbar: ihr Ordner ist nicht beschreibbar
host-cannot-lock = die Datenbank lässt sich nicht sperren
host-newer = sie stammt von einer neueren Version von Cardfray; aktualisiere, um sie zu öffnen
host-not-a-file = sie ist keine Datei
host-unwritable = sie ist nicht beschreibbar
host-cannot-make = sie lässt sich nicht anlegen
host-cannot-open = sie lässt sich nicht öffnen
host-damaged = sie ist beschädigt oder keine Datenbank
host-foreign = sie gehört zu einem anderen Programm
host-silent = sie antwortet nicht
host-connection-refused =
    { $with_tls-is ->
        [none] { $first }
       *[other] { $first }; und mit TLS: { $with_tls }
    }
host-bad-database-url = die URL der Datenbank ist nicht lesbar
host-settings-not-url = das sieht nach PostgreSQL-Einstellungen aus; gib sie als URL an, etwa postgres://BENUTZER@HOST/DATENBANK, oder beginne einen Dateipfad mit ./
host-bad-location = die Datenbank muss ein Dateipfad oder eine postgres://-URL sein
host-bad-setting = die Einstellung { $place } nach dem ? der URL wird nicht unterstützt{ did-you-mean }
host-bad-ssl-mode = PGSSLMODE nennt keinen Modus, den PostgreSQL kennt

## Backing up and copying

host-use-pg-dump = sichere PostgreSQL mit pg_dump
host-exists = { $path } gibt es schon; nenne eine neue Datei
host-bad-path = der Pfad der Sicherung muss gültiges Unicode sein
host-cannot-write = { $path } kann nicht geschrieben werden: { $cause }
host-copy-sqlite = die zu kopierende Datenbank muss eine SQLite-Datei sein
host-copy-in-use = ein Server nutzt diese Datenbank; beende ihn, damit kein Zug verloren geht
host-copy-diverged = an { $table } wurde in beiden Datenbanken weitergespielt
host-import-key = das ist nicht der EXPORT_KEY dieser Adresse, oder sie hat keinen
host-import-failed = die Tische konnten nicht abgerufen werden: { $cause }
host-import-unreadable = die gespeicherten Züge von { $table } sind nicht lesbar; vielleicht stammen sie von einem neueren Cardfray
host-copy-disagrees = die beiden Datenbanken widersprechen sich bei { $table }
