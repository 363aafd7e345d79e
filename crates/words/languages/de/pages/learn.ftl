learn-offer = Neu hier?
    .accept = Lernen
    .decline = Nein, danke
learn-coach = Trainer
    .welcome = Ich bin dein Trainer und erkläre alles Neue, sobald es vorkommt. Kommst du nicht weiter, hol dir einen Tipp.
    .next = Weiter
    .dismiss = Trainer ausblenden

learn-follow = Folge dem durchgezogenen Rahmen.
learn-next = Weiter
learn-well-done = Gut gemacht.
learn-new-position = Eine neue Stellung. { $step }
learn-chapters = Kapitel
learn-chapter = { $number }. { $title }
learn-step = Schritt { $number } von { $count }
learn-finished = Geschafft
learn-show-me = Zeigen
learn-next-chapter = Nächstes Kapitel
learn-first-game = Erste Partie spielen
    .now = Jetzt erste Partie spielen
    .skip = Direkt zur ersten Partie
learn-not-opened = Diese Lektion lässt sich nicht öffnen
learn-no-lesson = dieses Spiel hat keine Lektion, aber seine Regelseite erklärt es

learn-play = Spielen
learn-print = Drucken
