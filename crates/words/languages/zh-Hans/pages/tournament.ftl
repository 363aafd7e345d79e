## Making one

tournament-new = 新建比赛
tournament-create = 创建
tournament-title = 名称
tournament-title-example = 俱乐部之夜
tournament-format = 赛制
tournament-swiss = 瑞士制
tournament-round-robin = 循环赛
tournament-knockout = 淘汰赛
tournament-real = 实体牌
tournament-real-about = 大家都不需要手机，由你录入名字和成绩。
tournament-seats = 每桌人数
tournament-games = 每场局数
tournament-games-suggested = { $count }（公平）
tournament-games-about = 打 { $count } 局，每人先手的次数相同，约需 { $minutes } 分钟。
tournament-cut = 之后打淘汰赛
tournament-cut-none = 不打
tournament-cut-best = 前 { $count } 名晋级
tournament-race = 竞速赛
tournament-race-about = 所有人打相同的牌局：先比胜局多，再比回合少。
tournament-same-deal-field = 每桌牌局相同
tournament-same-deal-about = 每轮结束前不能观战。
tournament-rounds = 轮数
tournament-rounds-automatic = 自动
tournament-break = 轮间休息
tournament-break-none = 不休息
tournament-break-minutes = { $count } 分钟
tournament-break-open = 等我宣布
tournament-listed = 在大厅中显示

## How it stands

tournament-untitled = 《{ $game }》比赛
tournament-same-deal = 相同牌局
tournament-then-cut = 前 { $count } 名晋级淘汰赛
tournament-tables-of = 每桌 { $count } 人
tournament-matches-of = 每场 { $count } 局
tournament-paused = 组织者已暂停比赛。
tournament-final = 最终排名，共 { $count } 轮
tournament-not-started = 未开始 · { $count } 名选手
tournament-on-break = 第 { $round }/{ $rounds } 轮后休息
tournament-round-of = 第 { $round }/{ $rounds } 轮
tournament-round-soon = 第 { $round }/{ $rounds } 轮将在 { $time } 后开始
tournament-round-playing = { tournament-round-of } · 还有 { $count } 局未结束
tournament-round-matches = { tournament-round-of } · 还有 { $count } 场未结束
tournament-round-waits = 第 { $round }/{ $rounds } 轮将在选手空闲后开始

## Taking part

tournament-join-too = 我也参赛
tournament-come-back = 重返比赛
tournament-closed =
    { $knockout ->
        [yes] 淘汰赛抽签后不再接受报名。
       *[no] 循环赛开始后不再接受报名。
    }
tournament-you-are-out = 你已被淘汰。
tournament-you-are-removed = 组织者已将你移出。
tournament-wait =
    { $started ->
        [yes] 你已参赛。保持 Cardfray 的任一页面打开，下一场开始时会叫你。
       *[no] 你已报名。保持 Cardfray 的任一页面打开，开赛时会叫你入座。
    }
tournament-wait-bye = 你第 { $round } 轮轮空。保持 Cardfray 的任一页面打开，下一场开始时会叫你。
tournament-go-to-table = 前往你的牌桌
tournament-leave = 退赛
tournament-leave-ask = 退出比赛？
tournament-leave-about =
    你正在进行的对局会判负。{ $closed ->
        [yes] 如果你打完的对局不足一半，成绩全部不计。
       *[no] {""}
    }你可以在之后的轮次返回。
tournament-leave-knockout = 本场剩余的对局都会判负，你将被淘汰。
tournament-match-ended = 本场以 { $score } 结束。{ tournament-stay }
tournament-match-goes-on =
    { $decider ->
        [yes] 本场比分为 { $score }，接下来是决胜局。
       *[no] 本场比分为 { $score }，接下来还有一局。
    }
tournament-next-game =
    { $decider ->
        [yes] 开始决胜局
       *[no] 下一局
    }
tournament-game-of = 第 { $number }/{ $games } 局
tournament-decider = 第 { $number } 局，决胜局
tournament-match-standing =
    { $standing ->
        [ended] 本场以 { $score } 结束
        [ahead] 你以 { $score } 领先
        [behind] 你以 { $score } 落后
        [level] { $score } 战平
       *[watching] 本场比分 { $score }
    }
tournament-stay = 本轮结束后会自动跳转。
tournament-you-win =
    { $count ->
        [1] 你夺得了冠军！
       *[other] 你获得了并列第一！
    }
