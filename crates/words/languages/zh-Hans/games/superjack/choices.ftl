## The first question of a move

superjack-ask-pick = 石头、剪刀还是布？赢家先手。
superjack-ask-mulligan = 保留这手牌，还是洗回去重抓？
superjack-ask-discard = 选择一张手牌弃掉。
superjack-ask-end = 准备好了就结束回合。
superjack-ask-main = 你可以{ $options-commas }或结束回合。
superjack-may-play-gem = 打出宝石
superjack-may-summon = 召唤
superjack-may-sacrifice = 牺牲宝石
superjack-may-choose-attackers = 攻击
superjack-may-choose-defender = 选择攻击对象
superjack-under-attack =
    { $attacker-is ->
        [you] 你发起攻击。
       *[other] { $attacker } 向你发起攻击。
    }
superjack-ask-no-blocker = 你没有能阻挡的生物。
superjack-ask-blockers = 选择用来阻挡 { $card } 的生物。
superjack-ask-attacker-to-block = 要阻挡，先选攻击生物，再选你的阻挡者。
superjack-ask-go = 伤害结算前，进行快速行动或让过。
superjack-ask-only-go = 这是伤害结算前你唯一的行动机会。做完快速行动后让过。
superjack-turn-is-ending = { name-you.seat }的回合即将结束。
superjack-ask-end-step =
    { $aces ->
        [yes] 施放 A 或让过。
       *[no] 进行快速行动或让过。
    }
superjack-ask-answer =
    { $aces ->
        [yes] 用 A 响应，或让过。
       *[no] 用快速行动响应，或让过。
    }

## The spell to be answered

superjack-waiting-targetless = { $caster } 的 { $card } 失去了目标。
superjack-waiting-summon = { $caster } 的 { $card } 即将进场。
superjack-waiting-destroy =
    { $caster } 的 { $card } 即将消灭{ $owner-is ->
        [you] 你的
       *[other] {" "}{ $owner } 的
    } { $gem }。
superjack-waiting-counter = { $caster } 的 { $card } 即将反击前一张 A。
superjack-waiting-fireball-player =
    { $caster } 的 { $card } 化作火球，飞向{ $target-is ->
        [you] 你
       *[other] {" "}{ $target }
    }。
superjack-waiting-fireball-creature =
    { $caster } 的 { $card } 化作火球，飞向{ $owner-is ->
        [you] 你的
       *[other] {" "}{ $owner } 的
    } { $target }。

## The rest of a move

superjack-ask-attackers = 选择用哪些生物攻击。
superjack-ask-more-attackers = 可以再选攻击生物，然后攻击。
superjack-ask-blocker = 选择一个生物来阻挡 { $card }。
superjack-ask-more-blockers = 可以再加阻挡者，或另选攻击生物，然后阻挡。
superjack-ask-order = 按 { $card } 造成伤害的顺序选择阻挡者。
superjack-ask-fireball-target = 选择生物（{ $creature } 点伤害）或对手（{ $player } 点）。
superjack-ask-gem-to-destroy = 选择要消灭的对手宝石。
superjack-ask-confirm-destroy = 请确认，或点这张 A 自选支付的宝石。
superjack-ask-ace = 选择要施放的 A。
superjack-ask-summon = 选择手中要召唤的生物。
superjack-ask-payment =
    选择{ $card-colour ->
        [red] 红色
       *[black] 黑色
    }宝石来支付 { $card } 的费用。
superjack-ask-revive = 选择要复活的生物。
superjack-ask-steal = 选择要夺取的生物。
superjack-ask-straight = 选择 { $length } 颗颜色相同、点数相连的宝石。
superjack-ask-gem-to-lose = 选择顺子中要牺牲的宝石。
superjack-ask-equip = 选择要装备对子的己方生物。
superjack-ask-pair = 选择给 { $card } 装备的对子。
superjack-ask-top = 选择要叠在上面的 J。
superjack-ask-bottom = 选择把 { $card } 叠到哪张 J 上。
superjack-ask-royal-jack = 选择要牺牲的 J。
superjack-ask-royal-queen = 选择同色的 Q。
superjack-ask-royal-king = 选择同色的 K。
superjack-ask-royal-target = 选择要消灭的生物。
superjack-total-energy = 能量：红 { $red }，黑 { $black }
superjack-total-gems = 已选 { $have }/{ $need }
superjack-total-gems-and-mined = 已选 { $have }/{ $need }，另有 { $mined } 点开采的能量

## Buttons

superjack-offer-keep = 保留手牌
superjack-offer-mulligan = 调度
    .preview = 把这手牌洗回去重抓，限一次。
