run-place =
    { $stage ->
        [0] Campaña completada
       *[other] Etapa { $stage } de { $stages }
    }
run-stars-held = ★ { $stars } de { $most }
run-title = Etapa { $stage }
run-next = Siguiente etapa
run-try-again = Reintentar
run-play = Jugar la etapa { $stage }
run-path = La campaña
    .about = Tienes { $stars } de { $most } estrellas. Repite cualquier etapa para conseguir más.
    .open = Todas las etapas
run-stage = Etapa { $stage }: { $stars } de 3 estrellas
    .locked = Etapa { $stage }: gana la anterior para abrirla

run-par = Par y estrellas
run-stars = { $stars } de 3 estrellas
run-terms = El par es de { $par } rondas, la mejor marca del bot en este reparto. Iguálalo para lograr tres estrellas, o gana en { $near } para lograr dos.
    .behind =
        { $stars ->
            [one] Cada enemigo cuesta una ronda y el par ya no se alcanza: aún puedes lograr una estrella.
           *[other] Cada enemigo cuesta una ronda y el par ya no se alcanza: aún puedes lograr { $stars } estrellas.
        }
    .helped = Una victoria con ayuda vale una estrella.
    .no-par = El bot no logró ganar este reparto, así que no hay par. Cualquier victoria vale tres estrellas.
run-rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
    .against-par = { run-rounds } · par { $par }
run-next-star = Ganar en { run-rounds } vale una estrella más.
run-cleared = Enemigos eliminados: { $done } de { $all }
