## Before the first turn

superjack-dealt = { name-you.seat }抓了 { $count } 张牌。
superjack-picked = { name-you.seat }选了{ superjack-sign }。
superjack-picked-in-secret = { name-you.seat }已暗中选好。
superjack-showed = { name-you.seat }出了{ superjack-sign }。
superjack-contest-tied = 打平，再来。
superjack-contest-won = { name-you.seat }赢了这轮争先手的猜拳。
superjack-contest-won-by-seat = 连平五次，{ name-you.seat }因座位号较小而获胜。
superjack-kept = { name-you.seat }保留了起手牌。
superjack-mulliganed = { name-you.seat }把起手牌洗了回去。
superjack-compensated = { name-you.seat }作为后手，额外得到 { $gifts-commas }。
superjack-extra-cards = { $count } 张牌
superjack-extra-health = { $count } 点生命

## A turn

superjack-turn-began = { name-you.seat }的回合。
superjack-drew = { name-you.seat }抓到 { $card }。
superjack-drew-unseen = { name-you.seat }抓了一张牌。
superjack-discarded = { name-you.seat }弃掉 { $card }。
superjack-passed = { name-you.seat }让过。
superjack-ended = { name-you.seat }结束回合。

## Actions

superjack-played-gem = { name-you.seat }打出宝石 { $gem }。
superjack-summoned = { name-you.seat }召唤 { $card }。
superjack-summoned-charged = { name-you.seat }召唤 { $card }，带有皇家冲锋。
superjack-cast-creature = { name-you.seat }把 { $card } 作为生物施放。
superjack-cast-destroy =
    { name-you.seat }施放 { $ace }，要消灭{ $owner-is ->
        [you] 你的
       *[other] {" "}{ $owner } 的
    } { $gem }。
superjack-cast-counter = { name-you.seat }施放 { $ace } 进行反击。
superjack-threw-at-creature = { name-you.seat }把 { $gem } 当作火球打向 { $card }。
superjack-threw-at-player =
    { name-you.seat }把 { $gem } 当作火球打向{ $target-is ->
        [you] 你
       *[other] {" "}{ $target }
    }。
superjack-mined = { name-you.seat }开采 { $gem }，获得 { $energy } 点{ superjack-colour }能量。
superjack-sacrificed = { name-you.seat }牺牲 { $gem } 来抓牌。
superjack-healed = { name-you.seat }横置 { $gems-commas }，获得 { $health } 点生命。
superjack-researched = { name-you.seat }横置 { $gems-commas } 进行研究。
superjack-revived = { name-you.seat }用五张顺子复活 { $card }，牺牲了 { $losing }。
superjack-stole = { name-you.seat }用六张顺子夺取 { $card }，牺牲了 { $losing }。
superjack-equipped = { name-you.seat }给 { $card } 装备 { $gems-commas }。
superjack-stacked = { name-you.seat }把 { $top } 叠到 { $bottom } 上。
superjack-made = { name-you.seat }叠出了 Superjack：8/8，具有践踏。
superjack-made-royal = { name-you.seat }用 { $court-commas } 对 { $card } 发动皇家献祭。

## Spells

superjack-ace-entered = { name-you.seat }的 { $ace } 进场。
superjack-ace-charged = { name-you.seat }的 { $ace } 进场，带有皇家冲锋。
superjack-gem-destroyed = { name-you.seat }的 { $gem } 被消灭。
superjack-countered =
    { name-you.seat }反击了{ $caster-is ->
        [you] 你的
       *[other] {" "}{ $caster } 的
    } { $ace }，两张 A 都进入坟墓场。
superjack-fizzled = { name-you.seat }的 { $card } 失去目标，没有生效。

## Combat

superjack-attacked =
    { name-you.seat }用 { $attackers-commas } 攻击{ $defender-is ->
        [you] 你
       *[other] {" "}{ $defender }
    }。
superjack-blocked = { name-you.seat }用 { $blockers-commas } 阻挡 { $attacker }。
superjack-unblocked = { name-you.seat }没有阻挡。
superjack-ordered = { name-you.seat }的 { $card } 先打 { $first }。
superjack-wounded = { name-you.seat }的 { $card } 受到 { $damage } 点伤害。
superjack-died = { name-you.seat }的 { $card } 死去。
superjack-hurt = { name-you.seat }受到 { $damage } 点伤害，还剩 { $health } 点生命。

## The end

superjack-resigned = { name-you.seat }认输了。
superjack-out = { name-you.seat }出局了。
superjack-stalemate = 连续 { $turns } 个回合毫无变化，本局为和局。
superjack-verdict-draw = 和局：连续 { $turns } 个回合无人抓牌或失去牌，生命也没有再创新低。
superjack-verdict-win = { name-you.seat }获胜，还剩 { $health } 点生命：{ $fates-semicolons }。
superjack-fate-resigned = { name-you.seat }认输了
superjack-fate-beaten = { name-you.seat }的生命耗尽

## A move in a list

superjack-move-keep = 保留
superjack-move-mulligan = 调度
superjack-move-pass = 让过
superjack-move-end = 结束回合
superjack-move-discard = 弃掉 { $card }
superjack-move-attack =
    用 { $attackers-commas } 攻击{ $defender-is ->
        [you] 你
       *[other] {" "}{ $defender }
    }
superjack-move-no-blocks = 不阻挡
superjack-move-block = { $groups-semicolons }
superjack-move-block-group = 用 { $blockers-spaced } 阻挡 { $attacker }
superjack-move-order = { $attacker } 的伤害顺序：{ $blockers-spaced }
superjack-move-gem = 打出宝石 { $gem }
superjack-move-summon =
    { $gems-count ->
        [0] 召唤 { $card }
       *[other] 用 { $gems-spaced } 召唤 { $card }
    }
superjack-move-destroy =
    用 { $ace } 消灭 { $target }{ $gems-count ->
        [0] {""}
       *[other] ，支付 { $gems-spaced }
    }
superjack-move-counter =
    用 { $ace } 反击{ $gems-count ->
        [0] {""}
       *[other] ，支付 { $gems-spaced }
    }
superjack-move-fireball-creature = 火球 { $gem } 打 { $target }
superjack-move-fireball-player =
    火球 { $gem } 打{ $target-is ->
        [you] 你
       *[other] {" "}{ $target }
    }
superjack-move-mine = 开采 { $gem }
superjack-move-draw = 牺牲 { $gem } 抓牌
superjack-move-heal = 用 { $gems-spaced } 治疗
superjack-move-research = 用 { $gems-spaced } 研究
superjack-move-revive = 用 { $gems-spaced } 复活 { $creature }，牺牲 { $losing }
superjack-move-steal = 用 { $gems-spaced } 夺取 { $creature }，牺牲 { $losing }
superjack-move-equip = 给 { $creature } 装备 { $gems-spaced }
superjack-move-stack = 把 { $top } 叠到 { $bottom } 上
superjack-move-royal = 用 { $court-spaced } 对 { $target } 发动皇家献祭
