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
live-silent = Silencio
live-resign = Rendirse
    .question = ¿Te rindes?
    .warning = Perderás esta partida.
live-out = Has quedado fuera.
    .skip = Ir al resultado
    .finishing = Los bots están terminando la partida…

## Help

live-undo = Deshacer
live-hint = Pista
live-thinking = Pensando…
live-memory-empty = Aún no hay nada que recordar.
live-memory-hidden-pile = No puedes mirar ese montón. La ayuda de memoria, en Ajustes, muestra lo que has visto.
live-memory-on = Las cartas que has visto llevan ahora una etiqueta.
live-memory-off = Sin etiquetas: ahora te toca recordar.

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
live-places = Puestos
live-deal-number = Era el reparto número { $deal }.
live-play-again = Otra partida
live-same-deal = Mismo reparto
live-watch-replay = Ver repetición
live-save-record = Guardar registro
