## The table

terminal-you = Tú
terminal-seat =
    { $own ->
        [yes] (asiento { $number }, tú)
       *[no] (asiento { $number })
    }
terminal-out = fuera
terminal-zone =
    { $role ->
        [hand] Mano
        [deck] Mazo
        [discard] Descartes
        [pyramid] Pirámide
        [creatures] Criaturas
        [gems] Gemas
        [graveyard] Cementerio
        [floor] Blancos
        [men] Soldados
        [attack] Mazo de ataque
        [combat] Montón de combate
       *[other] { $label }
    }
terminal-no-cards = nada
terminal-more-cards = y { $count } más
terminal-notes = { $notes-commas }
terminal-marked-run =
    { $count ->
        [1] ← { $marks-commas }
       *[other] ← { $marks-commas } (×{ $count })
    }
terminal-marked-cards = { $mark }: { $names-spaced }
terminal-glossary = { $names-commas }: { $about }
terminal-a-card = una carta
terminal-gone-card = una carta que ya no está
terminal-owned-card = { $card } de { $owner }
terminal-start = El comienzo
terminal-moment = Jugada { $number } de { $total }
terminal-progress =
    { $unit ->
        [games] { $done } de { $total } partidas; tiempo restante: { $left }
        [deals] { $done } de { $total } repartos; tiempo restante: { $left }
       *[moves] { $done } de { $total } jugadas; tiempo restante: { $left }
    }

## Starting

terminal-title = { $game }, de { $designer }
terminal-deal = reparto { $number }
terminal-welcome = ¿Es tu primera vez? Escribe «rules» para ver un resumen del juego y «help» para saber qué más puedes escribir.
terminal-finding-deal = Buscando un reparto que se pueda ganar
terminal-record-has-setup = un registro ya trae sus jugadores, sus reglas y su reparto, así que quita --players, --preset, --rule, --deal y --winnable
terminal-too-few-seats = las personas y los bots indicados necesitan { $wanted } asientos, y esta partida tiene { $players }
terminal-real-time-alone = en tiempo real todo el mundo juega a la vez, así que solo una persona puede usar este teclado
terminal-no-entropy = el sistema no da números aleatorios: { $cause }
terminal-no-ctrl-c = no se puede detectar Ctrl-C

## A turn

terminal-goal = Objetivo: { $goal }
terminal-choice = { $label }.
terminal-how-to-answer =
    { $begun ->
        [yes] Escribe un número, una jugada, back (atrás), hint (pista), undo (deshacer), help (ayuda) o quit (salir).
       *[no] Escribe un número, una jugada, hint (pista), undo (deshacer), help (ayuda) o quit (salir).
    }
terminal-hand-over = Pásale el teclado a { $name }.
terminal-hand-over-ready = Cuando nadie más esté mirando, pulsa Intro.
terminal-remember = Memorízalo y pulsa Intro.
terminal-resign-warning = Si te rindes, quedas fuera de la partida.
terminal-confirm = ¿Hacerlo de todos modos? (s/n)
terminal-answers =
    .yes = {"s sí si"}
    .no = {"n no"}
terminal-not-played = No se ha hecho la jugada.
terminal-race = No hay turnos: juega tan rápido como puedas. Con solo pulsar Intro eliges la opción 1.
terminal-race-start = Pulsa Intro para poner en marcha el reloj.

## Refusing what is typed

terminal-refusal =
    { $closed ->
        [yes] { $reason-capital }
       *[no] { $reason-capital }.
    }
terminal-slip = { $reason }{ did-you-mean }
terminal-no-such-choice = las opciones van del 1 al { $count }
terminal-card-unused = ninguna de estas opciones usa { $card }
terminal-card-ambiguous = { $card } aparece en varias opciones; escribe el número de una
terminal-race-whole = escribe la jugada entera
terminal-stops-unknown = las paradas son usual, end-step y always
terminal-not-text = Se ha omitido una línea de la entrada que no está en UTF-8.

## What each command does, beside its name

terminal-help-moves = Escribe el número de una opción, una jugada tal como sale en la lista o solo una carta. El tabulador completa la jugada, y una opción que acaba en … lleva a otras. Con «resign» te rindes.
terminal-help-hint = sugiere una jugada y explica por qué
terminal-help-undo = deshace tu última jugada
terminal-help-back = anula el último paso de la jugada que has empezado
terminal-help-look = vuelve a dibujar la mesa
terminal-help-cards = explica qué hace cada carta de la mesa
terminal-help-log = muestra todo lo que ha pasado
terminal-help-memory = te recuerda lo que has visto y ahora está oculto
terminal-help-rules = resume las reglas; «rules all» las muestra enteras
terminal-help-stops = elige cuándo se te pregunta antes de pasar: «stops usual», «stops end-step» o «stops always»
terminal-help-save = guarda ahora; con «save ARCHIVO», la partida se guarda ahí en adelante
terminal-help-overwrite = «overwrite ARCHIVO» guarda ahí aunque contenga otra cosa
terminal-help-quit = guarda y sale, igual que Ctrl-C
terminal-help-help = muestra esta lista

## The answers to commands

terminal-hint =
    { $choice-is ->
        [none] Pista: { $text }
       *[other] Pista: { $text } (opción { $choice })
    }
terminal-undone = Se ha deshecho tu última jugada.
terminal-stops-set = Paradas a partir de ahora: { $stops }.
terminal-memory-zone = { $zone }: { $cards-semicolons }.
terminal-memory-card = { $name } = { $card }
terminal-memory-empty = No has visto nada que ahora esté oculto.

## Saving

terminal-saved-as = Partida guardada en { $file }
terminal-saved = Partida guardada. Para continuar:
terminal-saved-over = Partida guardada. Para analizarla:
terminal-unsaved = No se ha podido guardar la partida. Aquí tienes su registro, para copiarlo en un archivo .fray:
terminal-save-failed = { $reason }. La partida sigue
terminal-autosave-failed = { $reason }. Escribe «save ARCHIVO» para guardar la partida en otro sitio
terminal-save-exists = { $file } ya existe; continúa esa partida, indica otro archivo o añade --overwrite
terminal-save-taken = { $file } ya existe; elige otro nombre o escribe «overwrite { $file }»
terminal-save-foreign = otro programa ha escrito en { $file }

## After the game

terminal-end-rounds =
    { $par-is ->
        [none] Rondas jugadas: { $rounds }. Este reparto no tiene par, porque el bot no logró ganarlo.
       *[other] Rondas jugadas: { $rounds }. El par es { $par }.
    }
terminal-end-stars =
    { $helped ->
        [yes] Una victoria con ayuda vale una estrella de tres.
       *[no] Estrellas conseguidas: { $stars } de 3.
    }
terminal-end-review = muestra tus probabilidades jugada a jugada, y las que más te costaron
terminal-end-solve = ¿se podía ganar?
terminal-end-undo = deshace tu última jugada para seguir jugando
terminal-end-quit = sale, igual que Intro
terminal-end-unknown = la partida ha terminado; escribe una de las palabras de arriba
terminal-step = Pulsa Intro para ver la victoria paso a paso, o escribe «stop».
