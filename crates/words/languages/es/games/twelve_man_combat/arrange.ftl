twelve-arrange-hand-note = Seis cartas para quien juega y cinco para su rival. Las que falten se reparten.
twelve-arrange-combat = Montón de combate
    .note = Primero la más antigua. La última es la carta a la que hay que responder.
twelve-arrange-men = Soldados en pie
twelve-arrange-under = Fondo del mazo de ataque
    .note = Las cartas que se vieron pasar debajo, en ese orden.
twelve-arrange-play = Quien juega
    .answer = Debe responder
    .lead = Sale con cualquier carta

twelve-arrange-ace = lo último que jugó el Jugador { $number } fue un as, así que sigue siendo su turno
twelve-arrange-twins = { $card } corona los dos montones de combate, pero eso habría matado a un soldado y vaciado el montón del Jugador { $number }
twelve-arrange-sixth = el Jugador { $number } tiene seis cartas, pero solo quien juega ha robado la sexta
twelve-arrange-no-hand = al Jugador { $number } no le quedan cartas para una mano de { $held }
twelve-arrange-no-answer = el Jugador { $number } no tiene respuesta a { $card }, así que caería un soldado antes de que nadie pudiera jugar
