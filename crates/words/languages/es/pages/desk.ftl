## Names

desk-who-plays = ¿Quién juega?
desk-names = Nombres
desk-names-prompt = Escribe los nombres, uno por línea, o pégalos de una lista o de una hoja de cálculo.
desk-open-file = Abrir un archivo
desk-read-as = Leer la lista así
desk-name-count =
    { $count ->
        [one] { $count } nombre
       *[other] { $count } nombres
    }
desk-enter-names =
    { $count ->
        [0] Apuntar los nombres
        [one] Apuntar { $count } nombre
       *[other] Apuntar { $count } nombres
    }
desk-latecomers = Apuntar a alguien más
desk-latecomers-about = Jugará a partir de la próxima ronda.
desk-edit = Cambiar la inscripción de { $name }
desk-has-left = Se ha ido
desk-is-back = Ha vuelto
desk-remove-about = No se le vuelve a emparejar y se queda sin puesto.

## Results

desk-table = Mesa { $board }
desk-place =
    { $place ->
        [1] 1.º
        [2] 2.º
        [3] 3.º
       *[other] { $place }.º
    }
desk-help =
    { $seats ->
        [1] Toca el nombre de cada persona que haya ganado.
        [2] Toca el nombre de quien ganó en cada mesa.
       *[other] Toca los nombres en el orden de sus puestos, empezando por quien ganó.
    }
desk-help-done = Estas mesas han terminado.
desk-tie = Empate
desk-change = Cambiar
desk-save = Guardar
desk-places-about = Quienes empataron comparten puesto.
desk-undo = Deshacer
desk-undo-ask = ¿Deshacer el último resultado?
desk-undo-about = La ronda { $round } se abre otra vez, y la ronda { $next } se emparejará de nuevo. Para conservar la ronda { $next }, elige la ronda { $round } y cambia allí el resultado.
desk-undo-yes = Deshacerlo
desk-undone = Se ha deshecho lo último anotado en la mesa { $board } de la ronda { $round }.

## Slips

desk-slips = Hojas para imprimir
desk-print = Imprimir
desk-no-slips = Todavía no se ha emparejado ninguna ronda.
desk-seat = Asiento
desk-place-heading = Puesto
desk-slip-about =
    { $games ->
        [one] Anota el puesto de cada persona, con un 1 para quien gane, y entrega esta hoja.
       *[other] Se juegan { $games } partidas, empezando por turnos desde el asiento 1. Anota el puesto de cada persona en el encuentro, con un 1 para quien gane, y entrega esta hoja.
    }
