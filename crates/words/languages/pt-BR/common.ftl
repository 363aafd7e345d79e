plain = { $value }
sentences = { $sentences-sentences }
separator =
    .commas = {", "}
    .semicolons = {"; "}
    .spaced = {" "}
    .sentences = {" "}
percent = { $number }%

## Names. `.the` is the name with its article, and `.gender` chooses do or da. A person's name has neither.

# The attributes are not facets: other entries refer to them, each for the argument that it names.
name-you = você
    .subject =
        { $seat-is ->
            [you] Você
           *[other] { $seat }
        }
    .of-seat =
        { $seat-gender ->
            [masculine] do
            [feminine] da
           *[other] de
        } { $seat }
    .of-rival =
        { $rival-gender ->
            [masculine] do
            [feminine] da
           *[other] de
        } { $rival-name }
    .of-owner =
        { $owner-gender ->
            [masculine] do
            [feminine] da
           *[other] de
        } { $owner }
    .of-caster =
        { $caster-gender ->
            [masculine] do
            [feminine] da
           *[other] de
        } { $caster }
name-missing = Jogador { $number }
    .the = o { name-missing }
    .gender = masculine
name-removed = Jogador removido
name-bot =
    Bot { $level ->
        [random] aleatório
        [easy] fácil
        [medium] médio
       *[hard] difícil
    }{ $suffix }
    .the = o { name-bot }
    .gender = masculine
name-level = Bot nível { $level }
    .the = o { name-level }
    .gender = masculine
name-figure = { $figure-title } de { $figure-suit ->
        [clubs] Paus
        [diamonds] Ouros
        [hearts] Copas
       *[spades] Espadas
    }
    .the = { $figure-article } { name-figure }
    .gender =
        { $figure-rank ->
            [queen] feminine
           *[other] masculine
        }
name-numbered = { $name } { $number }
    .the = { $name-the } { $number }
    .gender = { $name-gender }
name-lookalike = { $name } (pessoa)

## Cards

card =
    { $rank ->
        [joker] curinga
       *[other] { card.spoken-rank } de { suits }
    }
    .spoken-rank =
        { $rank ->
            [ace] ás
            [king] rei
            [queen] dama
            [jack] valete
            [two] dois
            [three] três
            [four] quatro
            [five] cinco
            [six] seis
            [seven] sete
            [eight] oito
            [nine] nove
           *[ten] dez
        }
    .ranked = { rank }
    .suited = { suit }
    .suited-many = { suits }
    .title =
        { $rank ->
            [ace] Ás
            [king] Rei
            [queen] Dama
           *[jack] Valete
        }
    .article =
        { $rank ->
            [queen] a
           *[other] o
        }
    .your =
        { $rank ->
            [queen] sua
           *[other] seu
        }
    .your-opening =
        { $rank ->
            [queen] Sua
           *[other] Seu
        }
rank =
    { $rank ->
        [joker] curinga
        [ace] ás
        [king] rei
        [queen] dama
        [jack] valete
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
# A suit's name has no singular.
suit =
    carta de { suits }
suits =
    { $suit ->
        [clubs] paus
        [diamonds] ouros
        [hearts] copas
       *[spades] espadas
    }
card-index =
    .A = {"A"}
    .K = {"K"}
    .Q = {"Q"}
    .J = {"J"}
card-count =
    { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    }

## Any game

standing = { $count } { $unit }
players =
    { $count ->
        [1] { $count } jogador
       *[other] { $count } jogadores
    }
players-range = { $least }–{ $most } jogadores
rule-setting = { $rule }: { $value }
rule-value-all = Todos
