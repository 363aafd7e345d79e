train-answer = 看答案
train-options = 可选着法
train-earlier = 显示之前的着法
train-right = 正确！没有明显更好的着法。
train-wrong = 不对：你的胜率会从 { $from } 降到 { $to }。{ $reason }
train-near = 很接近，但还有更好的着法。
train-best = 最佳：{ $move }
train-guide = 攻略

train-title = 错题重练
    .failed = 无法打开这个局面
train-question = 你在这里失误了。找出更好的着法。
train-left = 还剩 { $count } 题
train-next = 下一题
    .last = 完成
train-returns =
    { $days ->
        [0] 这题今天晚些时候会再出现。
        [1] 这题明天会再出现。
       *[other] 这题 { $days } 天后会再出现。
    }
train-unreadable = 有一道错题无法打开，已跳过。{ $reason }
train-none = 还没有要重练的错题
    .about = 打完一局后打开复盘，你的失误就会收进这里，隔些天反复出现，直到你掌握为止。
    .here = 没有这类错题
train-done = 暂时就这些了
    .next =
        { $days ->
            [0] 下一道错题今天晚些时候出现。
            [1] 下一道错题明天出现。
           *[other] 下一道错题 { $days } 天后出现。
        }
    .chosen = 这些都练完了
    .guides = 攻略
train-due = 有 { $count } 道错题待练
    .short = { $count } 题待练
    .none = 没有待练的错题

train-accuracy = 准确率
    .game = 游戏
    .all = 全部游戏
    .latest =
        { $count ->
            [1] 你复盘过一局，准确率为 { $accuracy }。
           *[other] 最近复盘的 { $count } 局，平均为 { $accuracy }。
        }
    .chart = 每局复盘的准确率，从最早的 { $first } 到最近的 { $last }。
train-recurring = 反复出现的失误
    .none = 还没有哪类失误出现过两次。
    .times = { $count } 次
train-imported = 新增 { $count } 道错题可以重练。
