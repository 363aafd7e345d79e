## Headings and notes

help-heading-usage = 用法：
help-heading-commands = 命令
help-heading-arguments = 参数
help-heading-options = 选项
help-heading-limits = 每个客户端的限额
help-heading-club = 俱乐部
help-exit-status = 退出状态：0 完成，1 输入被拒绝，2 用法错误。
help-note-env = [环境变量：{ $name }]
help-note-alias = [别名：{ $name }]
help-note-default = [默认：{ $value }]
help-note-values = [可选值：{ $values-commas }]
# Chinese manuals keep these in Latin capitals.
help-placeholder =
    .ADDR = ADDR
    .CODE = CODE
    .COMMAND = COMMAND
    .DAYS = DAYS
    .DIR = DIR
    .FILE = FILE
    .GAME = GAME
    .ID = ID
    .INDEX = INDEX
    .KEY = KEY
    .LEVEL = LEVEL
    .NAME = NAME
    .NET = NET
    .OPTIONS = OPTIONS
    .PATH_OR_URL = PATH_OR_URL
    .PLAYER = PLAYER
    .SHELL = SHELL
    .TAG = TAG
    .URL = URL
    .VALUE = VALUE
    .WHEN = WHEN

## Wrong usage

help-try = 更多信息请用“--help”查看。
help-unknown-argument = 无法识别的参数“{ $argument }”{ did-you-mean }
help-unknown-command = “{ $command }”不是命令{ did-you-mean }
help-unknown-value = “{ $value }”不是 { $argument } 的有效值（可选：{ $known-commas }）{ did-you-mean }
help-missing-command = 缺少命令（可选：{ $known-commas }）
help-missing-arguments = 必须提供 { $arguments-commas }
help-missing-value = { $argument } 需要一个值
help-bad-value = { $argument } 的值“{ $value }”无效：{ $reason }
help-bad-number = “{ $value }”不是 { $argument } 可接受的整数
help-extra-value = { $argument } 不应带有值“{ $value }”
help-needs-equals = { $argument } 的值前面需要等号
help-repeated = { $argument } 不能给两次
help-conflict = { $argument } 不能与 { $others-commas } 同时使用
help-not-text = 有参数不是 UTF-8 文本

## Arguments that several commands have

help-any =
    .help = 显示帮助
    .lang = 使用的语言 [默认：系统区域设置的语言]
    .json = 输出 JSON
    .game = `cardfray games` 列出的一个游戏
    .file = .fray 牌谱，或用 - 表示标准输入
    .preset = standard 为标准规则，printed 为规则书上的原版规则
    .rule = 自定规则，优先于预设；可重复
    .overwrite = 允许 --save 覆盖存有其他内容的文件
    .seed = 固定每一局的随机结果
    .threads = 用多少个线程对局 [默认：每核一个]
    .report = 为游戏设计者生成单页 HTML 报告
    .totals = 写出原始汇总数据，供 `cardfray merge` 使用
    .database = SQLite 文件或 postgres:// URL [默认：数据目录中的 cardfray.db]
    .player = 玩家的 ID 或名字
    .id = 比赛的 ID

## Playing and studying

help-cardfray = 学习、游玩并研究鲜为人知的扑克牌游戏
    .version = 显示版本
help-help = 显示本信息或指定子命令的帮助
help-completions = 输出 shell 补全脚本
    .shell = 为哪种 shell 生成
help-games = 列出游戏及其自定规则
help-rules = 显示游戏规则
help-play = 在终端里玩，或继续已保存的对局
    .subject = `cardfray games` 列出的一个游戏，或要继续的 .fray 牌谱
    .bots = 你的对手：random、easy、medium、hard、hard:ITERATIONS、level:N、medium@1 或 hard@1；其余座位由最后一个补齐 [默认：medium]
    .players = 座位数 [默认：所需的最少数量]
    .people = 共用这个键盘的人数 [默认：1，或每个名字一人]
    .name = 一名玩家的名字；可重复
    .seat = 第一名真人的座位
    .deal = 玩这个编号的牌局
    .winnable = 单人游戏中，玩一个困难电脑不偷看也能赢的牌局
    .stops = 在有让过的游戏中何时询问你：通常要紧的时机、再加上每名对手的回合结束时，或每次可以行动时
    .save = 对局保存到哪里，每步之后都会保存 [默认：你的数据目录]
help-replay = 按规则校验牌谱，并给出每局的战况
    .files = .fray 牌谱，或用 - 表示标准输入
    .json = 每份牌谱输出一行 JSON
    .show = 每步之后画出牌桌，所有牌都亮开
help-hint = 为牌谱建议下一步，并说明理由
    .bot = 询问哪个电脑：random、easy、medium、hard、hard:ITERATIONS、level:N、medium@1 或 hard@1
    .seed = 固定电脑的回答
    .seat = 多个座位都能行动时，为哪个提建议 [默认：下一行所属的座位]
help-analyse = 为牌谱最后的局面列出最佳着法及其胜率
    .seat = 以哪个座位所知的信息为准 [默认：下一行所属的座位]
    .seed = 固定分析结果
    .effort = 0 至 3；每高一级，计算量约为四倍
