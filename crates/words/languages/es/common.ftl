plain = { $value }
sentences = { $sentences-sentences }
separator =
    .commas = {", "}
    .semicolons = {"; "}
    .spaced = {" "}
    .sentences = {" "}
percent = { $number }{"\u00A0"}%

## Names

name-you = tú
name-missing = Jugador { $number }
name-removed = Jugador eliminado
name-bot =
    Bot { $level ->
        [random] aleatorio
        [easy] fácil
        [medium] medio
       *[hard] difícil
    }{ $suffix }
name-level = Bot de nivel { $level }
name-figure =
    { $figure-rank ->
        [jack] Jota
        [queen] Reina
       *[king] Rey
    } de { $figure-suit ->
        [clubs] Tréboles
        [diamonds] Diamantes
        [hearts] Corazones
       *[spades] Picas
    }
name-numbered = { $name } { $number }
name-lookalike = { $name } (persona)

## Cards

card =
    { $rank ->
        [joker] comodín
       *[other] { card.spoken-rank } de { suits }
    }
    .spoken-rank =
        { $rank ->
            [ace] as
            [king] rey
            [queen] reina
            [jack] jota
            [two] dos
            [three] tres
            [four] cuatro
            [five] cinco
            [six] seis
            [seven] siete
            [eight] ocho
            [nine] nueve
           *[ten] diez
        }
    .ranked = { rank }
    .suited = { suit }
    .suited-many = { suits }
    .gender = { rank.gender }
    .the =
        { $rank ->
            [queen] la
            [jack] la
           *[other] el
        }
rank =
    { $rank ->
        [joker] comodín
        [ace] as
        [king] rey
        [queen] reina
        [jack] jota
        [two] 2
        [three] 3
        [four] 4
        [five] 5
        [six] 6
        [seven] 7
        [eight] 8
        [nine] 9
       *[ten] 10
    }
    .gender =
        { $rank ->
            [queen] feminine
            [jack] feminine
           *[other] masculine
        }
suit =
    { $suit ->
        [clubs] trébol
        [diamonds] diamante
        [hearts] corazón
       *[spades] pica
    }
suits =
    { $suit ->
        [clubs] tréboles
        [diamonds] diamantes
        [hearts] corazones
       *[spades] picas
    }
# The French-suited decks that are sold in Spanish have the English letters.
card-index =
    .A = {"A"}
    .K = {"K"}
    .Q = {"Q"}
    .J = {"J"}
card-count =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }

## Any game

standing = { $count } { $unit }
players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
players-range = { $least }–{ $most } jugadores
rule-setting = { $rule }: { $value }
rule-value-all = Todos
