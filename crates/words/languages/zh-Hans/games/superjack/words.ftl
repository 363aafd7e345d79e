superjack = Superjack
    .pitch = 召唤生物，投掷火球，把四张 J 叠成一头巨兽。
    .goal = 把对手生命都降到 0。
    .unit = 点生命

## House rules

superjack-rule-first = 谁先手
    .about = 用石头剪刀布决定谁先手，或者直接由座位 1 先手。
    .contest = 石头剪刀布
    .seat-1 = 座位 1
superjack-rule-mulligan = 调度
    .about = 每名玩家有一次机会把起手牌洗回去重抓。
    .no = 否
    .yes = 是
superjack-rule-health = 起始生命
    .about = 每名玩家开局时的生命。
superjack-rule-hand = 起手牌数
    .about = 每名玩家开局时有几张手牌。
superjack-rule-first-draw = 首回合抓牌
    .about = 先手玩家第一回合是否抓牌。
    .yes = 是
    .no = 否
superjack-rule-timing = 快速行动
    .about = 轮到你行动就能进行快速行动；或按原版规则：只有 A 可以，其余要等到你自己的行动阶段或战斗中唯一的行动机会，且火球不能被响应。
    .full = 全部随时可用
    .printed = 仅 A 随时可用
superjack-rule-stack-limit = 新叠牌暂缓攻击
    .about = 本回合增加了两张或更多 J 的叠牌，是否要等一个回合才能攻击。
    .yes = 是
    .no = 否
superjack-rule-cost-jack = J 的费用
    .about = 召唤 J 所需的能量。
superjack-rule-cost-queen = Q 的费用
    .about = 召唤 Q 所需的能量。
superjack-rule-cost-king = K 的费用
    .about = 召唤 K 所需的能量。
superjack-rule-cost-ace = A 的费用
    .about = 施放 A 所需的能量，各种用法都一样。
superjack-rule-size-queen = Q 的身材
    .about = Q 的力量和防御力，两者相同。
superjack-rule-size-king = K 的身材
    .about = K 的力量和防御力，两者相同。
superjack-rule-size-ace = A 的身材
    .about = A 的力量和防御力，两者相同。
superjack-rule-fireball-creature = 火球对生物的伤害
    .about = 火球对生物造成多少伤害。
superjack-rule-fireball-player = 火球对玩家的伤害
    .about = 火球对玩家造成多少伤害。
superjack-rule-mine = 开采所得能量
    .about = 牺牲 4 或 5 获得多少能量。
superjack-rule-heal = 治疗所得生命
    .about = 横置三张顺子获得多少生命。
superjack-rule-gems-per-turn = 每回合宝石数
    .about = 玩家一个回合可以打出几颗宝石。
superjack-rule-later-cards = 后手补牌
    .about = 第一回合之前，除先手外的每名玩家多抓几张牌。
superjack-rule-later-health = 后手补生命
    .about = 除先手外的每名玩家开局时多几点生命。

## Marks, badges and links

superjack-marks =
    .tapped = 已横置
    .untrained = 未受训
    .charged = 冲锋
    .attacking = 攻击中
    .blocked = 被阻挡
    .blocking = 阻挡中
    .wounded = 受伤
    .doomed = 即将死去
    .superjack = Superjack
    .stolen = 夺来的
    .stacked = 已叠加
    .paired = 已成对
    .next = 先结算
    .targetless = 失去目标
superjack-badges =
    .cost = 费用 { $text }
    .strength = 身材 { $text }
    .role = 用途：{ $text }
    .damage = 伤害 { $text }
    .stack = 叠牌 { $text }
    .spell = 咒语：{ $text }
    .red-energy = 红色能量 { $text }
    .black-energy = 黑色能量 { $text }
    .incoming = 将受伤害 { $text }
    .picked = 已选：{ $text }
    .showed = 出了{ $text }
    .turn = 第 { $text } 回合
    .drawn-in = 距和局 { $text }
superjack-links =
    .attacks = { $from } 攻击 { $to }
    .blocks = { $from } 阻挡 { $to }
    .targets = { $from } 的目标是 { $to }

## Names and counts

superjack-colour =
    { $colour ->
        [red] 红色
       *[black] 黑色
    }
