commander-arrange-pyramid = Pyramide
    .note = Leere die verlorenen Felder und trage die gezeigten Karten ein.
commander-arrange-secret = Nur dem Besitzer bekannt
commander-arrange-captured = Geschlagene Karten
    .note = So viele du noch weißt. Sie ändern die Chancen.
commander-arrange-leaderless = Spieler { $number } hat Karten, aber keinen Kommandeur, und mit dem Kommandeur fällt die ganze Pyramide
commander-arrange-few-gaps = jede geschlagene Karte hinterlässt ein leeres Feld, und davon haben die Pyramiden { $gaps }
