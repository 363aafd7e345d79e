lab-page-title = 实验室
lab-page-about = 改一条规则，看电脑打上几千局。
lab-page-not-opened = 无法打开实验室
lab-page-stop = 停止
lab-page-go-on = 继续
lab-page-play-more = 再多打些
lab-page-played = { $games }/{ $wanted } 局

lab-page-dials = 参数
lab-page-game = 游戏
lab-page-bots = 电脑
lab-page-players = 人数
lab-page-easy = 简单
lab-page-medium = 中等
lab-page-hard = 困难（慢）
lab-page-unused = 链接中有本游戏不支持的设置：{ $asked-commas }。

lab-page-bot =
    { $level ->
        [random] 随机
        [easy] 简单
        [medium] 中等
       *[hard] 困难
    }电脑
lab-page-standard-rules = 标准规则
lab-page-subject =
    《{ $game }》（{ $rules }），{ $players-is ->
        [none] {""}
       *[other] { $players } 人，
    }由{ $bot }来打。
lab-page-search-subject =
    以《{ $game }》（{ $rules }）为起点，{ $players-is ->
        [none] {""}
       *[other] { $players } 人，
    }由{ $bot }来打。

lab-page-fairness = 公平性
    .label = 先手胜率
    .about = 先手在全部胜局中所占的比例。
    .mark = 均势
lab-page-difficulty = 难度
    .label = 胜率
    .about = { $bot }获胜的对局所占的比例。
    .mark = 一半
lab-page-length = 长度
    .label =
        { $unit ->
            [turns] 每局回合数
           *[moves] 每局步数
        }
    .about =
        { $unit ->
            [turns] 每局所有玩家合计的平均回合数。
           *[moves] 每局所有玩家合计的平均步数。
        }
    .about-alone =
        { $unit ->
            [turns] 每局的平均回合数。
           *[moves] 每局的平均步数。
        }
lab-page-skill = 技术
    .label = 强者胜率
    .label-alone = 技术加成
    .about = { $stronger }对阵{ $weaker }时的胜局占比。
    .about-alone = { $stronger }的胜率比{ $weaker }高多少。
    .mark = 全凭运气
lab-page-interval = { $low } 至 { $high }
lab-page-estimate = { $value }（{ $low } 至 { $high }）
lab-page-playing = 对局中
lab-page-charts = 图表
lab-page-charts-note = 各图的横轴是已进行的局数，色带是 95% 置信区间。这些结论来自电脑对局，真人的打法可能不同。
lab-page-key-own = 当前规则 { $value }
lab-page-key-standard = 标准规则 { $value }
lab-page-near-even = 基本公平，偏差在两个百分点以内。
lab-page-advantage = 先手有优势。
lab-page-disadvantage = 先手处于劣势。
lab-page-no-difference = 目前看不出先手有明显影响。
lab-page-shares = 从先手起，各玩家的胜局占比依次为 { $shares-commas }。
lab-page-drawn = { $share } 的对局是和局。

lab-page-find = 寻找公平的规则
    .about = 从当前参数出发，把大部分对局用在有希望的改动上。
lab-page-search = 搜索
lab-page-search-progress = 搜索进度
lab-page-may-change = 允许改动的规则：{ $count } 条
lab-page-most-changes = 最多改动
lab-page-slack = 长度
    .any = 不限
    .quarter = 相差四分之一以内
    .tenth = 相差十分之一以内
lab-page-nothing-varied = 请至少允许改动一条规则。
lab-page-stopped = 已提前停止。
lab-page-searched = { $candidates } 个候选方案，{ $games } 局。
lab-page-outcome =
    { $outcome ->
        [fair] 第一个方案是公平的，已用新牌局验证：
        [unsure] 第一个方案可能是公平的，但需要更多对局才能证实：
        [unfair] 没有找到公平的方案。以下最为接近：
        [outside_limits] 没有找到符合长度限制的方案。以下最为接近：
       *[unconfirmed] 目前最公平的方案，尚未用新牌局验证：
    }
lab-page-none-helps = 从这些对局来看，各项改动都没有帮助。保持原样即可：
lab-page-no-better = 未见改善：
lab-page-no-change = 不作改动：
lab-page-finding =
    { $solitaire ->
        [yes] 胜率
       *[no] 先手胜率
    } { $share }，每局 { $moves } 步。
lab-page-finding-strong = 换成{ $bot }：{ $share }。
lab-page-use = 采用

lab-page-try = 试试这些规则
lab-page-play = 开一局
lab-page-invite = 邀请朋友
lab-page-copy = 复制链接
lab-page-copied = 链接已复制，打开即可按这些规则开局。
lab-page-save = 保存报告
lab-page-testing = 正在测试着法：{ $progress }
lab-page-report-file = { $game }-报告.html
lab-page-watch = 观看电脑对局
lab-page-typical = 典型的一局
lab-page-shortest = 最短的一局
lab-page-longest = 最长的一局
lab-page-liveliest = 领先易手最多的一局
