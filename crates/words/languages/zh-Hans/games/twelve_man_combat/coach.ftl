twelve-man-combat-faults =
    .kill = 错过让对手折损的机会
    .twin = 撞上孪生牌
    .line = 算得不够远
    .ace = 浪费 A
    .hand = 留错了牌

twelve-twin =
    { $surety ->
        [sure] 从见过的牌来看，{ $rival-name } 下回合一定有 { $card } 的孪生牌，可以击杀一名勇士。
        [never] { $rival-name } 下回合不可能有 { $card } 的孪生牌。
       *[about] { $rival-name } 下回合约有 { $chance } 的概率持有 { $card } 的孪生牌，可以击杀一名勇士。
    }
twelve-unanswered =
    { $surety ->
        [sure] 从见过的牌来看，{ $rival-name } 一定接不上 { $card }，会折损一名勇士。
       *[about] { $rival-name } 约有 { $chance } 的概率接不上 { $card }，从而折损一名勇士。
    }

twelve-explain-twin =
    { $card } 是待接牌的孪生牌，可以击杀 { $rival-name } 的{ $left ->
        [0] 最后一名勇士。
       *[other] 一名勇士，对方还剩 { $left } 名。
    }
twelve-explain-only = 你只有 { $card } 能接。
twelve-explain-ace =
    { $card } 能让你再摸一张并随意出牌，但{ $aces ->
        [0] 它是你手中唯一的 A。
       *[other] 手中就只剩 { $aces } 张 A 了。
    }
twelve-explain-keep =
    你还留有 { $suits } 门花色{ $ace ->
        [yes] 和 A
       *[no] {""}
    }，可供下次接牌。

twelve-fault-kill = { $better } 是待接牌的孪生牌，能立即击杀 { $rival-name } 的一名勇士。出 { $played } 就错过了。
twelve-fault-safer =
    { $surety ->
        [never] 对方不可能有 { $better } 的孪生牌。
       *[about] 出 { $better } 的风险约为 { $chance }。
    }
twelve-fault-escape = 改出 { $better }，就能再摸一张并随意出牌。
twelve-fault-answered =
    { $surety ->
        [never] { $played } 一定会被接上。
       *[about] 出 { $played } 的话，这个概率约为 { $chance }。
    }
twelve-within = 在双方各 { $turns } 个回合内
twelve-fault-forced = 每张牌的位置都已确定。按最佳打法，{ twelve-within }，出 { $played } 会比出 { $better } 多亏 { $men } 名勇士。
twelve-fault-likely =
    在与见过的牌相符的 { $all } 种牌局里，有 { $count } 种的结果是：{ twelve-within }，出 { $played } 比出 { $better } 更亏勇士{ $other ->
        [0] 。
       *[other] ；更划算的只有 { $other } 种。
    }
twelve-fault-lead = 出了 { $better }，就能接着出 { $card }。
twelve-line =
    { $cut ->
        [yes] 其中一种变化从 { $cards-commas } 开始，到最后，{ $end }。
       *[no] 其中一种变化是 { $cards-commas }：{ $end }。
    }
twelve-line-end =
    .killed = { $rival-name } 打出你那张 { $card } 的孪生牌，完成击杀
    .stuck = 你接不上 { $card }
    .kills = 你用 { $card } 完成击杀
    .sticks = { $rival-name } 接不上 { $card }
twelve-fault-ace =
    你可以出 { $better }，留下 { $played }{ $left ->
        [0] ，这是你唯一的 A。没有别的牌可接时，它能救下一名勇士。
       *[other] 。没有别的牌可接时，每张 A 都能救下一名勇士。
    }
twelve-fault-last = 不算 A 的话，{ $played } 是你手中最后一张{ suit }。
twelve-fault-cover = 出 { $played } 之后，你不用 A 能接上 36 张普通牌中的 { $count } 张；出 { $better } 之后能接上 { $more } 张。
twelve-fault-ambush = { $rival-name } 最多再摸 { $count } 张就会有 { $played } 的孪生牌。留着你这张，等对方打出时就能击杀。
