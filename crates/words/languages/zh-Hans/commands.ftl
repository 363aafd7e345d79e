command-error = 错误：{ $reason }
command-kind-language = Cardfray 支持的语言
    .mid = {" "}{ command-kind-language }
command-kind-log-level = 有效的日志级别
command-key-value = 请写成 KEY=VALUE
command-number-range = 请给出 { $low } 至 { $high } 的整数
command-bad-file = { $file }：{ $reason }
command-bad-line = { $file }，第 { $line } 行：{ $reason }
command-cannot-read = 无法读取：{ $cause }
command-cannot-write = 无法写入 { $file }

command-games-facts = 《{ $game }》，由 { $designer } 设计。{ $players }，约 { $minutes } 分钟。
command-games-level = { $name }，电脑，等级分 { $rating }。{ $style }
command-games-printed = 原版规则：{ $rules-semicolons }。
command-games-rule =
    { $captions-count ->
        [0] { $rule }。{ $about }{ $default }
       *[other] { $rule }：{ $captions-or }。{ $about }{ $default }
    }
command-games-value = { $caption }（{ $key }）
command-games-default = （默认：{ $value }）
command-games-example = cardfray { $verb } GAME
command-games-advice = 用 { $rules } 学习规则，用 { $play } 开始玩。

command-replay-title = { $file }：{ $game }，{ $moves } 步
command-replay-unfinished = 尚未结束，轮到 { $names-commas } 行动。
command-replay-state = { $state }战况：{ $standings-semicolons }。
command-replay-standing = { $name } 有 { $standing }

command-hint-over = 对局已经结束，没有可走的着法
command-hint-not-to-move = 现在不是座位 { $number } 行动

command-analyse-title = { $name } 的胜率：{ $chance }
command-analyse-option = { $text }：{ $chance } ± { $margin }。{ $reason }

command-review-impossible = 这局无法复盘
command-review-no-choice = { $name } 还没有做过任何选择。
command-review-title = { $name } 的胜率，按每一步当时可知的信息评估
command-review-accuracy = 准确率：{ $accuracy }。损失的胜率：{ $points } 个百分点。
command-review-luck = 运气带来的得失：{ $luck } 个百分点。
command-review-luck-and-rival = 运气带来的得失：{ $luck } 个百分点。对手损失的胜率：{ $points } 个百分点。
command-review-swing = 运气和他人着法带来的得失：{ $swing } 个百分点。
command-review-turning-point = 转折点在第 { $number } 步。
command-review-no-mistake = 没有明显的失误。
command-review-mistake = 第 { $number } 步 { $played } 损失了约 { $points } 个百分点。更好的是 { $better }。{ $reason }

command-solve-which = 请指明要求解的牌局，如 --deal 4711
command-solve-own-deal = 牌谱已指明牌局，请去掉 --deal
command-solve-exists = { $file } 已存在；请换一个文件名，或加上 --overwrite
command-solve-not-solitaire = 只有单人游戏可以求解，而《{ $game }》是 { $players }游戏
command-solve-unnumbered = 只有带编号的牌局可以求解：牌谱需要与洗牌结果相符的“deal:”头信息
command-solve-searching = 正在搜索牌局
command-solve-won = 如果能看到每次洗牌的结果，这个牌局可以在 { $moves } 步内获胜。
command-solve-unwinnable = 这个牌局怎么打都赢不了。
command-solve-gave-up = 求解器放弃了：没有找到赢法，但不能排除有。

command-serve-running = Cardfray 正在运行：{ $url }
command-serve-already = Cardfray 已在运行：{ $url }
command-serve-open = 请在浏览器中打开该地址。
command-serve-port-taken = 端口 { $port } 已被其他程序占用，Cardfray 改用了另一个端口，并会记住它。
command-serve-friends = 朋友可以访问 { $url }
command-serve-unshared = 已不再向你的局域网共享。可以在任一链接的对话框中重新共享。
command-serve-stop = 按 Ctrl-C 停止。每一步都会保存。

command-backed-up = 已备份到 { $file }
command-copied = 已复制 { $tables } 张牌桌。
command-new-key = 在该服务器上打开此链接的人即成为 { $name }。旧密钥已失效。
command-name-removed = 已移除名字 { $name }。
command-player-removed = 已移除玩家 { $name }。
command-tournament-open = 报名中
command-tournament-under-way = 进行中
command-tournament-over = 已结束
command-tournament-ended = 已结束该比赛。
command-tournament-removed = 已移除该比赛。
