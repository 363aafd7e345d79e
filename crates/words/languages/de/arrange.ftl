arrange-turn = Am Zug
arrange-hand = Hand
arrange-field =
    { $seat-is ->
        [none] „{ $label }“
       *[other] „{ $label }“ von Spieler { $seat }
    }

arrange-unavailable = in diesem Spiel lässt sich mit diesen Regeln keine Stellung aufbauen
arrange-kind-field = kein Teil einer Stellung in diesem Spiel
arrange-kind-value = kein Wert für { $field }
arrange-kind-mark = weder Karte noch Markierung
arrange-given-twice = „place { $key }“ steht doppelt
arrange-too-many = in { $field } ist nur Platz für { $most }
arrange-not-here = { $card } kann nie in { $field } liegen
arrange-wrong-mark = { $card } kann nicht mit „{ $mark }“ markiert werden
arrange-card-twice =
    { $copies ->
        [1] { $card } ist doppelt platziert, kommt im Deck aber nur einmal vor
       *[other] { $card } ist zu oft platziert: das Deck hat nur { $copies }
    }
arrange-needs-shuffle = auf die Stellung muss eine Zeile „shuffle { $pile }:“ folgen, oder die Mitschrift braucht eine Kopfzeile „deal:“
arrange-spare-shuffle = in dieser Stellung bleibt für „shuffle { $pile }:“ nichts zu mischen

arrange-over = weniger als zwei Spieler sind noch dabei, die Partie ist also schon vorbei
arrange-turn-out = Spieler { $number } ist ausgeschieden und kann nicht am Zug sein
