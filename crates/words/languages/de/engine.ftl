did-you-mean =
    { $meant-is ->
        [none] {""}
       *[other] ; meintest du „{ $meant }“?
    }

## A word that names nothing

# "Not a" is one word, which agrees with its noun, so each $kind holds it.
unknown = „{ $word }“ ist { $kind } (zur Wahl: { $known-commas }){ did-you-mean }
kind-move = kein Zug in diesem Spiel
kind-bot = kein Bot
kind-game = kein Spiel
kind-preset = keine Voreinstellung
kind-house-rule = keine Hausregel von { $game }
kind-rule-value = kein Wert für { $key }

## Notation

line-ends = die Zeile endet, wo { $wanted } stehen sollte
bad-number = { $wanted } muss eine ganze Zahl von { $low } bis { $high } sein, nicht „{ $word }“
wanted-card = eine Karte
wanted-seat = ein Platz
wanted-seat-number = die Nummer eines Platzes
wanted-pile = der Name eines Stapels
wanted-angle = der Winkel
wanted-budget = das Budget von hard
wanted-level = die Stufe
wanted-keyword = „{ $keyword }“
bot-no-such-level =
    { $levels ->
        [0] { $game } hat keine Stufen: nenne easy, medium oder hard
       *[other] { $game } hat die Stufen level:1 bis level:{ $levels }
    }
wrong-keyword = statt „{ $word }“ sollte „{ $keyword }“ stehen
word-left-over = „{ $word }“ gehört nicht hierher{ did-you-mean }
not-a-card =
    „{ $word }“ ist keine Karte; { $meant-is ->
        [none] schreibe erst den Wert (J Bube, Q Dame), dann die Farbe: C Kreuz, D Karo, H Herz oder S Pik
       *[other] meintest du { $meant }?
    }
more-than-a-deck = das sind mehr Karten, als ein Deck hat
card-named-twice = { $card } ist doppelt genannt
bad-line-start = eine Zeile beginnt mit der Nummer eines Platzes, shuffle oder lands, nicht mit „{ $word }“{ did-you-mean }
nearly-resign = „{ $word }“ ist kein Zug; meintest du „resign“?
missing-colon = der Doppelpunkt fehlt; meintest du „{ $meant }“?
missing-seat = ein Zug beginnt mit seinem Platz und einem Doppelpunkt; meintest du „{ $meant }“?
no-move-starts-with = kein erlaubter Zug beginnt mit „{ $text }“
bad-deal = eine Verteilung ist eine ganze Zahl von 0 bis { $most }

## Whose line comes next

seat-numbered = Platz { $number }
game-over = die Partie ist schon vorbei
no-chance-here = hier entscheidet kein Zufall: es folgt ein Zug von { $awaited }
no-such-seat = diese Partie hat keinen Platz { $number }
seat-is-out = wer auf Platz { $number } saß, ist ausgeschieden
out-of-turn = erwartet wird ein Zug von { $awaited }, nicht von Platz { $number }
chance-comes-first = zuerst muss eine Zeile „{ $heading }:“ kommen
place-late = „place“-Zeilen müssen zuerst kommen, direkt nach den Kopfzeilen
bad-shuffle = eine shuffle-Zeile nennt genau die { $count } Karten ihres Stapels: { $faults-semicolons }
shuffle-repeats = { $card } kommt zu oft vor
shuffle-adds = { $card } gehört nicht zu diesem Stapel
shuffle-lacks =
    { $cards-count ->
        [one] { $cards } fehlt
       *[other] { $cards } fehlen
    }

## Players and house rules

wrong-players = { $game } ist für { $allowed }, nicht für { $players }
rule-given-twice = die Hausregel { $key } ist doppelt angegeben
no-house-rules = { $game } hat keine Hausregeln

## For a game that has no words of its own for these

prompt-move = Wähle deinen Zug.
prompt-go-on = Setze „{ $draft }“ fort.
offer-notation = { $text-capital }
why-not = { $reason-capital }.
explain-by-chance = Nach „{ $text }“ liegt deine Gewinnchance bei etwa { $chance }.
final-standings = Die Partie endet: { $standings }.
final-standing = { $seat } ({ $standing })
final-standing-out = { $seat } (ausgeschieden)
