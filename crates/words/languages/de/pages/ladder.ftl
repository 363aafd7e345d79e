ladder-bot = Bot
ladder-named = { $name } (Bot)
ladder-choice = { $name } (Bot, { $rating })
ladder-up-next = Nächster Gegner
ladder-next = Weiter: { $name }
ladder-next-mark = Jetzt
ladder-play-next = Spielen
ladder-beaten = { $count } von { $levels } besiegt
ladder-top = Du bist ganz oben!
ladder-your-rating = Deine Wertung
ladder-their-rating = Wertung
ladder-no-rating = Beende eine Partie für deine Wertung.
ladder-record =
    { $drawn ->
        [0] { $won } gewonnen · { $lost } verloren
       *[other] { $won } gewonnen · { $drawn } remis · { $lost } verloren
    }
ladder-about = Du hast freie Wahl. Ein Sieg ohne Hilfe bringt dich nach oben, drei Niederlagen nach unten.
ladder-unrated =
    { $why ->
        [help] Leiterwertung und nächster Gegner bleiben gleich, denn du hattest Hilfe oder kanntest die Verteilung.
        [rules] Deine Leiterwertung bleibt gleich, denn es galten nicht die Standardregeln.
        [daily] Das Tagesduell ändert deine Leiterwertung nicht.
        [record] Deine Leiterwertung bleibt gleich, denn diese Partie war nicht frisch gegeben.
       *[seats] Nur eine Partie zu zweit gegen einen Bot der Leiter ändert deine Wertung dort.
    }
