plain = { $value }
sentences = { $sentences-sentences }
separator =
    .commas = {"、"}
    .semicolons = {"；"}
    .spaced = {" "}
    .sentences = {""}
percent = { $number }%

## Names

# Other entries use the attributes for their $seat, since a name is set off by spaces and 你 is not.
# `.seat` opens a clause, and `.seat-mid` stands inside one.
name-you = 你
    .seat =
        { $seat-is ->
            [you] 你
           *[other] { $seat }{" "}
        }
    .seat-mid =
        { $seat-is ->
            [you] 你
           *[other] {" "}{ $seat }{" "}
        }
name-missing = 玩家 { $number }
name-removed = 已移除的玩家
name-bot =
    { $level ->
        [random] 随机
        [easy] 简单
        [medium] 中等
       *[hard] 困难
    }电脑{ $suffix }
name-level = { $level } 级电脑
name-figure =
    { $figure-suit ->
        [clubs] 梅花
        [diamonds] 方块
        [hearts] 红桃
       *[spades] 黑桃
    } { $figure-ranked }
name-numbered = { $name } { $number }
name-lookalike = { $name }（真人）

## Cards

card =
    { $rank ->
        [joker] 王牌
       *[other] { suit } { rank }
    }
    .spoken-rank = { rank }
    .ranked = { rank }
    .suited = { suit }
    .suited-many = { suit }
rank =
    { $rank ->
        [joker] 王牌
        [ace] A
        [king] K
        [queen] Q
        [jack] J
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
suit =
    { $suit ->
        [clubs] 梅花
        [diamonds] 方块
        [hearts] 红桃
       *[spades] 黑桃
    }
suits = { suit }
card-index =
    .A = {"A"}
    .K = {"K"}
    .Q = {"Q"}
    .J = {"J"}
card-count = { $count } 张牌

## Any game

# Each game's unit begins with its measure word.
standing = { $count } { $unit }
players = { $count } 人
players-range = { $least }–{ $most } 人
rule-setting = { $rule }：{ $value }
rule-value-all = 全部
