## The page

report-title = { $game }：Cardfray 实验报告
report-kicker = Cardfray 实验报告
report-introduction =
    由 { $designer } 设计。{ $bots }共进行了 { $games } 局，采用{ $rules-count ->
        [0] 标准规则
       *[other] { $rules }
    }。
report-conclusions = 结论
report-heading = { $name }
report-column =
    { $to-is ->
        [none] { $from }
       *[other] { $from } 至 { $to }
    }：{ $games } 局，{ $share }
report-interval = { $low }–{ $high }
report-again = 重新生成
report-method = 电脑每局顺移一个座位，且只能看到该座位的玩家能看到的信息。一步即牌谱中的一行。括号和误差线表示 95% 置信区间：比例用 Wilson 区间，均值和差值用正态区间，差值按牌局逐一配对计算。这些结论只针对这些电脑，真人的打法可能不同。Cardfray { $version }。

## Fairness

report-fair = 公平吗？
report-solitaire-wins = { $bot }的胜率为 { $share }。
report-solitaire-no-seat = 单人游戏不存在座位优势。
# It ends in a space if it ends in a figure.
report-favoured =
    { $seat-is ->
        [none] 先手
       *[other] 座位 { $seat }{" "}
    }
report-disadvantage = 不公平：{ $who }处于劣势。
report-slight-disadvantage = 基本公平：{ $who }略处劣势。
report-slight-edge = 基本公平：{ $who }略占优势。
report-advantage = 不公平：{ $who }占优势。
report-no-advantage = 公平：没有哪个座位明显占优。
report-advantage-unknown = 没有哪个座位明显占优，但要排除这种可能还需更多对局。
report-share-of-wins = { $who }占全部胜局的 { $share }，均势时应为 { $even }。
report-drawn = { $share } 的对局是和局。
report-bots-differ = 各电脑水平不同，实力差距可能掩盖座位优势。
report-games-won = 胜率
report-wins-by-seat = 各座位的胜局占比。虚线表示均势。
report-seat = 座位 { $number }
report-starter = 先手

## Skill

report-skill = 技术重要吗？
report-skill-yes = 重要：{ $bot }占全部胜局的 { $share }。
report-skill-named = 在指定的电脑中，{ $bot }占全部胜局的 { $share }。
report-skill-unclear = 指定的电脑之间没有明显差异：{ $bot }占全部胜局的 { $share }。
report-one-level = 只有一个级别参与，本次运行无法判断。
report-add-ladder = 加上 --ladder 可让其他级别参与。
report-ladder-solitaire =
    { $clear ->
        [yes] 重要
       *[no] 不明显
    }：{ $bot }的胜率为 { $share }，{ $weakest }为 { $least }。
report-ladder-top =
    { $clear ->
        [yes] 重要
       *[no] 不明显
    }：{ $bot }对{ $rival }的胜率为 { $share }。
report-every-level-gains = 每个级别都明显胜过更低的级别。
report-no-gain = 以下对阵没有明显优势：{ $pairings-commas }。
report-wins-by-bot = 指定电脑的胜率
report-ladder = 天梯：每行中前一个电脑的胜率

## The course of a game

report-course = 对局如何进行？
report-length = 典型的一局有 { $typical } 步，九成对局在 { $short } 至 { $long } 步之间。
report-one-ending = 每局的结局都一样：{ $ending }。
report-commonest-ending = 最常见的结局是“{ $ending }”，占 { $share }。
report-lead-changes = 每局领先易手 { $changes } 次。
report-comebacks = 每局领先易手 { $changes } 次；半程有人领先的对局中，{ $share } 被其他玩家逆转。
report-by-moves = 步数分布
report-by-standing =
    { $solitaire ->
        [yes] 最终战况分布（多少{ $unit }）
       *[no] 胜者最终战况分布（多少{ $unit }）
    }
report-by-lead-changes = 领先易手次数分布
report-leaders = 对局各阶段领先者的胜率
report-leader-wins = 对局进行到 { $part } 时，领先者的胜率为 { $share }
report-endings = 对局如何结束

## What causes wins

