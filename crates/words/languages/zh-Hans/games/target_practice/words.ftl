target-practice = 飞牌打靶
    .pitch = 把牌飞出去，打中对手地上的靶牌。命中就能再投一次。
    .goal = 抢在对手之前，命中对方所有的靶牌。
    .unit =
        { $count ->
           *[other] 张靶牌
        }

## House rules

target-practice-rule-distance = 距离（米）
    .about = 双方相距几米：越远，投出的牌散布越大。
target-practice-rule-deck = 用牌
    .about = 每人一整副 52 张，或一副牌分成每人 26 张。
    .full = 每人 52 张
    .split = 每人 26 张
target-practice-rule-targets-1 = 座位 1 的靶牌
    .about = 让牌：靶牌越少，座位 1 就越快被打光。竞速玩法最多 5 张。
target-practice-rule-targets-2 = 座位 2 的靶牌
    .about = 同样的让牌，用于座位 2。
target-practice-rule-variant = 玩法
    .about = 竞速不分回合：双方同时投，各有五张靶牌。
    .classic = 经典
    .speed = 竞速
target-practice-rule-gaps = 靶牌间距
    .about = 略小于一张牌时，一次最多命中四张；一整张牌时，最多两张。竞速另有固定的间距。
    .close = 紧凑
    .printed = 一整张牌
target-too-many = 竞速玩法中 { $key } 必须是 1 至 { $most }，不能是 { $targets }

## The floor

target-practice-marks =
    .target = 靶牌
    .captured = 已命中
    .thrown = 已投出
target-practice-badges =
    .distance = 距离 { $text }
    .scatter = 散布 { $text }
    .gaps = 间距：{ $text }
    .aim = 瞄准 { $text }
    .misses = 连续脱靶 { $text }
    .clock = 计时 { $text }
    .ready = 就绪时间 { $text }
    .captured = 已命中 { $text }
target-metres = { $metres } 米
target-scatter = { $x } × { $y } 毫米
target-time = { $time } 毫秒
target-whole-card = 一整张牌
target-misses = { $count } 次，满 { $most } 次和局
target-phase-throw = 投牌
target-phase-speed = 竞速
target-phase-over = 对局结束
target-zone-floor = { name-you.seat }的靶牌
target-zone-deck = { name-you.seat }的牌
target-name-target = 位于（{ $x }，{ $y }）的靶牌
target-name-thrown = 落在（{ $x }，{ $y }）的牌
target-about-target = 投来的牌停下时只要压到靶牌，就算命中。
target-about-captured = 已被命中的靶牌。
target-about-thrown = 投出的牌，不起遮挡作用。
target-whereabouts =
    { $depth ->
        [short] 靶区前方
        [front] 前排
        [between] 前排后方
        [back] 后排
       *[beyond] 靶区后方
    }{ $side ->
        [left] 偏左 { $cm } 厘米处
        [right] 偏右 { $cm } 厘米处
       *[ahead] 正中
    }
target-count = { $count } 张靶牌

## Choosing a move

target-prompt-throw =
    { $left ->
        [1] 朝 { $rival-name } 的最后一张靶牌投牌。
       *[other] 朝 { $rival-name } 的 { $left } 张靶牌投牌。
    }
target-prompt-speed = 不分回合，继续投！还剩 { $left } 张靶牌。
target-prompt-collect = 你没有牌了，从地上捡一些吧。
target-offer-aim = 瞄准（{ $x }，{ $y }）
target-offer-collect = 捡牌
target-preview-aim =
    命中率 { $chance }{ $mean-is ->
        [none] 。
       *[other] ，平均命中 { $mean } 张。
    }
target-preview-collect = 捡起 { card-count }需要 { $seconds } 秒。
target-why-not-own = 那是你自己的靶牌，请投向对方的。
target-move-throw = 投向{ $place }
target-move-collect = 捡牌

## Refusals

target-wanted-x = 落点的 x 坐标
target-wanted-y = 落点的 y 坐标
target-wanted-time = 时间
target-time-in-classic = 只有竞速玩法才写时间：请去掉“at”
target-collect-in-classic = 只有竞速玩法才能捡牌：请投牌
target-no-time = 竞速玩法的每一步末尾都要写上时间（毫秒），如“at 1250”
target-backwards = 时间不能倒退，而 { $at } 早于上一步的 { $now }
target-too-early = 早了 { $early } 毫秒：到 { $ready } 才能再行动
target-no-cards = 你没有牌可投：请先从地上捡牌
target-cards-left = 没有牌时才能捡牌，你还有 { card-count }

## Events

target-threw = { name-you.seat }投向{ $place }。
target-fell-short = { name-you.seat }的牌投近了。
target-flew-far = { name-you.seat }的牌投远了。
target-missed = { name-you.seat }的牌脱靶了。
target-captured = { name-you.seat }命中 { target-count }，还剩 { $left } 张。
target-captured-last = { name-you.seat }命中最后一张靶牌，全部清空。
target-captured-in-speed = { name-you.seat }命中 { target-count }，累计 { $total } 张，还剩 { $left } 张。
target-captured-last-in-speed = { name-you.seat }命中最后一张靶牌，累计 { $total } 张，全部清空。
target-picked-up = { name-you.seat }捡起 { card-count }。
target-ran-out = { name-you.seat }没有牌了，换对方投。
target-collected = { name-you.seat }从地上捡起 { card-count }。
target-resigned = { name-you.seat }认输了。

## The end

target-won =
    { $winner-is ->
        [you] 你命中
       *[other] { $winner } 命中
    }最后一张靶牌而获胜，按保住的靶牌得 { $score } 分。
target-won-by-resignation =
    { $winner-is ->
        [you] 你赢了
       *[other] { $winner } 获胜
    }：{ $loser-is ->
        [you] 你认输了。
       *[other] { $loser } 认输了。
    }
target-stalemate = 和局：连续 { $count } 次投掷都没有命中。
