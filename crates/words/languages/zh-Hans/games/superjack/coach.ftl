superjack-faults =
    .opening = 起手牌
    .gems = 宝石的运用
    .summon = 召唤
    .attack = 攻击
    .block = 阻挡
    .boost = 对子与叠牌
    .spell = 火球、A 与去除
    .answer = 响应咒语

## Parts of the sentences below

superjack-when =
    { $later ->
        [yes] 在下回合结束前
       *[no] 在本回合
    }
superjack-gems-counted = { $count } 颗宝石
superjack-one-pair = 未横置的对子 { $gems-spaced }
superjack-two-pairs = 两个未横置的对子 { $one-spaced } 和 { $other-spaced }
superjack-by-pairs = 装备{ $pairs }
superjack-by-stacking = 叠加 { $jacks-commas }
superjack-by-both = 叠加 { $jacks-commas }，再装备{ $pairs }

## What is only likely

superjack-fact-defeat =
    你只有 { $health } 点生命，可能{ superjack-when }{ $by-count ->
        [0] 出局。
       *[other] 被对方的 { $by-commas } 打出局。
    }
superjack-fact-missed-win =
    对方只有 { $health } 点生命，你错过了{ superjack-when }{ $by-count ->
        [0] 斩杀的机会。
       *[other] 用 { $by-commas } 斩杀的机会。
    }
superjack-fact-loss =
    这样打，你的 { $own } 很可能{ superjack-when }{ $by-count ->
        [0] 死去。
       *[other] 被对方的 { $by-commas } 除掉。
    }
superjack-fact-missed-kill =
    { $by-count ->
        [0] 你本来很有机会{ superjack-when }杀死对方的 { $foe }。
       *[other] 你错过了一次良机：你的 { $by-commas } 很可能{ superjack-when }杀死对方的 { $foe }。
    }
superjack-fact-more-taken =
    这样打，{ $by-count ->
        [0] 你很可能{ superjack-when }多受
       *[other] 对方的 { $by-commas } 很可能{ superjack-when }对你多造成
    }约 { $damage } 点伤害，而你有 { $health } 点生命。
superjack-fact-less-dealt =
    { $by-count ->
        [0] 你本来
       *[other] 你的 { $by-commas } 本来
    }有望{ superjack-when }多造成约 { $damage } 点伤害，而对方有 { $health } 点生命。
superjack-fact-missed-creature =
    { $later ->
        [yes] 你的 { $card }（{ superjack-strength }）本来有望在下回合结束前进场，而不是留在手里。
       *[no] 你本回合可以召唤 { $card }（{ superjack-strength }），而不是让它闲在手里。
    }

## Fights

superjack-fact-through =
    你有 { $health } 点生命，却硬吃了 { $damage } 点伤害，{ $instead ->
        [0] 其实可以全部挡住。
       *[other] 其实可以只受 { $instead } 点。
    }
superjack-fact-lethal-in-sight = 这样你只剩 { $left } 点生命，对方用 { $by-commas } 就能斩杀你。
superjack-fact-saves = 你有 { $health } 点生命，这次阻挡只保住其中 { $damage } 点。
superjack-fact-duel-traded = 就这样交战，你的 { $own } 会与对方的 { $foe } 同归于尽。
superjack-fact-duel-lost = 就这样交战，对方的 { $foe }（{ $theirs }/{ $theirs }）会杀死你的 { $own }（{ $yours }/{ $yours }）并存活。
superjack-fact-duel-won = 就这样交战，你的 { $own }（{ $yours }/{ $yours }）会杀死对方的 { $foe }（{ $theirs }/{ $theirs }）并存活。
superjack-fact-outgrown =
    对方可以{ $how }，让 { $foe } 变为 { superjack-strength }。那样交战时，{ $kills ->
        [yes]
            它会杀死你的 { $own }{ $lives ->
                [yes] {" "}并存活。
               *[no] 。
            }
       *[no] 你的 { $own } 就杀不死它。
    }
