superjack-companion-contest = 用手玩石头剪刀布，再点你出的手势。
superjack-companion-mulligan = 保留手牌，或把所有牌重洗，再抓 { $count } 张。
superjack-companion-turn = 现在是 { $seat } 的回合。
superjack-companion-begin =
    { $draws ->
        [yes] 重置，卸下对子，抓牌。打出宝石并召唤。
       *[no] 你先手，不抓牌。
    }
superjack-companion-attack = 攻击
superjack-companion-second = 移走死去的生物。你仍可以出牌。
superjack-companion-end = 快速行动的最后机会。
    .acted = 有人行动
    .next = 到我了

superjack-companion-whom = 你要攻击谁？
superjack-companion-fight = { $seat } 攻击 { $rival }
superjack-companion-how = 点一个攻击生物，再按承受伤害的顺序点它的阻挡者。然后是下一个攻击生物。
superjack-companion-add =
    .attacker = 攻击生物
    .blocker = 阻挡者
superjack-companion-rank = { $card-ranked }
superjack-companion-strength = { $attack }/{ $health }
superjack-companion-creature =
    { $card-ranked }，{ $attack }/{ $health }{ $dies ->
        [yes] ，会死去
       *[no] {""}
    }
superjack-companion-stack =
    { $jacks ->
        [0] 叠加
        [1] 叠加
       *[other] 叠加 ×{ $jacks }
    }
superjack-companion-pairs =
    { $bonus ->
        [0] 对子
       *[other] 对子 +{ $bonus }
    }
superjack-companion-wound =
    { $damage ->
        [0] 受伤
       *[other] 受伤 −{ $damage }
    }
superjack-companion-charge = 冲锋
superjack-companion-remove = 移除
superjack-companion-still-blocked = 已被阻挡，但阻挡者已离开
superjack-companion-clash =
    { $damage ->
        [0] { $seat } 没有受到伤害，生命仍为 { $left }。
       *[other] { $seat } 受到 { $damage } 点伤害，生命降到 { $left }。
    }{ $deaths ->
        [0] 没有生物死去。
       *[other] 被划掉的 { $deaths } 个生物死去。
    }
superjack-companion-cancel = 取消
superjack-companion-damage = 结算伤害

superjack-companion-wanted = 生物
superjack-companion-wrong-blocker = 有皇家冲锋的生物只能被同点数的生物阻挡，请先移除其他阻挡者
