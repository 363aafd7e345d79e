target-table-throw = 投牌
target-table-rotate = 旋转
target-table-suggest = 建议落点
target-table-hand = 投出这张牌
target-table-grip = 投牌区
target-table-collect = 捡牌
target-table-keys = 方向键瞄准，Q 和 E 旋转，S 建议落点，Enter 投牌。
target-table-gestures = 向上滑动投牌，越快越远。也可以按住一个位置再松手。
target-table-stop-first = 先停在一个位置上再松手
target-table-flick-up = 朝靶牌向上快滑，边滑边松手

target-table-good-length = 力度正好
target-table-little-hard = 稍重
target-table-little-soft = 稍轻
target-table-too-hard = 太重
target-table-too-soft = 太轻

target-table-floor = { $label }，还剩 { $count } 张
target-table-captured = 已命中：{ $name }
target-table-suggestion = { $label }。{ $preview }
target-table-aim-close = 瞄准 { $x }，{ $y }，旋转 { $angle } 度。附近有 { $count } 张靶牌。
target-table-aim-wide =
    瞄准 { $x }，{ $y }，旋转 { $angle } 度。最近的靶牌要再{ $side ->
        [left] 往左
       *[right] 往右
    } { $across }，{ $depth ->
        [nearer] 往近处
       *[further] 往远处
    } { $along }。

target-table-cards = 张牌
target-table-get-ready =
    { $away-count ->
        [0] 准备
       *[other] 准备：等待 { $away-commas }
    }
target-table-paused =
    { $away-count ->
        [0] 已暂停
       *[other] 已暂停：等待 { $away-commas }
    }
target-table-go = 开始！
target-table-collecting = 捡牌中…

target-table-hit =
    { $count ->
        [1] 命中！
        [2] 一箭双雕！
       *[other] 一次 { $count } 张！
    }
target-table-cleared = 全部命中！

target-table-practice = 练习
target-table-practice-mat = 练习毯
target-table-nothing-counts = 练习不计成绩。
target-table-hits = { $throws } 投 { $hits } 中