help-review = 画出玩家的胜率走势，并找出每个失误
    .seat = 为哪个座位复盘 [默认：第一个不是电脑的座位]
help-solve = 判断单人游戏的某个牌局能否获胜
    .subject = 单人游戏（配合 --deal），或指明了牌局的 .fray 牌谱
    .deal = 牌局编号
    .rule = 自定规则；可重复
    .save = 把获胜的对局写成牌谱

## The lab

help-simulate = 让电脑互相对战，并报告结果
    .games = 对局数
    .bots = 每个座位一个电脑：random、easy、medium、hard、hard:ITERATIONS、level:N、medium@1 或 hard@1 [默认：最少的座位数，都是 medium]
    .from = 第一局的序号，用于把一次运行分成几段
    .compare = 另用相同的牌局测试某条自定规则或 `players` 的每个值；可重复
    .grid = 另用相同的牌局测试这些值的每种组合；每条规则写一次。1..5 表示范围
    .forbid-games = 生成报告时，在序号小于此值的对局中逐一禁用各类着法
    .ladder = 另让每个级别与所有更低的级别对战，或让这些电脑对战（从最弱的写起）
    .ladder-games = 天梯只进行序号小于此值的对局
    .records = 在此文件夹中为每局写一份 .fray 牌谱
    .csv = 每局写一行
help-balance = 搜索自定规则，找出最公平的玩法
    .players = 玩家人数 [默认：最少人数]
    .vary = 允许改动的自定规则，取其所有值或指定的值；可重复。1..5 表示范围 [默认：影响公平性且未用 --rule 指定的规则]
    .max-changes = 最多同时改动几条规则
    .min-moves = 每局平均步数的下限
    .max-moves = 每局平均步数的上限
    .bot = 所有座位使用的电脑
    .games = 搜索的总对局数；之后最佳的几个方案再各用新牌局打其八分之一
    .strong-bot = 用来验证最佳方案的更强电脑
    .strong-games = 它的对局数
help-merge = 合并分段运行的模拟
    .files = `cardfray simulate --totals` 写出的文件，各段须前后相接

## Hosting

help-serve = 运行浏览器牌桌；直接运行 `cardfray` 也一样
    .no-open = 不打开浏览器
    .log = 向标准错误输出多少日志；debug 会为每个请求加一行 [默认：有 --listen 时为 info，否则为 warn]
    .log-json = 日志每行一个 JSON 对象
    .listen = 监听的地址 [默认：127.0.0.1:2273，被占用则换一个端口]
    .public-url = 前面有代理或隧道时，大家访问所用的地址
    .trusted-proxy = 代理的地址或网段，信任其 X-Forwarded-For；可重复
    .metrics-from = 可以像本机一样读取 /metrics 的地址或网段；可重复
    .expire-days = 未结束的牌桌这么多天没有变化就删除；0 表示永不删除
    .max-body = 请求体或连接消息的字节数；牌谱可达 4 MiB
    .max-name = 名字的字符数
    .max-chat = 一条聊天消息的字符数
    .max-sockets = 打开的连接数
    .requests-per-minute = API 请求和连接消息
    .tables-per-minute = 新建牌桌
    .actions-per-minute = 聊天消息及着法以外的其他操作
    .thinking-per-minute = 电脑的工作量：一次提示或实验室的一步计 1；一次复盘、求解、寻找可赢牌局或一张全是电脑的牌桌计 10
    .players-per-minute = 新玩家和改名
    .wrong-codes-per-minute = 在任何页面或路由输错加入码
    .limit-loopback = 对直连的本机回环客户端也加以限制
    .no-lobby = 不设大厅：没有约战，也没有对局或比赛列表
    .join-code = 只允许知道此加入码的人进入，至少 8 个字符
    .max-players = 服务器上的玩家数
    .max-offers = 大厅中的约战数；每名玩家同时只能有一个
    .max-entrants = 一项比赛的选手数
    .max-tournaments = 一名组织者未结束的比赛数
help-backup = 把 SQLite 数据库复制到新文件，服务运行时也可安全进行
    .file = 要写入的新文件
help-copy-database = 把 SQLite 数据库复制到 PostgreSQL
    .from = 要复制的 SQLite 文件
    .to = 目标 postgres:// URL
help-import-tables = 把 Cloudflare 上的 Cardfray 的牌桌复制到数据库
    .from = 它的地址
    .key = 它的机密 EXPORT_KEY
help-players = 列出服务器的玩家，发放新密钥，或移除名字或玩家
help-players-list = 列出每名玩家的 ID 和名字
help-players-new-key = 为丢失密钥的玩家发放新密钥，并输出让浏览器以该玩家身份登录的链接
    .public-url = 大家访问所用的地址 [默认：服务器上次使用的地址]
help-players-remove-name = 在各处移除并禁用一个名字；该玩家可以另取名字
help-players-remove = 移除一名玩家：禁用其名字，使其密钥失效，并退出所有比赛
help-tournaments = 列出服务器的比赛，或结束、移除某项比赛
help-tournaments-list = 列出每项比赛的 ID、状态、游戏、组织者和名称
help-tournaments-end = 结束一项比赛：取消其对局，当前排名即为最终排名
help-tournaments-remove = 结束一项比赛，并隐藏其名称、页面和排名