superjack-offer-rock = 石头
superjack-offer-paper = 布
superjack-offer-scissors = 剪刀
superjack-offer-end = 结束回合
superjack-offer-pass = 让过
superjack-offer-let-happen = 让过，不响应
superjack-offer-discard = 弃掉 { $card }
superjack-offer-play = 打出 { $gem }
superjack-offer-throw = 把 { $gem } 当火球施放
superjack-offer-fireball-player = 火球打 { $target }
superjack-offer-fireball-creature = 火球打 { $card }
superjack-offer-mine = 开采 { $gem }，得 { $energy } 点能量
superjack-offer-draw = 牺牲 { $gem } 抓牌
superjack-offer-summon = 召唤 { $card }
superjack-offer-summon-charged = 召唤 { $card }（皇家冲锋）
superjack-offer-cast = 施放 { $card }
superjack-offer-counter-with = 用 { $card } 反击
superjack-offer-destroy-gem = 消灭 { $owner } 的 { $gem }
superjack-offer-destroy-with = 用 { $ace } 消灭 { $gem }
superjack-offer-pay-mined = 其余用开采的能量支付
superjack-offer-choose-gems = 帮我选宝石
superjack-offer-use = 使用 { $card }
superjack-offer-use-pair = 使用 { $gems-commas }
superjack-offer-lose = 牺牲 { $gem }
superjack-offer-revive = 复活 { $card }
superjack-offer-steal = 夺取 { $card }
superjack-offer-equip = 装备给 { $card }
superjack-offer-pick-up = 拿起 { $card }
superjack-offer-stack-on = 叠到 { $card } 上
superjack-offer-sacrifice = 牺牲 { $card }
superjack-offer-destroy-creature = 消灭 { $card }
superjack-offer-attack = 攻击
superjack-offer-attack-player = 攻击 { $target }
superjack-offer-attack-with = 用 { $card } 攻击
superjack-offer-attack-with-all = 全体攻击
superjack-offer-send-in = 派出 { $card }
superjack-offer-block = 阻挡
superjack-offer-no-blocks = 不阻挡
superjack-offer-block-attacker = 阻挡 { $card }
superjack-offer-block-with = 用 { $card } 阻挡
superjack-offer-strike = 打 { $card }

superjack-verb-summon = 自选宝石召唤
    .preview = 自己选择用哪些宝石支付。
superjack-verb-destroy = 消灭宝石
    .preview = 施放 A，把对手的一颗宝石送进坟墓场。
superjack-verb-counter = 自选宝石反击
    .preview = 反击待结算的 A，并自己选择用哪些宝石支付。
superjack-verb-heal = 治疗
    .preview = 用三张顺子获得 { $health } 点生命。
superjack-verb-research = 研究
    .preview = 用四张顺子抓一张牌，再弃一张。
superjack-verb-revive = 复活
    .preview = 用五张顺子，牺牲一颗宝石，让一个生物回到场上。
superjack-verb-steal = 夺取
    .preview = 用六张顺子，牺牲一颗宝石，夺取对手的一个生物。
superjack-verb-equip = 装备对子
    .preview = 用对子让一个生物 +1/+1，直到你的下个回合。
superjack-verb-stack = 叠加 J
    .preview = 两张 J 是 2/2，三张是 4/4，四张就是 8/8 的 Superjack。
superjack-verb-royal = 皇家献祭
    .preview = 用同色的 J、Q、K，牺牲 J，消灭一个生物。

## Warnings

superjack-warning-no-gem = 你本回合还没打出宝石。
superjack-warning-another-gem = 你本回合还可以再打出一颗宝石。
superjack-warning-lethal = 没挡住的伤害足以让你出局。
superjack-warning-gem-lost = { $gem } 会进入你的坟墓场，再也回不来。
superjack-warning-own-creature = { $card } 是你自己的生物。

## What would come of a move

superjack-will-take-nothing = { name-you.seat }不会受到伤害。
superjack-will-take = { name-you.seat }将受到 { $damage } 点伤害：生命 { $health } → { $left }。
superjack-will-die = { name-you.seat }的 { $cards-commas } 会死去。
superjack-will-be-unblocked = 场上没有生物能阻挡。{ $harm }
superjack-will-risk-blocks = 如果不被阻挡，{ $harm }能阻挡的有 { $blockers-commas }。
superjack-will-pay = 支付：{ $parts-commas }。
superjack-mined-energy = { $count } 点开采的能量
superjack-will-tap = 横置 { $gems-commas }。
superjack-will-have-energy = 你将有 { $energy } 点{ superjack-colour }能量可用。
superjack-will-mine = 你本回合将有 { $energy } 点{ superjack-colour }能量可用。
superjack-will-enter-charged = { $creature } 生物，有皇家冲锋：可以立即攻击，且只有 { $card-ranked } 能阻挡它。
superjack-will-enter-ready = { $creature } 生物，可以立即攻击。
superjack-will-enter-untrained = { $creature } 生物，现在就能阻挡，你的下个回合起可以攻击。
superjack-will-destroy = { $gem } 和 { $ace } 进入坟墓场。
superjack-will-counter = 两张 A 都进入坟墓场。
superjack-will-kill = { $damage } 点伤害会杀死 { $card }。
superjack-will-wound = 受到 { $damage } 点伤害后，{ $card } 本回合还剩 { $left } 点防御力。
superjack-will-draw =
    { $empty ->
        [yes] 你的牌库已空，抓不到牌。
       *[no] 你抓一张牌。
    }
superjack-will-research =
    { $empty ->
        [yes] 你的牌库已空，抓不到牌，还要弃一张。
       *[no] 你抓一张牌，再弃一张。
    }
superjack-will-heal = 生命 { $health } → { $healed }。
superjack-will-revive = { $card } 回到场上，你失去 { $losing }。
superjack-will-steal =
    { $card } { $dies ->
        [yes] 失去对子后会死去
       *[no] 归你操控
    }，你失去 { $losing }。
superjack-will-equip = { $card } 变为 { superjack-strength }，直到你的下个回合。
superjack-will-stack =
    { $rests ->
        [yes] { $card } 变为 { superjack-strength }，但本回合不能攻击。
       *[no] { $card } 永久变为 { superjack-strength }。
    }
superjack-will-sacrifice = { $target } 和你的 { $jack } 死去，{ $queen } 和 { $king } 横置。
superjack-beware-growth = 但对方的 { $cards-commas } 能让 { $card } 变为 { superjack-strength }。
superjack-beware-fireballs =
    但对方用 { $gems-commas } 施放火球，就能{ $card-is ->
        [none] 让你出局。
       *[other] 补刀杀死 { $card }。
    }
