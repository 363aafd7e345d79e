target-arrange-targets = Blancos
    .note = Tal como los ve quien tira. Vacía los sitios de los ya capturados.
target-arrange-cards = Cartas para tirar

target-arrange-cleared = al Jugador { $number } no le queda ningún blanco, así que la partida ya ha terminado
target-arrange-too-many = con los blancos suman { $count } cartas, y el juego solo tiene { $most }
target-arrange-no-card = es el turno del Jugador { $number }, pero no tiene ninguna carta que tirar
