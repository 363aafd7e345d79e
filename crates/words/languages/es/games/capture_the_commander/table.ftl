commander-table-attacks =
    { $seat-is ->
        [you] Atacas a { $rival }.
       *[other]
            { $rival-is ->
                [you] { $seat } te ataca.
               *[other] { $seat } ataca a { $rival }.
            }
    }
commander-table-beats =
    { $seat-is ->
        [you] { $higher } gana a { $lower }. Ganas el duelo.
       *[other] { $higher } gana a { $lower }. { $seat } gana el duelo.
    }
commander-table-ties = { $first } contra { $second }: ¡empate!
commander-table-loses =
    { $seat-is ->
        [you] Pierdes { card-count }.
       *[other] { $seat } pierde { card-count }.
    }
commander-table-ask-attacker = Ahora elige tu carta para el duelo.
commander-table-ask-pick = ¡Empate! Elige en secreto una de las cartas iluminadas para desempatar.
commander-table-captured = ¡Comandante capturado!
commander-table-secret = Secreta
commander-table-wins = Gana
commander-table-tie = Empate
commander-table-out = Fuera de la partida: el resto de la pirámide se retira sin mostrarse.
