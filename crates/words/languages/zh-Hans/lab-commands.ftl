simulate-heading =
    《{ $game }》{ $games } 局，由{ $bots }来打{ $rules-count ->
        [0] {""}
       *[other] ，采用{ $rules }
    }，随机种子 { $seed }
simulate-stopped = 已提前停止。要完成其余对局，请用 --from { $index } 继续。
simulate-wins = 胜率
simulate-wins-by-seat = 各座位胜率
simulate-seat = 座位 { $number }
simulate-drawn = 和局
simulate-starter = 先手占全部胜局的 { $share }。
simulate-ladder = 天梯
simulate-compared = 按“{ $rule }”比较：{ $figure }
simulate-grid =
    { $solitaire ->
        [yes] 各种组合：胜率和每局步数
       *[no] 各种组合：先手的胜局占比和每局步数
    }
simulate-length = 每局步数：{ $moves }。
simulate-intervals = 括号内为 95% 置信区间。
simulate-time = 共走了 { $moves } 步，用时 { $seconds } 秒。
simulate-no-ctrl-c = 无法监听 Ctrl-C

balance-stage = { $stage }，{ $deals } 个牌局
balance-heading = 《{ $game }》的 { $candidates } 个候选方案，共 { $games } 局
balance-start =
    以{ $rules-count ->
        [0] 标准规则
       *[other] { $rules }
    }为起点，{ $players }，由{ $bot }来打。
balance-stopped = 已提前停止。
balance-in-search = 搜索中的结果
balance-fresh = 新牌局上的结果
balance-no-better = 未见改善
balance-column-changes = 改动
balance-column-bot = 电脑
balance-column-games = 局数
balance-column-wins =
    { $players ->
        [1] 胜率
        [2] 先手胜率
       *[other] 胜率（从先手起）
    }
balance-changes =
    { $changes-count ->
        [0] 无
       *[other] { $changes-commas }
    }
balance-shares = { $shares-commas }
balance-report = 要为第一个方案生成报告，请运行：
