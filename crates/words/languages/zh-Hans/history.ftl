history-picked = 你已经选好了，对方还没有
history-not-your-move = 还没轮到你
history-keeps-time = 时间由牌桌记录，请去掉“at”
history-other-game = 这是另一个游戏的着法
history-bad-action = 第 { $step } 个动作在那里不合法
history-lacks-chance = 缺少一行随机事件
history-move = { $seat }：{ $made }
history-resign = 认输

history-lesson-seat = 教程的座位不在其牌桌上
history-lesson-step = 本章没有这一步
history-lesson-wrong = 这样也可以，不过请试试上面说的那一步。

forfeit-fate = { name-you.seat }{ forfeit-fate.why }
    .why =
        { $why ->
            [time] 超时了
            [left] 离开了对局
            [removed] 被组织者移出
            [absent] 未按时入座
            [resigned] 认输了
           *[rules] 输了
        }
forfeit-alone = { name-you.seat }{ forfeit-move }。
forfeit-verdict =
    { $winner-is ->
        [you] 你赢了
       *[other] { $winner } 获胜
    }：{ $fates-semicolons }。
forfeit-move =
    { $why ->
        [time] 超时了
        [left] 离开了对局
        [removed] 被组织者移出
       *[absent] 未按时入座
    }
