## The frame

live-sidebar = Acerca de esta partida
live-menu = Crónica y más
live-part-failed = Ha fallado una parte de la página, pero puedes seguir jugando.
live-not-opened = No se puede abrir esta mesa
live-closed = Esta mesa se ha cerrado
live-log = Crónica
live-usual-value = (estándar: { $value })

## Controls

live-stops = Cuándo preguntarme
    .about = La mesa pasa por ti cuando no hay nada en juego.
    .always = Siempre que pueda actuar
    .end-step = Al acabar el turno de un rival
    .fights = En cada combate y cada hechizo
live-resign = Rendirse
    .question = ¿Te rindes?
    .warning = Perderás esta partida.
live-out = Has quedado fuera.
    .skip = Ir al resultado
    .finishing = Los bots están terminando la partida…

## Help

live-undo = Deshacer
live-hint = Pista
live-hint-cost =
    { $kind ->
        [stage] Tras una pista, la victoria vale una estrella.
       *[daily] Tras una pista, el resultado de hoy dirá «con ayuda».
    }
    .yes = Ver la pista
live-thinking = Pensando…
live-no-hint = Esta vez no hay pista. { $reason }
live-tutor = Tutor
    .about = Avisa antes de un error grave. La partida cuenta como jugada con ayuda.
live-memory-empty = Aún no hay nada que recordar.
live-memory-hidden-pile = No puedes mirar ese montón. La ayuda de memoria, en Ajustes, muestra lo que has visto.
live-memory-on = Las cartas que has visto llevan ahora una etiqueta.
live-memory-off = Sin etiquetas: ahora te toca recordar.

## Advice

advice-chance = { $chance } de ganar
    .lost = La partida está perdida
advice-options = Las mejores jugadas
    .about = Cada una lleva tu probabilidad de ganar tras hacerla, según lo que sabes.
advice-cost = Tu probabilidad de ganar bajaría del { $from } al { $to }.
advice-better = Mejor: { $move }
advice-tutor = ¿Lo piensas otra vez?
    .looking = El tutor está mirando tu jugada…
    .move = Tu jugada: { $move }
    .back = Rectificar
    .better = Ver una mejor
    .play = Jugarla igual
advice-lost = Este reparto está perdido.
    .back =
        { $count ->
            [one] Deshacer { $count } jugada
           *[other] Deshacer { $count } jugadas
        }
    .play-on = Seguir jugando

## Passing the device

live-pass = Le toca a { $name }
    .label = Pasa el dispositivo a { $name }
    .take = Soy { $name }
    .others = Que nadie más mire.
    .undo = Deshacer mi jugada

## The result

live-result = Resultado
live-called-off = Partida anulada
live-game-over = Fin de la partida
live-others-draw = Los demás empatan
live-draw = Empate
live-you-win = ¡Has ganado!
live-wins = Gana { $name }
live-play-again = Otra partida