superjack-sign =
    { $sign ->
        [rock] 石头
        [paper] 布
       *[scissors] 剪刀
    }
superjack-in-secret = 保密
superjack-strength = { $strength }/{ $strength }
superjack-sized = { $size }/{ $size }
superjack-quiet-turns = { $count } 个无进展回合
superjack-count-gems = { $count } 颗{ superjack-colour }宝石
superjack-count-jacks = { $count } 张 J
superjack-count-queens = { $count } 张 Q
superjack-count-kings = { $count } 张 K
superjack-count-aces = { $count } 张 A

## Phases and zones

superjack-phase-dealing = 发牌
superjack-phase-contest = 决定先手
superjack-phase-mulligans = 调度
superjack-phase-first-main = 第一行动阶段
superjack-phase-blocks = 阻挡
superjack-phase-before-damage = 伤害结算前
superjack-phase-order = 伤害顺序
superjack-phase-second-main = 第二行动阶段
superjack-phase-end = 结束步骤
superjack-phase-over = 对局结束
superjack-zone-spells = 待结算的咒语
superjack-zone-creatures = { name-you.seat }的生物
superjack-zone-gems = { name-you.seat }的宝石
superjack-zone-hand = { name-you.seat }的手牌
superjack-zone-deck = { name-you.seat }的牌库
superjack-zone-graveyard = { name-you.seat }的坟墓场

## What a card is and does

superjack-role-fireball = 火球
superjack-role-mine = 开采
superjack-role-draw = 抓牌
superjack-role-stacks = 可叠加
superjack-role-quick = 快速
superjack-spell-summon = 召唤
superjack-spell-destroy = 消灭
superjack-spell-counter = 反击
superjack-about-gem = { superjack-colour }宝石：在场上每回合提供 1 点{ superjack-colour }能量。
superjack-about-fireball-gem =
    { superjack-about-gem }也可以牺牲它来施放{ $instant ->
        [yes] 无法响应的火球
       *[no] 火球
    }：对生物造成 { $creature } 点伤害，或对对手造成 { $player } 点。
superjack-about-mine-gem = { superjack-about-gem }也可以牺牲它，开采 { $energy } 点能量供本回合使用。
superjack-about-draw-gem = { superjack-about-gem }也可以牺牲它来抓一张牌。
superjack-about-creature = 生物，力量 { $size }，防御力 { $size }，需要 { $cost } 点{ superjack-colour }能量。
superjack-about-jack = { superjack-about-creature }J 可以叠加：两张是 2/2，三张是 4/4，四张就是 8/8 的 Superjack。
superjack-about-ace = { superjack-about-creature }轮到你行动就能施放，可以立即攻击，也可以改为消灭一颗宝石或反击一张 A。
superjack-about-stacked = 属于以 { $card } 为底的叠牌。
superjack-about-paired = 对子中的一颗，强化 { $card }，直到其操控者的下个回合。
superjack-about-in-play = 生物，力量 { $size }，防御力 { $size }。
superjack-about-superjack = Superjack 具有践踏：阻挡者承受不完的伤害会打到玩家身上。
superjack-about-tapped = 已横置：在其操控者的下个回合之前不能攻击或阻挡。
superjack-about-untrained = 未受训：可以阻挡，但还不能攻击。
superjack-about-charged = 皇家冲锋：可以立即攻击，且只有同点数的生物能阻挡。
superjack-about-wounded = 所受的伤害会在回合结束时消除。
superjack-about-doomed = 照这样，它会在这次战斗中死去。
superjack-about-targetless = 目标已经不在，它不会生效。
superjack-about-summon = 所有人让过后，它将作为 { $creature } 生物进场。
superjack-about-destroy = 所有人让过后，它将消灭目标宝石。
superjack-about-counter = 所有人让过后，它将反击作为目标的那张 A。
superjack-about-fireball = 所有人让过后，它将对生物造成 { $creature } 点伤害，或对玩家造成 { $player } 点。

## The memory aid

superjack-still-in-deck = { name-you.seat }的牌库中还有：{ $cards-commas }。
superjack-still-unseen = { name-you.seat }的手牌和牌库中还有：{ $cards-commas }。
