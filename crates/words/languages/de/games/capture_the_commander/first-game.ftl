commander-guide-jokers = Ihr braucht zusammen ein Spiel mit 52 Karten. Legt die Joker weg und mischt den Rest.
    .title = Joker aussortieren
commander-guide-deal =
    Gebt verdeckt. { $own_cards ->
        [seen] Die eigenen Karten dürft ihr jederzeit ansehen.
       *[hidden] Niemand sieht nach, auch nicht bei sich.
    } { $players ->
        [2] Legt die übrigen 26 ungesehen weg.
        [3] Legt die übrigen 13 ungesehen weg.
       *[other] Das sind alle Karten.
    } Jeder baut eine Pyramide, die zur Mitte zeigt.
    .title = Je dreizehn Karten geben
commander-guide-pyramid = Direkt vor dir liegt eine Karte: dein Kommandeur. Davor kommen überlappend Reihen zu zwei, drei, drei und vier. Fällt dein Kommandeur, scheidest du aus.
    .title = Pyramide legen
commander-guide-covered = Eine Karte deckt die Karten, auf denen sie liegt. Anfangs sind nur 1 bis 4 frei. Der Bildschirm nummeriert deine Karten genauso.
    .title = Die vordere Reihe ist frei
commander-guide-attack = Ein Beispiel zum Zusehen: { $first } wählt eine eigene freie Karte und als Ziel eine freie Karte von { $second }.
    .title = Zwei Karten wählen
commander-guide-reveal = Der höhere Wert gewinnt, egal in welcher Farbe. Das Ass ist hoch. KH schlägt 4C, also verlässt 4C das Spiel. Der König wird wieder umgedreht: Merk ihn dir!
    .title = Beide aufdecken
commander-guide-half = Karte 5 von { $second } ist jetzt halb gedeckt: angreifbar, aber selbst angreifen kann sie erst, wenn auch Karte 2 weg ist. Weiter geht es im Uhrzeigersinn, egal wer gewinnt.
    .title = Der Weg öffnet sich
commander-guide-tie = { $second } greift an, und zwei Neunen treffen sich. Sie bleiben offen. Beide wählen geheim eine weitere eigene Karte neben ihrer Neun.
    .title = Gleichstand
commander-guide-settle = JC schlägt 6D, also verliert { $second } beide gezeigten Karten. So geht es weiter, bis nur noch ein Kommandeur übrig ist.
    .title = Die Nachbarn entscheiden
commander-guide-start = Jeder hat eine Pyramide auf dem Bildschirm. Tippt die beiden Karten eines Kampfes an, deckt die echten auf und gebt an, welche höher ist. Ihr seht, was dann angreifen darf.
    .title = Handy in die Mitte legen
