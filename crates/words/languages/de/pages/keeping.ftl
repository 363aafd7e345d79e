keeping-will-erase = Dieser Browser löscht deine Partien nach einer Woche Pause.
keeping-may-erase = Dieser Browser kann deine Partien löschen, um Platz zu schaffen.
keeping-keep = Behalten
keeping-not-now = Später
keeping-no-storage = Der Speicher dieses Browsers ist voll oder gesperrt. Schließt du den Tab, sind die Partien weg.

keeping-title = Partien behalten
keeping-app-keeps = Als App installiert, behält Cardfray sie.
keeping-install = Installieren
keeping-file-instead = Lieber als Datei sichern
keeping-file = Als Datei sichern
keeping-import = „Import“ unter „Statistik“ liest die Datei in jedem Browser.
keeping-copy = Partien kopieren
keeping-copy-failed = sie ließen sich nicht kopieren; sichere sie als Datei
keeping-step-add = Wähle im Teilen-Menü { $command }.
keeping-add-home = Zum Home-Bildschirm
keeping-add-dock = Zum Dock hinzufügen
keeping-step-paste = Öffne die App und drücke { $button }.

keeping-move-in = Schon im Browser gespielt? Hol deine Partien hierher.
keeping-paste = Partien einfügen
keeping-open-file = Datei öffnen
keeping-start-afresh = Neu anfangen
keeping-nothing-pasted = es wurden keine Partien eingefügt. Öffne im Browser „Statistik“, drücke „Behalten“ und dann „Partien kopieren“
