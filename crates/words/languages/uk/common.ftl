plain = { $value }
sentences = { $sentences-sentences }
separator =
    .commas = {", "}
    .semicolons = {"; "}
    .spaced = {" "}
    .sentences = {" "}
percent = { $number }%

## Names. A person's name has no cases, so `$seat-declines` is not `yes` for it.

name-you = ви
    .declines = yes
    .genitive = вас
    .accusative = вас
name-missing = Гравець { $number }
    .declines = yes
    .genitive = Гравця { $number }
    .accusative = Гравця { $number }
name-removed = Видалений гравець
    .declines = yes
    .genitive = Видаленого гравця
    .accusative = Видаленого гравця
name-bot =
    { $level ->
        [random] Випадковий
        [easy] Легкий
        [medium] Середній
       *[hard] Складний
    } бот{ $suffix }
    .declines = yes
    .genitive =
        { $level ->
            [random] Випадкового
            [easy] Легкого
            [medium] Середнього
           *[hard] Складного
        } бота{ $suffix }
    .accusative = { name-bot.genitive }
name-level = Бот рівня { $level }
    .declines = yes
    .genitive = Бота рівня { $level }
    .accusative = Бота рівня { $level }
name-figure =
    { $figure-ranked } { $figure-suit ->
        [clubs] треф
        [diamonds] бубон
        [hearts] чирв
       *[spades] пік
    }
    .declines = yes
    .genitive =
        { $figure-rank ->
            [jack] Валета
            [queen] Дами
           *[king] Короля
        } { $figure-of-suit }
    .accusative =
        { $figure-rank ->
            [jack] Валета
            [queen] Даму
           *[king] Короля
        } { $figure-of-suit }
name-numbered = { $name } { $number }
    .declines = yes
    .genitive = { $name-genitive } { $number }
    .accusative = { $name-accusative } { $number }
name-lookalike = { $name } (людина)

## Cards

# `.your` agrees with the rank. `.your-first` starts a sentence, and `.your-object` is the accusative.
card =
    { $rank ->
        [joker] джокер
       *[other] { card.spoken-rank } { suits.genitive }
    }
    .spoken-rank =
        { $rank ->
            [ace] туз
            [king] король
            [queen] дама
            [jack] валет
            [two] двійка
            [three] трійка
            [four] четвірка
            [five] п’ятірка
            [six] шістка
            [seven] сімка
            [eight] вісімка
            [nine] дев’ятка
           *[ten] десятка
        }
    .ranked = { rank }
    .suited = { suit }
    .suited-many = { suits }
    .of-suit = { suits.genitive }
    .stem = { suit.stem }
    .your =
        { $rank ->
            [joker] ваш
            [ace] ваш
            [king] ваш
            [jack] ваш
           *[other] ваша
        }
    .your-first =
        { $rank ->
            [joker] Ваш
            [ace] Ваш
            [king] Ваш
            [jack] Ваш
           *[other] Ваша
        }
    .your-object =
        { $rank ->
            [joker] вашого
            [ace] вашого
            [king] вашого
            [jack] вашого
           *[other] вашу
        }
rank =
    { $rank ->
        [joker] Джокер
        [ace] Туз
        [king] Король
        [queen] Дама
        [jack] Валет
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
# Every case but the genitive plural is the stem and one ending for all four suits.
suit =
    { $suit ->
        [clubs] трефа
        [diamonds] бубна
        [hearts] чирва
       *[spades] піка
    }
    .stem =
        { $suit ->
            [clubs] треф
            [diamonds] бубн
            [hearts] чирв
           *[spades] пік
        }
suits = { suit.stem }и
    .genitive =
        { $suit ->
            [clubs] треф
            [diamonds] бубон
            [hearts] чирв
           *[spades] пік
        }
card-index =
    .A = {"Т"}
    .K = {"К"}
    .Q = {"Д"}
    .J = {"В"}
card-count =
    { $count } { $count ->
        [one] карта
        [few] карти
       *[other] карт
    }
    .accusative =
        { $count } { $count ->
            [one] карту
            [few] карти
           *[other] карт
        }

## Any game

standing = { $count } { $unit }
players =
    { $count } { $count ->
        [one] гравець
        [few] гравці
       *[other] гравців
    }
    .genitive =
        { $count } { $count ->
            [one] гравця
            [few] гравців
           *[other] гравців
        }
players-range =
    { $least }–{ $most } { $most ->
        [one] гравець
        [few] гравці
       *[other] гравців
    }
    .genitive = { $least }–{ $most } гравців
rule-setting = { $rule }: { $value }
rule-value-all = Усі
