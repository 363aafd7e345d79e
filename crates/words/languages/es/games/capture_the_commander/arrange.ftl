commander-arrange-pyramid = Pirámide
    .note = Vacía las casillas perdidas e indica las cartas que se han mostrado.
commander-arrange-secret = Solo la ha visto quien la tiene
commander-arrange-captured = Cartas capturadas
    .note = Todas las que recuerdes. Cambian las probabilidades.

commander-arrange-leaderless = el Jugador { $number } tiene cartas pero no Comandante, y una pirámide se va con su Comandante
commander-arrange-few-gaps = cada carta capturada deja una casilla vacía, y las pirámides tienen { $gaps }
