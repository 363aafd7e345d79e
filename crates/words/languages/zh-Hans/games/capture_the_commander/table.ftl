commander-table-attacks =
    { name-you.seat }攻击{ $rival-is ->
        [you] 你
       *[other] {" "}{ $rival }
    }。
commander-table-beats = { $higher } 胜过 { $lower }。{ name-you.seat }赢得交锋。
commander-table-ties = { $first } 对 { $second }：平点！
commander-table-loses = { name-you.seat }失去 { card-count }。
commander-table-ask-attacker = 现在选择你出战的牌。
commander-table-ask-pick = 平点！暗选一张高亮的牌来决胜。
commander-table-captured = 主帅被擒！
commander-table-secret = 保密
commander-table-wins = 胜
commander-table-tie = 平点
commander-table-out = 已出局，金字塔中其余的牌不亮开，直接离场。
