board-goal = 目标
board-hint = 提示：{ $reason }
board-to-move = 轮到 { $names-commas }。
board-sure = 确定吗？
board-next-step = 下一步
board-risky = 有风险：
board-continue = 继续
board-play-hint = 照提示走
board-more = 更多
board-less = 收起
board-choose = 选择要做什么

board-has-turn = 正在行动
board-out =
    { $why ->
        [resigned] 已认输
        [time] 已超时
        [left] 已离开
        [removed] 被移出
       *[rules] 已出局
    }

board-facts = { $facts-commas }
board-face-down = 背面朝上
board-recalled = 见过是 { $card }
board-zone = { $zone }，{ card-count }
    .browse = 查看：{ $zone }，{ card-count }
board-top-first = 最上面的牌排在最前。
board-zones =
    .hand = 手牌
    .deck = 牌库
    .discard = 弃牌堆
    .graveyard = 坟墓场
    .creatures = 生物
    .gems = 宝石
    .men = 勇士
    .attack = 攻击堆
    .combat = 战斗堆
