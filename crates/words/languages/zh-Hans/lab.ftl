## Names

lab-bot =
    { $level ->
        [random] 随机
        [easy] 简单
        [medium] 中等
        [level] 天梯
       *[hard] 困难
    }电脑{ $suffix }
lab-against = { $bot }对{ $rival }
lab-players = 人数
lab-quoted = “{ $name }”
lab-games = { $count } 局
lab-ending-won = 获胜
lab-ending-lost = 失败
lab-ending-drawn = 和局
lab-ending-resignation = 认输
lab-sample-typical = 典型的一局
lab-sample-shortest = 最短的一局
lab-sample-longest = 最长的一局
lab-sample-liveliest = 领先易手最多的一局

## Figures

lab-estimate = { $value }（{ $low } 至 { $high }）
lab-signed =
    { $negative ->
        [yes] -{ $size }
       *[no] +{ $size }
    }
lab-difference-points = { $value } 个百分点（{ $low } 至 { $high }）
lab-no-difference = 无明显差异（{ $low } 至 { $high }）
lab-figure-games-won = 胜率
lab-figure-first-seat = 座位 1 的胜率
lab-figure-bot = { $bot }的胜率
lab-figure-draws = 和局率
lab-figure-starter = 先手胜率
lab-figure-starter-index = 先手胜率指数（均势为 100）
lab-figure-bot-index = { $bot }的胜率指数（均势为 100）
lab-figure-comebacks = 逆转率
lab-figure-ending = 结局“{ $ending }”
lab-figure-turns = 每局回合数
lab-figure-moves = 每局步数

## The search for a fair game

lab-stage-round = 第 { $round }/{ $rounds } 轮：{ $candidates } 个候选方案
lab-stage-fresh = 用新牌局验证最佳方案
lab-stage-strong = 用更强的电脑验证最佳方案
lab-result =
    { $changes-count ->
        [0] 规则不变时
       *[other] 采用{ $changes }时
    }，由{ $bot }来打，{ $solitaire ->
        [yes] 胜率为
       *[no] 先手胜率为
    } { $share }
lab-verdict-no-games = 还没有进行任何对局。
lab-verdict-unconfirmed = 目前最公平的方案，尚待验证：{ $result }。
lab-verdict-outside-limits = 没有找到符合长度限制的方案。最接近的是：{ $result }。
lab-verdict-no-help =
    从这些对局来看，各项改动都没有帮助。{ $result }，{ $outcome ->
        [fair] 与均势相差不到一个百分点。
        [unfair] 并非均势。
       *[unsure] 很可能就是均势。
    }
lab-verdict-fair = 找到了公平的方案：{ $result }。
lab-verdict-unsure = 可能是公平的，但需要更多对局才能证实：{ $result }。
lab-verdict-unfair = 没有找到公平的方案。最公平的是：{ $result }。
lab-verdict-strong =
    换成更强的{ $bot }，则为 { $share }，{ $uneven ->
        [yes] 并非均势。
       *[no] 很可能就是均势。
    }

## Refusals

lab-one-bot-a-seat = 《{ $game }》是 { $players }游戏，请为每个座位指定一个电脑，而不是共 { $given } 个
lab-too-many-values = { $key } 的值太多：最多 { $most } 个
lab-varied-twice = { $key } 指定了两次：请把它的值写在一起，如 { $key }=A,B
lab-range-backward = 范围应从小到大：请写成 { $setting }
lab-needs-two-values = 比较至少需要两个值，如 { $key }=A,B
lab-grid-too-large = 共有 { $size } 种组合，而上限是 { $most } 种：请减少取值，或试试 cardfray balance
lab-too-many-candidates = 候选方案超过了 { $most } 个：请减少规则、取值或改动数
lab-nothing-to-search = 没有允许改动的自定规则，无从搜索
lab-players-fixed = 搜索时人数固定：只能改动自定规则
lab-limits-crossed = 步数的下限大于上限
lab-too-many-games = 一次搜索最多进行十亿局
lab-bot-not-offered = 实验室页面只能使用 easy、medium 或 hard:100
lab-unfit-state = 这个状态不是来自同一请求的响应：请去掉它重新开始
lab-not-totals = 这不是 --totals 生成的文件：{ $cause }
lab-unfit-totals = 这不是 --totals 生成的文件：汇总数据与对局不符
lab-other-release = 这些汇总数据来自版本“{ $theirs }”，而不是 { $ours }
lab-nothing-to-merge = 没有可合并的内容
lab-different-runs = 这是两次不同的模拟：“{ $first }”和“{ $second }”
lab-ranges-overlap = 范围有重叠：序号为 { $index } 的对局出现在两段中
lab-games-missing = 缺少部分对局：请用 { $options } 补上
lab-cannot-write = 无法写入 { $path }
lab-cannot-write-csv = 无法写入 CSV 文件
lab-no-thread = 无法启动线程