superjack-fact-outgrows-fireball = 对方可以响应：{ $how }，让 { $foe } 变为 { superjack-strength }，扛住火球。
superjack-fact-can-block = 你的 { $own } 本可以阻挡对方的 { $foe }。
superjack-fact-can-be-blocked = 对方的 { $foe } 可以阻挡你的 { $own }。
superjack-fact-unblockable = 场上没有生物能阻挡你的 { $attackers-commas }，对方有 { $health } 点生命，你却放弃了 { $damage } 点伤害的攻击。
superjack-fact-tapped = 攻击会横置你的 { $creatures-commas }，在你的下个回合之前都不能阻挡。
superjack-fact-stays-home = 你让 { $creatures-commas } 留守，没有打出这 { $damage } 点伤害。
superjack-fact-no-raid = 下一位玩家场上没有生物，威胁不到你的 { $health } 点生命。
superjack-fact-raid =
    下回合对方的 { $attackers-commas } 可以打出 { $damage } 点伤害，而你有 { $health } 点生命，{ $blockers-count ->
        [0] 没有生物能阻挡。
       *[other] 能阻挡的有 { $blockers-commas }。
    }
superjack-fact-ready =
    你把牌留到自己的回合，届时你有 { $gems }，{ $attackers-count ->
        [0] 没有生物。
       *[other] { $attackers-commas } 可以打出 { $damage } 点伤害。
    }
superjack-fact-attack-first = 你可以先用 { $attackers-commas } 攻击，{ $gems-commas } 仍然留着可用。
superjack-fact-unused = 这次战斗你留着 { $gems-commas } 没用。

## What a gem from the hand does

superjack-fact-pays = { $gem } 让你凑够 { $cost } 点{ superjack-colour }能量，本回合就付得起 { $card }。
superjack-fact-pays-if-mined =
    { $itself ->
        [yes] { $gem } 可以开采出 { $energy } 点能量，本回合就付得起 { $card }。
       *[no] { $gem } 进场后，再开采 { $mined }，本回合就付得起 { $card }。
    }
superjack-fact-follows = 你手中还有同色的宝石可以跟上：{ $gems-commas }。
superjack-fact-charges = 有了 { $gem }，就能用相连的 { $gems-spaced } 支付 { $card }，获得皇家冲锋，立即攻击。
superjack-fact-pairs = { $gem } 与你的 { $twin } 组成对子，每回合都能让一个生物 +1/+1。
superjack-fact-nears = { $gem } 让你有 { superjack-count-gems }，离手中 { $card } 的 { $cost } 点费用更近一步。
superjack-fact-straight =
    { $gem } 凑成顺子 { $gems-spaced }，{ $length ->
        [3] 每回合都能治疗。
        [4] 每回合都能换一张新牌。
        [5] 可以复活一个生物。
       *[other] 可以夺取一个生物。
    }
superjack-fact-power =
    { $gem } 让你有 { superjack-count-gems }，还可以牺牲它来{ $power ->
        [fireball] 施放火球。
        [mine] 开采能量。
       *[draw] 抓一张牌。
    }
superjack-fact-not-so = { $gem } 做不到这一点。
superjack-fact-no-gem = 你少打了一颗宝石，以后补不回来：{ $gem } 本可以让你有 { superjack-count-gems }。

## What an action or a spell does

superjack-fact-does = { $deed }。
superjack-fact-instead = 换成更好的一步，{ $deed }。
superjack-deed-enters =
    { $card }（{ superjack-strength }）进场，{ $quick ->
        [yes] 马上就能阻挡或攻击
       *[no] 现在就能阻挡，你的下个回合起可以攻击
    }
superjack-deed-enters-charged = 相连的 { $gems-spaced } 让 { $card }（{ superjack-strength }）获得皇家冲锋：可以立即攻击，且只有同点数的生物能阻挡
superjack-deed-destroys-pair = { $ace } 消灭 { $gem }，拆散它与 { $twin } 的对子
superjack-deed-destroys =
    { $ace } { $power ->
        [fireball] 消灭可作火球的
       *[other] 消灭
    } { $gem }，让其操控者只剩 { superjack-count-gems }
superjack-deed-counters = { $ace } 反击 { $other }，使它不生效
superjack-deed-burns =
    { $left ->
        [0] { $gem } 的火球杀死 { $target }（{ superjack-strength }）
       *[other] { $gem } 的火球打伤 { $target }，回合结束前它只剩 { $left } 点防御力
    }
