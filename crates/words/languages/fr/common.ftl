plain = { $value }
sentences = { $sentences-sentences }
separator =
    .commas = {", "}
    .semicolons = {" ; "}
    .spaced = {" "}
    .sentences = {" "}
percent = { $number } %

## Names

name-you = vous
name-missing = Joueur { $number }
name-removed = Joueur supprimé
name-bot =
    Bot { $level ->
        [random] aléatoire
        [easy] facile
        [medium] moyen
       *[hard] difficile
    }{ $suffix }
name-level = Bot niveau { $level }
name-figure =
    { $figure-ranked } de { $figure-suit ->
        [clubs] trèfle
        [diamonds] carreau
        [hearts] cœur
       *[spades] pique
    }
name-numbered = { $name } { $number }
name-lookalike = { $name } (personne)

## Cards

card =
    { $rank ->
        [joker] joker
       *[other] { card.spoken-rank } de { suit }
    }
    .spoken-rank =
        { $rank ->
            [ace] as
            [king] roi
            [queen] dame
            [jack] valet
            [two] deux
            [three] trois
            [four] quatre
            [five] cinq
            [six] six
            [seven] sept
            [eight] huit
            [nine] neuf
           *[ten] dix
        }
    .ranked = { rank }
    .suited = { suit }
    .suited-many = { suits }
rank =
    { $rank ->
        [joker] Joker
        [ace] As
        [king] Roi
        [queen] Dame
        [jack] Valet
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
# All four are masculine.
suit =
    { $suit ->
        [clubs] trèfle
        [diamonds] carreau
        [hearts] cœur
       *[spades] pique
    }
suits =
    { $suit ->
        [clubs] trèfles
        [diamonds] carreaux
        [hearts] cœurs
       *[spades] piques
    }
card-index =
    .A = {"A"}
    .K = {"R"}
    .Q = {"D"}
    .J = {"V"}
card-count =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }

## Any game

standing = { $count } { $unit }
players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
players-range = { $least } à { $most } joueurs
rule-setting = { $rule } : { $value }
rule-value-all = Toutes
