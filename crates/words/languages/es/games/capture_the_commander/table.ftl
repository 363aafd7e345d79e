commander-table-slot =
    { $seat-is ->
        [you] Tu casilla { $slot }
       *[other] Casilla { $slot } de { $seat }
    }
commander-table-commander =
    { $seat-is ->
        [you] Tu Comandante, casilla { $slot }
       *[other] Comandante de { $seat }, casilla { $slot }
    }
commander-table-secret = Secreta
commander-table-wins = Gana
commander-table-tie = Empate
commander-table-out = Fuera de la partida: el resto de la pirámide se retira sin mostrarse.
