superjack-not-now = 现在不能这样行动：{ $awaited }
superjack-awaited-pick = 请选 rock（石头）、paper（布）或 scissors（剪刀）
superjack-awaited-mulligan = 请选 keep（保留）或 mulligan（调度）
superjack-awaited-discard = 请先为研究弃一张牌
superjack-awaited-order = 请先为阻挡者排序
superjack-awaited-main = 这是你的行动阶段，要以 attack（攻击）或 end（结束回合）收尾
superjack-awaited-block =
    你正遭到攻击，{ $aces ->
        [yes] 可以先施放 A
       *[no] 可以先进行快速行动
    }，然后阻挡
superjack-awaited-answer =
    有咒语等待结算，{ $aces ->
        [yes] 可以先施放 A
       *[no] 可以先进行快速行动
    }，然后让过
superjack-awaited-go = 阻挡已经确定，可以先进行快速行动，然后让过
superjack-awaited-end-step =
    这是其他玩家的结束步骤，{ $aces ->
        [yes] 可以先施放 A
       *[no] 可以先进行快速行动
    }，然后让过
superjack-awaited-nothing = 此时不需要任何行动
superjack-too-slow = 现在只能召唤 A：宝石和其他生物要等到你自己的行动阶段，且没有待结算的咒语
superjack-attack-gone = 每回合只能在第一行动阶段发起一次攻击
superjack-gems-played =
    { $count ->
        [1] 你本回合已经打出过宝石了
       *[other] 你本回合已经打出 { $count } 颗宝石了
    }
superjack-only-aces = 现在只能施放 A：按原版规则的时机，其他快速行动要等到你自己的行动阶段或战斗中的行动机会

superjack-not-own-deck = { $name } 不是你自己牌库里的牌
superjack-too-many-creatures = 一名玩家操控不了这么多生物
superjack-not-in-hand = { $card } 不在你的手牌中
superjack-not-a-gem = { $card } 不是宝石：宝石是 2 至 7
superjack-not-a-creature = { $card } 不是生物：生物是 J、Q、K、A
superjack-not-an-ace = { $card } 不是 A
superjack-not-a-fireball = { $card } 不是 2 或 3，不能当火球
superjack-not-a-mine = { $card } 不是 4 或 5，不能开采
superjack-not-a-draw = { $card } 不是 6 或 7，不能用来抓牌
superjack-not-your-gem = { $card } 不是你场上的宝石
superjack-still-tapped = { $name } 已横置，要到你的下个回合才会重置
superjack-no-such-gem = { $name } 不是对手场上的宝石；请用 @ 加上它的座位号
superjack-no-such-opponent = 座位 { $number } 不是未出局的对手
superjack-not-in-play = { $name } 不是场上的生物；叠牌以最底下的牌为名，别人牌库里的牌要加上 @ 和座位号
superjack-not-yours = { $name } 不是你的生物
superjack-already-yours = { $name } 已经是你的了
superjack-not-dead = { $name } 不在你的坟墓场中

superjack-wrong-colour =
    { $card } 要用{ $card-colour ->
        [red] 红色
       *[black] 黑色
    }宝石支付，而 { $gem } 不是
superjack-overpaid = { $card } 的费用只有 { $cost }，列出的宝石不能更多
superjack-underpaid =
    { $card } 需要 { $cost } 点{ $card-colour ->
        [red] 红色
       *[black] 黑色
    }能量，这些宝石加上你开采的能量只有 { $paid } 点

superjack-nothing-to-counter = 只能反击你正在响应的 A
superjack-no-straight = 这需要 { $length } 张的顺子：颜色相同、点数相连的宝石，每个点数一颗
superjack-losing-outside = 牺牲的宝石必须是顺子中的一颗，而 { $card } 不是
superjack-no-pair = 对子是两颗点数和颜色都相同的宝石
superjack-fully-equipped = { $name } 已经有两个对子了
superjack-not-two-jacks = 叠加需要两张不同的 J
superjack-stack-too-tall = 叠牌最多有四张 J
superjack-attacker-grows = { $name } 正在攻击，本回合只能增加一张牌
superjack-no-court = 皇家献祭需要同色的单张 J、一张 Q 和一张 K
superjack-target-sacrificed = 被牺牲的 J 不能同时作为目标

superjack-still-untrained = { $name } 未受训：你的下个回合起才能攻击
superjack-just-stacked = { $name } 本回合增加了两张或更多牌，要到你的下个回合才能攻击
superjack-not-attacking = { $name } 没有在攻击
superjack-cannot-block-charge = { $attacker } 有皇家冲锋，只有 { $card-ranked } 能阻挡它
superjack-wrong-order = 现在要给出 { $attacker } 的伤害顺序，{ $blockers-commas } 各写一次

superjack-only-in-main = { $card } 只能在你自己的行动阶段打出。
superjack-too-dear =
    { $card } 需要 { $cost } 点{ $card-colour ->
        [red] 红色
       *[black] 黑色
    }能量，你有 { $funds } 点。
superjack-mining-would-add = 开采一颗 4 或 5 可以增加 { $gain } 点。
