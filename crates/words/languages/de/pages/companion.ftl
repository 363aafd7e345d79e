companion-title = Mit echten Karten
companion-not-opened = Der Spielbegleiter ließ sich nicht öffnen
companion-not-resumed = Deine letzte Partie ließ sich nicht fortsetzen. { $reason }
companion-unkept = Dieser Browser speichert nichts. Partie und Punkte bleiben nur, solange der Tab offen ist.

companion-who = Wer spielt mit?
    .order = Nenne sie im Uhrzeigersinn.
companion-same-names = jeder braucht einen eigenen Namen, denn Ergebnisse werden nach Namen gespeichert
companion-deal = Karten
    .shuffled = Ich mische
    .numbered = Nach Nummer
    .daily = Tagespatience
companion-guided = Aufbau und Ablauf zeigen
companion-accept = Übernehmen
companion-start = Start

companion-less = Eins weniger für { $name }
companion-more = Eins mehr für { $name }
companion-out = Raus
companion-series-wins = Siege: { $count }
companion-undo = Zurück
companion-rulings = Darf ich…?
companion-editor = Was würdest du tun?
companion-menu = Menü
companion-guide = So baut ihr auf
companion-flat = Jede Seite zu ihrem Spieler drehen
companion-new = Neue Partie
companion-end = Partie beenden
    .won = Sieg für { $name }
    .drawn = Remis
    .lost = Sieg der Karten

companion-again = Noch mal
    .suggested = So spielen
companion-series = Diese Serie
companion-scores = Gesamtstand
    .about = Ergebnisse bleiben nach Namen in diesem Browser. Ein Export enthält sie, und die Statistik importiert ihn.
companion-column =
    .name = Name
    .won = Siege
    .played = Partien
    .points = Punkte
companion-forget = Stand löschen
    .question = Alle Ergebnisse von { $title } mit echten Karten löschen?
    .yes = Löschen
companion-imported =
    { $count } { $count ->
        [one] Ergebnis
       *[other] Ergebnisse
    } mit echten Karten hinzugefügt.
companion-bad-results = die Ergebnisse mit echten Karten in dieser Datei sind beschädigt
