replay-title = 回放 · { $game }
replay-menu = 着法与复盘
replay-not-opened = 无法回放这一局
replay-dealt = 牌已发好。
replay-controls = 回放
    .first = 第一步
    .previous = 上一步
    .next = 下一步
    .last = 最后一步
    .play = 播放
    .pause = 暂停
    .slider = 步数
replay-place = 第 { $number } 步，共 { $count } 步
    .short = { $number } / { $count }
replay-seen-as = 视角
    .all = 全部明牌
replay-moves = 着法
    .deal = 发牌
    .move = { $number }. { $move }
replay-copy-link = 复制链接
    .done = 已复制第 { $number } 步的链接。
replay-download = 下载

replay-play-on = 从这里接着打
    .title = 从第 { $number } 步接着打
    .seat = 接替的座位
    .against = 对手
    .start = 接着打
    .over = 对局到此已结束。退回至少一步才能接着打。
replay-played-as = 你是哪一方
replay-so-far = 目前为止
    .link = 回放着法

replay-review = 复盘
    .start = 复盘本局
    .busy = 正在评估你的着法…
    .caption = 换强力电脑替你打时的胜率，按你当时能知道的信息评估。
    .faultless = 你没有明显的失误。
    .again = 重练 { $count } 处失误
replay-accuracy = 准确率
    .counts =
        { $choices } 次选择，{ $mistakes ->
            [0] 没有失误
           *[other] { $mistakes } 处失误
        }
replay-luck =
    这一局影响最大的是{ $cause ->
        [own] 你自己的选择。
        [rival] 对手的失误。
        [luck]
            { $helped ->
                [yes] 运气，而且它站在你这边。
               *[no] 运气，可惜它不在你这边。
            }
       *[rest]
            { $helped ->
                [yes] 运气和他人的着法，它们帮了你。
               *[no] 运气和他人的着法，它们对你不利。
            }
    }
    .little = 这一局运气和失误的影响都不大。
    .start = 开局时的胜率
    .end = 结束时
    .cause =
        { $cause ->
            [own] 你的选择
            [rival] 对手的选择
            [luck] 运气
           *[rest] 运气和他人着法
        }
    .change =
        { $way ->
            [gain] +{ $size }
            [loss] −{ $size }
           *[none] { $size }
        } 个百分点
    .splitting = 正在评估对手的着法，以便与运气区分…
    .unsplit = 无法评估对手的着法。
replay-mistake = 你走了“{ $played }”，更好的是“{ $better }”。
    .move = 第 { $number } 步
    .cost = −{ $points } 个百分点
    .played = 实战：{ $played }
    .better = 更好：{ $better }
replay-turning-point = 转折点在第 { $number } 步：你的胜率从 { $from } 变为 { $to }。
replay-graph = 胜率从 { $first } 开始，在 { $least } 至 { $most } 之间起伏，最后为 { $last }。

replay-solver = 这局本来能赢吗？
    .start = 问问求解器
    .busy = 正在搜索牌局…
    .no = 不能。即使知道所有的牌，这个牌局怎么打都会输。
    .gave-up = 求解器放弃了：没有找到赢法，但不能排除有。
    .yes = 能，前提是知道每次洗牌后的顺序。
    .show = 逐步查看赢法
replay-winning-line = 一种赢法
    .back = 返回我的对局
replay-solution = 谜题 { $number } 的答案
    .try = 试一试