report-matters = 什么最关键？
report-cards = 起手牌
report-cards-note = 起手牌是随机发的，所以这里与获胜相关的因素就是获胜的原因。虚线是基准值 { $par }。绿色和红色表示偏离太大，不会只是运气。
report-kind-of-card = 牌的类别
report-rank = 点数
report-ranks =
    { $rank ->
        [joker] 王牌
        [jack] J
        [queen] Q
        [king] K
        [ace] A
       *[number] { $number }
    }
report-cards-won =
    { $solitaire ->
        [yes] 比平常多时的胜率
       *[no] 发到最多者的胜率
    }
report-card-effect = “{ $name }”（{ $share }）
report-cards-no-effect = 没有哪种起手牌明显有利或不利。
report-cards-help = 起手有{ $help }是有利的。
report-cards-hurt = 起手有{ $hurt }是不利的。
report-cards-help-and-hurt = 起手有{ $help }是有利的，有{ $hurt }则不利。
report-cards-figures =
    { $solitaire ->
        [yes] 括号内是这类牌比平常多时的胜率。
       *[no] 括号内是发到这类牌最多者的胜率。
    }
report-moves = 各类着法
report-moves-note = 在 { $deals } 个牌局中，一个中等电脑每个牌局都不受限制地打一次，再逐一禁用各类着法各打一次。因此损失的胜率，就是这类着法对它的价值。
report-kind-of-move = 着法类别
report-worth = 价值（胜率百分点）
report-move-effect = “{ $name }”（{ $points } 个百分点）
report-moves-needed = 禁用{ $kinds }时，电脑的损失最大。
report-moves-no-effect = 无论禁用哪一类着法，电脑的表现都差不多。
report-moves-harmful = 禁用{ $kinds }时，它反而表现更好。
report-all-moves-used = 每一类着法这些电脑都用得上。
report-moves-unused = 从未使用（不值得，或在这些规则下不可用）：{ $verbs-commas }。
report-usage = 各种情况的频率
report-move = 着法
report-own-measures = 本游戏特有的指标
report-times-a-game = 每局次数
report-in-games = 对局占比

## A grid of house rules

report-grid = 选哪种组合？
report-grid-nearest =
    最接近均势的是{ $rules }，{ $solitaire ->
        [yes] 胜率为
       *[no] 先手胜率为
    } { $share }。
report-grid-furthest = 偏离最远的是{ $rules }，为 { $share }。
report-grid-no-better = 没有哪种组合被证实比本次运行的初始规则更公平。
report-grid-note = 每种组合都使用相同的 { $deals } 个牌局。从众多组合中挑出的最佳者会显得比实际更好，请换一个随机种子再试。
report-grid-wins =
    { $solitaire ->
        [yes] 胜率。白色为一半，橙色偏高，蓝色偏低。
       *[no] 先手的胜局占比。白色为均势，橙色偏高，蓝色偏低。
    }
report-grid-length = 每局步数。颜色越深，对局越长。

## Compared values

report-what-if = 改一改会怎样？
report-same-deals = 每个值都使用相同的牌局，并与第一个值比较。
report-figure-at =
    { $numeric ->
        [yes] 取 { $value } 时为 { $number }
       *[no] 取“{ $value }”时为 { $number }
    }
report-figure-moved = { $figure }（{ $first }，{ $furthest }）
report-change-no-effect = 改动“{ $rule }”没有明显影响。
report-change-affects = 改动“{ $rule }”会影响{ $figures }。
report-change-leaves = 它对{ $figures }没有明显影响。
report-nothing-to-compare = 本游戏没有可比较的设置。
report-nothing-compared = 本次运行没有作任何比较。
report-add-compare = 可加上 --compare KEY=A,B，或为多条规则各加一个 --grid KEY=A,B。可用的键：{ $keys-commas }。

## Sample games

report-samples = 对局示例
report-samples-note = 每个链接都会保存一份牌谱，可用于 { $replay } 或 { $review }。
report-sample-ending = 第一局以“{ $ending }”告终的对局
report-sample = 对局 { $index }，{ $moves } 步