tournament-wins =
    { $count ->
        [1] { $names } 夺得了冠军！
       *[other] 并列冠军：{ $names }
    }
tournament-many-win = 多名选手并列第一。
tournament-over = 比赛已结束。
tournament-sealed = 每桌都在打这个牌局，所以本轮结束前不显示牌和着法。

tournament-call-table = 牌桌在等你入座。
tournament-call-start = 第 { $round } 轮等你宣布开始。
tournament-call-open = 打开比赛
tournament-call-bye = 你第 { $round } 轮轮空。

## Its page

tournament-show-link = 给选手看这个
tournament-standings = 排名
tournament-entrants = 选手
tournament-tables = 对阵
tournament-standings-pages = 排名分页
tournament-tables-pages = 对阵分页
tournament-round = 轮次
tournament-round-numbered = 第 { $round } 轮
tournament-invite = 邀请
tournament-invitation = 报名参赛
tournament-learn = 学习玩法
tournament-projector = 投屏
tournament-failed = 无法显示这项比赛
tournament-export = 导出
tournament-export-standings = 排名（CSV）
tournament-export-results = 成绩（CSV）
tournament-export-records = 已结束各轮的牌谱
tournament-scan = 扫码参赛
tournament-type = 在手机上输入 { $address }
tournament-bracket = 晋级图
tournament-last-rounds =
    { $left ->
        [0] 决赛
        [1] 半决赛
       *[other] 四分之一决赛
    }
tournament-standings-failed = 无法显示排名

## The standings and the tables

tournament-gone =
    { $status ->
        [removed] 被移出
       *[left] 已退赛
    }
tournament-empty = 还没有人报名。
tournament-points = 积分
tournament-knockout-points = 淘汰赛
tournament-knockout-about = “淘汰赛”是该阶段的积分，排名时最先比较。
tournament-tie-breaks-lag =
    { $finished ->
        [0] 当前积分。后面各列在第 { $round } 轮结束时计算。
       *[other] 当前积分。后面各列是第 { $finished } 轮结束时的数据。
    }
tournament-tie-breaks = 破同分规则
tournament-tie-break =
    { $kind ->
        [same_seat] 同座
        [buchholz] 对手分
        [sonneborn_berger] 索伯分
        [wins] 胜场
        [companions] 同桌分
        [turns] 回合
       *[left] 剩余
    }
tournament-tie-break-about =
    { $name }：{ $kind ->
        [same_seat] 每个牌局中，与坐同一座位的其他选手相比的成绩。
        [buchholz] 即布赫霍尔茨分，所有对手的积分之和；未赛轮次按国际棋联的办法折算。
        [sonneborn_berger] 即索内伯恩－伯格分，所胜对手的积分加上所和对手积分的一半。
        [wins] 在牌桌上赢得的局数或场数。
        [companions] 每轮同桌选手的平均积分，逐轮累加。
        [turns] 获胜对局所用的回合数，少者在前。
       *[left] 输掉的对局中未完成的部分，少者在前；缺席的轮次按全部未完成计。
    }
tournament-game = 第 { $number } 局
tournament-bye = 轮空
tournament-called-off = 已取消
tournament-playing = 进行中
tournament-won = 胜
tournament-lost = 负
tournament-not-counted = 不计入
tournament-corrected = 已更正
tournament-forfeit = 弃权

## The organiser

tournament-start = 开始
tournament-start-next = 开始下一轮
tournament-add-bot = 添加电脑
tournament-add-bot-about = 人数为偶数时，就没有人轮空。
tournament-end-early = 提前结束
tournament-call-off = 取消比赛
tournament-end-ask = 结束比赛？
tournament-end-about = 进行中的对局会被取消，当前排名即为最终排名。
tournament-end-yes = 结束
tournament-remove = 移出 { $name }
tournament-remove-ask = 移出 { $name }？
tournament-remove-about = 此人正在进行的对局会判负，且不能再报名。
tournament-remove-yes = 移出
tournament-correct = 更正
tournament-correct-title = 更正成绩
tournament-correct-about = 各处的成绩都会更新，但等级分不变。仍在进行的对局会就此结束。
tournament-winner = { $name } 获胜
tournament-draw = 和局
tournament-no-score = 双方都不得分
