record-line = Zeile { $line }: { $reason }
record-too-large = die Mitschrift überschreitet die Grenze von 4 MiB
record-long-line = die Zeile überschreitet die Grenze von 4 KiB
record-not-text = diese Zeile ist kein UTF-8-Text; speichere die Datei als UTF-8
record-control = eine Mitschrift ist reiner Text, aber diese Zeile enthält das Steuerzeichen U+{ $code }
record-needs-chance = auf diese Zeile muss eine Zeile „{ $heading }:“ folgen, oder die Mitschrift braucht eine Kopfzeile „deal:“

kind-header = keine Kopfzeile dieses Spiels
record-no-game = eine Mitschrift beginnt mit einer Kopfzeile „game:“, die ihr Spiel nennt
record-format = diese Version liest Format { $own }, nicht „{ $given }“
record-header-twice = die Kopfzeile { $key } steht doppelt
record-header-late = die Kopfzeile { $key } muss vor dem ersten Mischen oder Zug stehen
record-nearly-header = „{ $text }“ ist keine Kopfzeile; meintest du „{ $meant }“?
record-foreign-setting = „{ $text }“ sieht nach einer Einstellung aus, die dieses Spiel nicht hat; ist es ein Titel, setze # davor
record-no-colon = „{ $text }“ hat keinen Doppelpunkt, ist also weder Kopfzeile noch Zug{ did-you-mean }
record-name-control = ein Name darf keine Steuerzeichen enthalten
record-name-unclosed = dem Namen fehlt das schließende Anführungszeichen
