target-guide-decks =
    { $deck ->
        [split] Nehmt je ein halbes Kartenspiel, ohne abzuzählen.
       *[full] Nehmt je ein Kartenspiel oder etwa ein halbes.
    } Welche Karte welche ist, ist egal. Alte Karten sind am besten, denn ihr werft damit.
    .title = Joker weglegen
target-guide-apart =
    Setzt euch auf freiem Boden gegenüber. Jeder legt Ziele vor sich aus, { $distance ->
        [1] einen großen Schritt
        [2] drei Schritte
        [3] vier Schritte
        [4] fünf Schritte
       *[other] sieben Schritte
    } von denen des anderen entfernt. Je weiter, desto schwerer.
    .title = Auf den Boden setzen
    .apart =
        { $distance ->
            [1] 1 großer Schritt
            [2] 3 Schritte
            [3] 4 Schritte
            [4] 5 Schritte
           *[other] 7 Schritte
        } · { $distance } m
target-guide-first-rows =
    { $first } legt { $targets_1 ->
        [all] 18 Karten in zwei Neunerreihen
       *[other] wie im Bild nur { $targets_1 }
    } aus, längs zum Gegner. Lasst { $gaps ->
        [printed] zwischen Nachbarn eine Kartenbreite frei, zwischen den Reihen eine Kartenlänge.
       *[close] zwischen Nachbarn knapp eine Kartenbreite frei, zwischen den Reihen knapp eine Kartenlänge.
    }
    .title = Ziele von { $first }
target-guide-first-row =
    { $first } legt { $targets_1 ->
        [all] fünf Karten
       *[other] nur { $targets_1 }
    } in eine Reihe, mit je zwei Kartenlängen Abstand. Die übrigen Karten sind zum Werfen.
    .title = Ziele von { $first }
target-guide-second-rows =
    { $second } legt { $targets_2 ->
        [all] zwei Neunerreihen
       *[other] nur { $targets_2 }
    } mit denselben Lücken aus. Den Rest behaltet ihr in der Hand. Geworfen wird hinter den eigenen Zielen.
    .title = Ziele von { $second }
target-guide-second-row =
    { $second } legt { $targets_2 ->
        [all] fünf Karten
       *[other] nur { $targets_2 }
    } in eine Reihe, mit je zwei Kartenlängen Abstand. Die übrigen Karten sind zum Werfen.
    .title = Ziele von { $second }
target-guide-hit = Ein Beispiel zum Zusehen: { $first } wirft eine Karte auf die Ziele von { $second }. Sie bleibt auf einem liegen und erobert es.
    .title = Eine Karte werfen
target-guide-four = { $second } nimmt die Karte und das Ziel, um sie später zu werfen. { $first } wirft erneut und landet zwischen vier Zielen: Alle vier sind erobert.
    .title = Treffer: noch ein Wurf
target-guide-miss = Diese Karte liegt auf keinem Ziel. { $second } nimmt sie und ist dran. Wer alle Ziele erobert, gewinnt und erhält einen Punkt für jedes eigene, das noch liegt.
    .title = Fehlwurf: Wechsel
target-guide-speed = Es gibt keine Züge. Bleibt eine Karte auf einem Ziel liegen, ist es erobert: Ruf, wie viele du jetzt hast. Wer zuerst alle hat, gewinnt.
    .title = Beide werfen gleichzeitig
target-guide-litter = Niemand hebt etwas auf, und geworfene Karten schirmen nichts ab. Erst wenn du keine Karte mehr hast, sammelst du zehn vom Boden auf.
    .title = Karten liegen lassen
target-guide-start = Der Bildschirm zeigt dieselben Ziele wie der Boden. Wird eins getroffen, tippe es dort an. Er zählt mit und schlägt nach zwei Partien ein Handicap vor.
    .title = Handy neben euch legen