superjack-deed-scorches = { $gem } 的火球打掉 { $damage } 点生命，还剩 { $left } 点
superjack-deed-wins-by-fireball = { $gem } 的火球打掉对方最后 { $health } 点生命，除非对方能响应，否则就赢了
superjack-deed-fizzles = { $card } 失去了目标，不会生效
superjack-deed-mines =
    开采 { $gem } 让你有 { $energy } 点{ superjack-colour }能量，{ $card-is ->
        [none] 但手中付得起的牌并没有变多
       *[other] 足够支付 { $card }
    }
superjack-deed-draws =
    { $deck ->
        [0] 你的牌库已空，牺牲 { $gem } 也抓不到牌
       *[other] 牺牲 { $gem } 抓一张牌，牌库的 { $deck } 张牌里有 { $creatures } 张是生物
    }
superjack-deed-heals = 横置顺子 { $gems-spaced }，你的生命从 { $health } 升到 { $healed }，宝石还在
superjack-deed-researches =
    { $deck ->
        [0] 你的牌库已空，横置顺子 { $gems-spaced } 也抓不到牌
       *[other] 横置顺子 { $gems-spaced }，可以抓一张牌，再弃掉最差的一张
    }
superjack-deed-revives = 你的顺子复活 { $creature }（{ superjack-strength }），代价是 { $losing }
superjack-deed-steals = 你的顺子夺取对方的 { $foe }，代价是 { $losing }
superjack-deed-equips = 对子 { $gems-spaced } 让你的 { $own } 变为 { superjack-strength }，直到你的下个回合
superjack-deed-stacks =
    把 { $top } 叠到 { $bottom } 上，{ $rests ->
        [yes] 合成一个 { superjack-strength }，但本回合不能攻击
       *[no] 两个生物合成一个 { superjack-strength }，因为每多一张 J，叠牌的身材就翻倍
    }
superjack-deed-sacrifices = 皇家献祭消灭 { $target }，代价是你的 { $jack }

## What it costs

superjack-fact-gem-lost =
    { $card-is ->
        [none] 代价是永远失去 { $gem } 和它的能量。这样你只剩 { superjack-count-gems }。
       *[other] 代价是永远失去 { $gem }。这样你只剩 { superjack-count-gems }，而手中 { $card } 的费用是 { $cost }。
    }
superjack-fact-pair-lost = 代价是永远失去 { $gem }，它与 { $twin } 的对子也没了，那可是每回合的 +1/+1。
superjack-fact-lost-anyway = 对方的 A 即将消灭你的 { $gem }，抢先用掉它没有任何损失。
superjack-fact-pair-tapped = 你这一步动用了对子 { $gems-spaced }，在你的下个回合之前它都不能提供 +1/+1。
superjack-fact-pair-spent = 装备会横置 { $gems-commas }，直到你的下个回合，就不能留着响应咒语或支付费用了。
superjack-fact-ace-spent = 这会用掉你的 { $ace }，它本可以当生物用。
superjack-fact-short = 你这一步只留下 { $energy } 点{ superjack-colour }能量，而 { $card } 的费用是 { $cost }。
superjack-fact-exposed = 你的 { $card } 太小，对方用 { $gem } 施放火球就能杀死它。
superjack-fact-held = 你付得起 { $card }（{ superjack-strength }），却把它留在手里。
superjack-fact-idle = 你场上有 { $gems }，手中没有付得起的牌。
superjack-fact-free-now = 你的回合一开始宝石就会重置，现在横置没有任何代价。

## The hand

superjack-fact-hand =
    你{ $keeps ->
        [yes] 保留
       *[no] 放弃
    }的这手牌，{ $cards } 张里有 { $gems } 颗宝石。重抓一手平均有 { $usual } 颗。
superjack-fact-unfunded = 这手牌没有能支付 { $cards-commas } 的同色宝石。
superjack-fact-discards-creature = 弃掉 { $card } 就少了一个费用为 { $cost } 的生物（{ superjack-strength }），而你场上有 { superjack-count-gems }。
superjack-fact-discards-gem = 弃掉 { $gem } 就少了一颗宝石，而你场上有 { superjack-count-gems }。
superjack-fact-cheapest = 这手牌里最便宜的生物是 { $card }，费用为 { $cost }，而手中有 { superjack-count-gems }。
superjack-fact-any-sign = 出什么都一样，随便选一个吧。
