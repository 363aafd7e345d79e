companion-end-turn = 结束回合
companion-i-won = 我赢了
companion-won =
    { $points-is ->
        [none] { $seat } 获胜！
       *[other] { $seat } 获胜，得 { $points } 分！
    }
companion-lost = 这次没能过关。
companion-drawn = 本局为和局。
companion-not-now = 现在不能输入这一项
companion-too-long = 一局最多记录 { $most } 项，请开始新的一局
companion-long-name = 名字最多 { $most } 个字符
