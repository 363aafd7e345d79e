plain = { $value }
sentences = { $sentences-sentences }
separator =
    .commas = {", "}
    .semicolons = {"; "}
    .spaced = {" "}
    .sentences = {" "}
percent = { $number }{"\u00A0"}%

## Names

# No other name inflects, since pages pass names as plain strings.
name-you = du
    .dative = dir
    .accusative = dich
name-missing = Spieler { $number }
name-removed = Spieler (gelöscht)
name-bot =
    Bot { $level ->
        [random] Zufall
        [easy] Leicht
        [medium] Mittel
       *[hard] Schwer
    }{ $suffix }
name-level = Bot Stufe { $level }
name-figure =
    { $figure-suit ->
        [clubs] Kreuz
        [diamonds] Karo
        [hearts] Herz
       *[spades] Pik
    }-{ $figure-ranked }
name-numbered = { $name } { $number }
name-lookalike = { $name } (Mensch)

## Cards

card =
    { $rank ->
        [joker] Joker
       *[other] { suits }-{ card.spoken-rank }
    }
    .spoken-rank =
        { $rank ->
            [ace] Ass
            [king] König
            [queen] Dame
            [jack] Bube
            [two] Zwei
            [three] Drei
            [four] Vier
            [five] Fünf
            [six] Sechs
            [seven] Sieben
            [eight] Acht
            [nine] Neun
           *[ten] Zehn
        }
    .ranked = { rank }
    .suited = { suit }
    .suited-many = { suits }
    .your =
        { $rank ->
            [jack] dein
            [king] dein
            [ace] dein
            [joker] dein
           *[other] deine
        }
    .your-opening =
        { $rank ->
            [jack] Dein
            [king] Dein
            [ace] Dein
            [joker] Dein
           *[other] Deine
        }
    .your-accusative =
        { $rank ->
            [jack] deinen
            [king] deinen
            [ace] dein
            [joker] deinen
           *[other] deine
        }
    .your-dative =
        { $rank ->
            [jack] deinem
            [king] deinem
            [ace] deinem
            [joker] deinem
           *[other] deiner
        }
rank =
    { $rank ->
        [joker] Joker
        [ace] Ass
        [king] König
        [queen] Dame
        [jack] Bube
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
# A suit has no plural. Sentences add "karte" or "karten" to it.
suit =
    { $suit ->
        [clubs] Kreuz
        [diamonds] Karo
        [hearts] Herz
       *[spades] Pik
    }
suits = { suit }
card-index =
    .A = {"A"}
    .K = {"K"}
    .Q = {"D"}
    .J = {"B"}
card-count =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }

## Any game

standing = { $count } { $unit }
players = { $count } Spieler
players-range = { $least }–{ $most } Spieler
rule-setting = { $rule }: { $value }
rule-value-all = Alle
