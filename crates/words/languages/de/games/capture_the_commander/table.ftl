commander-table-attacks =
    { $seat-is ->
        [you] Du greifst { $rival } an.
       *[other] { $seat } greift { $rival-accusative } an.
    }
commander-table-beats =
    { $higher } schlägt { $lower }. { $seat-is ->
        [you] Du gewinnst
       *[other] { $seat } gewinnt
    } das Duell.
commander-table-ties = { $first } trifft auf { $second }: Gleichstand!
commander-table-loses =
    { $seat-is ->
        [you] Du verlierst
       *[other] { $seat } verliert
    } { card-count }.
commander-table-ask-attacker = Wähle nun deine Karte für das Duell.
commander-table-ask-pick = Gleichstand! Wähle geheim eine der markierten Karten.
commander-table-captured = Kommandeur gefangen!
commander-table-secret = Geheim
commander-table-wins = Siegt
commander-table-tie = Patt
commander-table-out = Ausgeschieden. Der Rest der Pyramide ist ungesehen aus dem Spiel.
