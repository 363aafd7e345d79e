## The daily deal

progress-today = 今日的《{ $title }》
    .next = 午夜会有新牌局。
    .replay = 回放
progress-daily-about =
    { $repeated ->
        [yes] { $date }：你之前开始过这一局，所以会记为使用了辅助。
       *[no] { $date }：所有人的牌都一样，而且一定有赢法。
    }
progress-daily-heading = Cardfray 每日挑战 · { $game } · { $date }
progress-move-count = { $moves } 步
progress-daily-outcome =
    { $result ->
        [won] { progress-move-count }获胜
       *[lost] { progress-move-count }后落败
    }{ $helped ->
        [yes] ，使用辅助
       *[no] {""}
    }
progress-duel-outcome =
    { $result ->
        [won] 获胜，还剩 { $left }
        [drawn] 和局
       *[lost] 落败
    }{ $helped ->
        [yes] ，使用辅助
       *[no] {""}
    }
progress-streak = 连续 { $days } 天
progress-day =
    { $state ->
        [won] 获胜
        [lost] 落败
       *[unplayed] 没玩
    }
progress-copy = 复制成绩
    .by-hand = 复制你的成绩：

## Puzzles

progress-grade =
    { $grade ->
        [1] 简单
        [2] 中等
        [3] 困难
       *[other] { $grade } 级
    }
progress-mark =
    { $mark ->
        [failed] 未解出
        [shown] 看过答案
        [helped] 借助辅助解出
       *[solved] 已解出
    }
progress-puzzle = 谜题 { $number }
    .marked = 谜题 { $number }：{ progress-mark }
    .play = 挑战谜题 { $number }
progress-puzzles = 《{ $game }》谜题
    .solved = 已解出 { $solved }/{ $count }
    .tally = { $solved }/{ $count }
progress-puzzle-kind =
    { $kind ->
        [best] 找出最佳着法
       *[win] 赢下对局
    }
    .about =
        { $kind ->
            [best] 每题只走一步。按你能知道的信息，这一步明显优于其他着法。
           *[win] 每题都取自电脑之间的对局，无论没见过的牌是什么都能赢。
        }
progress-no-puzzles = 这里没有谜题
    .reason = 《{ $game }》没有谜题
progress-give-up = 放弃
progress-solved = 解出来了！
    .before = 你已解出这道谜题。
    .helped = 记为借助辅助解出。
progress-failed = 这次没解出
    .gave-up = 你放弃了。
    .late = 你赢了，但没能在规定的一个回合内获胜。
    .no-win = 你的回合结束了，没能获胜。
progress-next-puzzle = 下一题
progress-show-solution = 查看答案
progress-all-puzzles = 全部谜题

## Statistics

progress-stats = 你的统计
    .about = 你的统计保存在此浏览器中，无需账号。可以导出为文件备份，或合并到其他浏览器。
    .failed = 无法显示统计
progress-figures =
    .played = 对局数
    .rating = 等级分
    .run = 最长连胜
    .streak = 连续天数
    .puzzles = 谜题
progress-results = 《{ $game }》战绩
    .none = 还没有战绩。
    .learn = 学习《{ $game }》
progress-columns =
    .against = 对手
    .mode = 模式
    .games = 局数
    .won = 胜局
    .unaided = 无辅助
    .rate = 胜率
    .replay = 回放
    .result = 结果
    .date = 日期
progress-history = 历史记录
    .more = 显示更早的对局
    .length =
        { $helped ->
            [yes] { progress-move-count }，有辅助
           *[no] { progress-move-count }
        }
progress-first-result =
    统计中保留的是这局最初的结果：{ $result ->
        [won] 获胜
        [drawn] 和局
       *[lost] 落败
    }。

## Carrying them to another browser

progress-export = 导出
progress-import = 导入
progress-imported = 已添加 { $games } 局记录和 { $puzzles } 条谜题成绩。
    .unfinished = 首页有 { $count } 局可以继续。
progress-not-imported = { $reason }未作任何更改。
progress-bad-game = 此文件中第 { $number } 局的“{ $field }”缺失或有误
progress-bad-table = 此文件中的第 { $number } 张牌桌已损坏
progress-bad-puzzle = 此文件中有一条谜题成绩已损坏
progress-bad-run = 此文件中的关卡列表已损坏
progress-bad-deals = 此文件中的牌局列表已损坏
progress-bad-training = 此文件中的复盘已损坏
progress-too-big = 此文件太大：历史记录最大 { $megabytes } MB
progress-not-utf8 = 此文件不是 UTF-8 编码的 Cardfray 历史记录；如果编辑过，请保存为 UTF-8
progress-not-history = 此文件不是 Cardfray 历史记录，或者不完整
progress-other-version = 这份历史记录来自其他版本的 Cardfray
progress-incomplete = 这份历史记录缺少对局或谜题
progress-no-room = 此浏览器没有足够的存储空间
