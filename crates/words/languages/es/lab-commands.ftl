## A simulation

simulate-heading =
    { $games ->
        [one] { $games } partida de { $game }
       *[other] { $games } partidas de { $game }
    } { $bots-count ->
        [one] del bot { $bots }
       *[other] entre los bots { $bots }
    }{ $rules-count ->
        [0] {""}
       *[other] , con { $rules }
    }, semilla { $seed }
simulate-stopped = Simulación interrumpida. Para jugar el resto, sigue con --from { $index }.
simulate-wins = Victorias
simulate-wins-by-seat = Victorias por asiento
simulate-seat = asiento { $number }
simulate-drawn = empates
simulate-starter = Quien empieza se lleva el { $share } de las victorias.
simulate-ladder = Nivel contra nivel
simulate-compared = Según «{ $rule }»: { $figure }
simulate-grid =
    { $solitaire ->
        [yes] La cuadrícula: partidas ganadas y jugadas por partida
       *[no] La cuadrícula: victorias de quien empieza y jugadas por partida
    }
simulate-length = Jugadas por partida: { $moves }.
simulate-intervals = Entre paréntesis, los intervalos del 95{"\u00A0"}%.
simulate-time =
    { $moves ->
        [one] { $moves } jugada en { $seconds } s.
       *[other] { $moves } jugadas en { $seconds } s.
    }
simulate-no-ctrl-c = no se puede detectar Ctrl-C

## A search for a fair game

balance-stage =
    { $deals ->
        [one] { $stage }, { $deals } reparto
       *[other] { $stage }, { $deals } repartos
    }
balance-heading =
    { $games ->
        [one] { $candidates } variantes de { $game }, en { $games } partida
       *[other] { $candidates } variantes de { $game }, en { $games } partidas
    }
balance-start =
    { $rules-count ->
        [0] A partir de las reglas estándar, para { $players } y con el bot { $bot }.
       *[other] A partir de { $rules }, para { $players } y con el bot { $bot }.
    }
balance-stopped = Búsqueda interrumpida.
balance-in-search = Durante la búsqueda
balance-fresh = Con repartos nuevos
balance-no-better = Sin mejora demostrada
balance-column-changes = cambios
balance-column-bot = bot
balance-column-games = partidas
balance-column-wins =
    { $players ->
        [1] partidas ganadas
        [2] gana quien empieza
       *[other] victorias, por orden de juego
    }
balance-changes =
    { $changes-count ->
        [0] ninguno
       *[other] { $changes-commas }
    }
balance-shares = { $shares-semicolons }
balance-report = Para obtener un informe de la primera:
