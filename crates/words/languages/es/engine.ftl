did-you-mean =
    { $meant-is ->
        [none] {""}
       *[other] ; ¿querías decir «{ $meant }»?
    }

## A word that names nothing

unknown = «{ $word }» no es { $kind } (opciones: { $known-commas }){ did-you-mean }
kind-move = una jugada de este juego
kind-bot = un bot
kind-game = un juego
kind-preset = un conjunto de reglas
kind-house-rule = una regla de la casa de { $game }
kind-rule-value = un valor de { $key }

## Notation

line-ends = la línea termina donde debería ir { $wanted }
bad-number = { $wanted } debe ser un número entero entre { $low } y { $high }, no «{ $word }»
wanted-card = una carta
wanted-seat = un asiento
wanted-seat-number = el número de un asiento
wanted-pile = el nombre de un montón
wanted-angle = el ángulo
wanted-budget = el presupuesto de hard
wanted-level = el nivel
wanted-keyword = «{ $keyword }»
bot-no-such-level =
    { $levels ->
        [0] { $game } no tiene niveles: escribe easy, medium o hard
       *[other] { $game } tiene los niveles de level:1 a level:{ $levels }
    }
wrong-keyword = donde pone «{ $word }» debería ir «{ $keyword }»
word-left-over = «{ $word }» no va aquí{ did-you-mean }
not-a-card =
    { $meant-is ->
        [none] «{ $word }» no es una carta; escribe su valor y luego su palo: C (tréboles), D (diamantes), H (corazones) o S (picas)
       *[other] «{ $word }» no es una carta; ¿querías decir { $meant }?
    }
more-than-a-deck = son más cartas de las que tiene una baraja
card-named-twice = { $card } aparece dos veces
bad-line-start = una línea empieza por el número de un asiento, shuffle o lands, no por «{ $word }»{ did-you-mean }
nearly-resign = «{ $word }» no es una jugada; ¿querías decir «resign»?
missing-colon = faltan los dos puntos; ¿querías decir «{ $meant }»?
missing-seat = una jugada empieza por su asiento y dos puntos; ¿querías decir «{ $meant }»?
no-move-starts-with = ninguna jugada válida empieza por «{ $text }»
bad-deal = un reparto es un número entero entre 0 y { $most }

## Whose line comes next

seat-numbered = el asiento { $number }
game-over = la partida ya ha terminado
no-chance-here =
    { $awaited-count ->
        [one] aquí no interviene el azar: ahora juega { $awaited }
       *[other] aquí no interviene el azar: ahora juegan { $awaited }
    }
no-such-seat = esta partida no tiene asiento { $number }
seat-is-out = el asiento { $number } está fuera de la partida
out-of-turn =
    { $awaited-count ->
        [one] ahora juega { $awaited }, no el asiento { $number }
       *[other] ahora juegan { $awaited }, no el asiento { $number }
    }
chance-comes-first = antes debe ir una línea «{ $heading }:»
place-late = las líneas «place» deben ir primero, justo después de las cabeceras
bad-shuffle = al barajar hay que anotar exactamente las { $count } cartas del montón: { $faults-semicolons }
shuffle-repeats = { $card } aparece demasiadas veces
shuffle-adds = { $card } no está en este montón
shuffle-lacks =
    { $cards-count ->
        [one] falta { $cards }
       *[other] faltan { $cards }
    }

## Players and house rules

wrong-players = { $game } es para { $allowed }, no para { $players }
rule-given-twice = la regla de la casa { $key } aparece dos veces
no-house-rules = { $game } no tiene reglas de la casa

## For a game that has no words of its own for these

prompt-move = Elige tu jugada.
prompt-go-on = Sigue a partir de «{ $draft }».
offer-notation = { $text-capital }
why-not = { $reason-capital }.
explain-by-chance = Tras «{ $text }», tu probabilidad de ganar ronda el { $chance }.
final-standings = Fin de la partida: { $standings }.
final-standing = { $seat } con { $standing }
final-standing-out = { $seat } fuera
