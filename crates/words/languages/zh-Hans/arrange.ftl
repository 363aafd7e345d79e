arrange-turn = 轮到谁
arrange-hand = 手牌
arrange-field =
    { $seat-is ->
        [none] “{ $label }”
       *[other] 玩家 { $seat } 的“{ $label }”
    }

arrange-unavailable = 在这些规则下，本游戏不能摆局面
arrange-kind-field = 本游戏局面的组成部分
arrange-kind-value = { $field }的有效值
arrange-kind-mark = 牌或标记
arrange-given-twice = “place { $key }”写了两次
arrange-too-many = { $field }最多只能放 { $most } 张
arrange-not-here = { $card } 不可能出现在{ $field }中
arrange-wrong-mark = { $card } 不能标记为“{ $mark }”
arrange-card-twice =
    { $copies ->
        [1] { $card } 放了两次，而这副牌里只有一张
       *[other] { $card } 放得太多：这副牌里只有 { $copies } 张
    }
arrange-needs-shuffle = 局面之后必须有一行“shuffle { $pile }:”，否则牌谱需要“deal:”头信息
arrange-spare-shuffle = 这个局面没有剩下可供“shuffle { $pile }:”洗的牌

arrange-over = 未出局的玩家不足两名，对局已经结束
arrange-turn-out = 玩家 { $number } 已经出局，不可能再行动
