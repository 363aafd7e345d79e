setup-title = Stellung aufbauen
setup-not-opened = Diese Stellung lässt sich nicht öffnen
setup-terms = Spieler und Regeln
setup-own-seat = Dein Platz
    .about = Von hier siehst du den Tisch, und von hier spielst du.
setup-clear = Leeren
setup-back = Zurück zur Partie
setup-look = Zum Tisch
setup-no-picture = Der Tisch erscheint hier, sobald die Stellung möglich ist.

setup-seat =
    { $own ->
        [yes] Spieler { $number } (du)
       *[other] Spieler { $number }
    }
setup-shared = Die Partie
setup-rare = Mehr
setup-field = Spieler { $number }: { $label }
    .named = { $name }: { $label }
setup-add = Karten hinzufügen. { $field }
setup-less = Eins weniger. { $field }
setup-more = Eins mehr. { $field }
setup-card = { $facts-commas }
setup-slot = Feld { $number }: { $name }
setup-empty = Leer
setup-unknown = Verdeckt

setup-picker = Karten zur Auswahl
setup-used = { $name }, schon platziert. { $field }
setup-remove = Löschen
setup-next = Weiter
setup-done = Fertig

setup-analyse = Analyse
setup-play = Spielen
    .title = Diese Stellung spielen
    .about = Die Partie gilt als mit Hilfe gespielt und wird nie gewertet.
setup-share = Teilen
setup-link-analysis = Zur Analyse
    .about = Öffnet diese Stellung am Analysebrett.
setup-link-play = Zum Spielen
    .about = Startet eine Partie aus dieser Stellung, auf deinem Platz.
setup-save = Sichern
    .title = Stellung sichern
setup-name = Name
    .about = Eine gleichnamige Stellung wird ersetzt.
    .usual = Stellung { $number }
setup-download = Download (.fray)
setup-kept = Die Stellung ist auf diesem Gerät gesichert.
    .briefly = Dieser Browser behält die Stellung nur, bis der Tab geschlossen wird.
setup-saved = Archiv
    .title = Gesicherte Stellungen
    .none = Auf diesem Gerät ist keine Stellung dieses Spiels gesichert.
setup-delete = { $name } löschen
