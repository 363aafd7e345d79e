## At a live table

learn-offer = ¿Primera vez?
    .accept = Lección
    .decline = Sin lección, gracias
learn-coach = Entrenador
    .welcome = Soy tu entrenador y te explicaré cada novedad cuando aparezca. Si te atascas, pide una pista.
    .next = Otro consejo
    .dismiss = Despedir al entrenador

## A lesson

learn-follow = Sigue el contorno continuo.
learn-next = Siguiente
learn-well-done = ¡Muy bien!
learn-new-position = Nueva posición. { $step }
learn-chapters = Capítulos
learn-chapter = { $number }. { $title }
learn-step = Paso { $number } de { $count }
learn-finished = Terminado
learn-show-me = Muéstramelo
learn-next-chapter = Siguiente capítulo
learn-first-game = Juega tu primera partida
    .now = Jugar ya una partida
    .skip = Saltar a la primera partida
learn-not-opened = No se puede abrir esta lección
learn-no-lesson = este juego no tiene lección, pero su página de reglas lo explica

## A rules page

learn-play = Jugar
learn-print = Imprimir
