arrange-turn = Turno de
arrange-hand = Mano
arrange-field =
    { $seat-is ->
        [none] «{ $label }»
       *[other] «{ $label }» del Jugador { $seat }
    }

arrange-unavailable = con estas reglas no se puede montar una posición de este juego
arrange-kind-field = una parte de una posición de este juego
arrange-kind-value = un valor de { $field }
arrange-kind-mark = una carta ni una marca
arrange-given-twice = «place { $key }» aparece dos veces
arrange-too-many = en { $field } solo hay sitio para { $most }
arrange-not-here = { $card } nunca puede estar en { $field }
arrange-wrong-mark = { $card } no puede llevar la marca «{ $mark }»
arrange-card-twice =
    { $copies ->
        [1] { $card } está dos veces, y su baraja solo tiene una carta así
       *[other] { $card } está demasiadas veces: su baraja solo tiene { $copies }
    }
arrange-needs-shuffle = tras la posición debe ir una línea «shuffle { $pile }:», o el registro necesita una cabecera «deal:»
arrange-spare-shuffle = esta posición no deja nada que barajar para «shuffle { $pile }:»

arrange-over = quedan menos de dos jugadores, así que la partida ya ha terminado
arrange-turn-out = el Jugador { $number } está fuera de la partida, así que no puede ser su turno
