superjack-step-main = 行动
superjack-step-blocks = 阻挡
superjack-step-damage = 伤害
superjack-step-second-main = 再行动
superjack-step-end = 结束

superjack-label-gem = 宝石
superjack-label-superjack = Superjack
superjack-label-doomed = 会死
superjack-label-tapped = 横置
superjack-label-untrained = 未受训
superjack-label-charged = 冲锋
superjack-label-stolen = 夺来
superjack-label-next = 先结算

superjack-feat-your-turn = 你的回合
superjack-feat-countered = 反击！
superjack-feat-stolen = 夺取！
superjack-feat-knocked-out = 出局！

superjack-empty-creatures = 没有生物
superjack-empty-gems = 没有宝石
superjack-empty-hand = 没有手牌

superjack-folded-creatures = { $zone }：{ $count }
superjack-folded-gems = { $zone }：{ $facts-semicolons }
superjack-folded-colour =
    { $colour ->
        [red] 红色
       *[black] 黑色
    } { $all } 颗，{ $ready } 颗可用{ $mined ->
        [0] {""}
       *[other] ，另有 { $mined } 点开采的能量
    }
superjack-folded-hand = { $count } 张手牌
