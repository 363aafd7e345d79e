page-description = 学习并畅玩鲜为人知的扑克牌游戏，无需注册。
page-all-games = Cardfray：全部游戏
page-tools = 工具
page-needs-scripts = Cardfray 需要 JavaScript 才能发牌。
page-translated = 本页由 AI 模型译自英文，可能有误。
game-facts = { $players } · { $minutes } 分钟

title-home = 值得一试的扑克牌游戏
title-table = 牌桌
title-join = 加入牌桌
title-replay = 回放
title-stats = 统计
title-lab = 实验室
title-open = 分享的对局
title-club = 俱乐部
title-player = 玩家
title-leaderboard = 排行榜
title-tournament = 比赛
title-slips = 成绩单
title-standings = 排名
title-gate = 加入码
title-rules = 规则
title-learn = 教程
title-analysis = 分析台
title-train = 错题重练
title-guide = 攻略
title-puzzles = 谜题
title-setup = 摆局面
title-companion = 用实体牌玩
title-missing = 找不到页面

first-page-welcome = 一副普通的扑克牌，几种你从没玩过的游戏。五分钟就能学会一种，无需注册。
first-page-today = 每日
first-page-daily =
    { $solitaire ->
        [yes] 每日牌局
       *[no] 每日对决
    }：{ $title }。
first-page-play-people = 真人对战
first-page-your-games = 你的对局
first-page-games = 游戏
first-page-open-record = 打开 .fray 牌谱
first-page-lab = 实验室：调整游戏平衡
first-page-link = { $label }：{ $title }
first-page-opponents = 《{ $title }》的对手。
first-page-play = 开始
    .label = 开始《{ $title }》
first-page-options = 选项
    .label = 选项：{ $title }
first-page-invite = 邀请
    .label = 邀请朋友玩《{ $title }》
missing-page = 这个地址没有页面。链接可能输错了，或者不完整。
    .heading = 这副牌里没有这张
    .leave = 选择游戏

rules-ruling = 裁定：
rules-designer = 设计者：
rules-learn = 边玩边学
rules-contents = 目录
rules-table = 表格

guide-heading = 《{ $game }》取胜之道
guide-rules = 规则
