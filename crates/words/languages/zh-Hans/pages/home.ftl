home-seats = 座位
home-players = 人数
home-seat = 座位 { $number }
    .name = 座位 { $number } 的名字
home-name = 名字
home-seat-here = 本设备
home-seat-invited = 朋友（发链接）

home-deal = 牌局
home-deal-number = 牌局编号
    .about = 编号相同，发的牌就相同。
    .random = 随机
home-winnable = 可赢牌局
    .about = 困难电脑不偷看也赢过的牌局。
home-start = 发牌
    .busy = 发牌中…
    .invite = 创建邀请

home-online = 在线对局
    .more = 等待与座位
home-clock = 计时
    .about = 每名玩家整局的用时。
    .or-days = 整局的用时，或每步的天数。
    .none = 不计时
    .setting = { $minutes } 分 + { $seconds } 秒
home-patience = 离线等待时限
    .about = 超过后，其他人可以要求判胜。
home-minutes = { $count } 分钟
home-days = { $count } 天
home-seat-at-random = 随机排座

home-rules-usual = 我们常用的规则。“原版规则”则严格遵照规则书。
home-rules-dropped = 这些规则不支持“{ $changes-semicolons }”，已恢复为标准值。
home-rated = 计分
    .about = 使用标准规则或原版规则，抽签排座。不能提示或撤销，离开一天即判负。
home-other-rated = 放弃另一局计分对局？
    .warning = 你还有一局《{ $game }》计分对局没打完。另开一局，那一局就会判负。
    .yes = 放弃

home-daily-played =
    { $result ->
        [won] 今日已胜
        [drawn] 今日和局
       *[lost] 今日已负
    }
home-daily-begun = 继续
home-daily-ready = 待挑战
home-daily-streak = { $state } · 连续 { $days } 天

home-called-off = 已取消
home-drawn = 和局
home-nobody-won = 无人获胜
home-won-by = { $name } 获胜
home-own-result =
    { $result ->
        [won] 你赢了
        [drawn] 和局
       *[lost] 你输了
    }
home-lost-by =
    { $exit ->
        [time] 你超时判负
        [left] 你离开太久，判负
        [removed] 你被移出，判负
       *[resigned] 你认输了
    }
home-others-play-on =
    { $exit ->
        [resigned] 你已认输
        [time] 你已超时
        [left] 你离开太久
        [removed] 你被移出
       *[rules] 你已出局
    }，其他人继续
home-waiting = 等待玩家加入
home-stood-in = 你的座位正由电脑托管
home-your-move = 轮到你了
home-their-move = 等待 { $names-commas }
home-your-move-by = 轮到你了，还剩 { $time }
home-unread = 新消息
home-paste-link = 粘贴链接
home-asks-take-back = { $name } 请求悔牌
home-asks-rematch = { $name } 请求再战
home-awaits-rematch = 等待再战
home-unseated = 已不是你的座位
home-company =
    { $seated ->
        [yes] 对手：{ $names-commas }
       *[no] { $names-commas }
    }
home-stale = 无法连接服务器，此列表可能不是最新的。

home-decline-rematch = 拒绝《{ $game }》的再战
home-withdraw-rematch = 退出《{ $game }》的再战
home-dismiss = 隐藏这局《{ $game }》
home-withdraw = 退出这次《{ $game }》邀请
    .question = 退出？
    .warning = 如果邀请是你发出的，链接会失效。
    .yes = 退出
home-forget = 删除这局《{ $game }》
    .question = 删除这一局？
    .warning = 此浏览器会失去在这张牌桌的座位。
    .by-the-day = 此浏览器会失去在这张牌桌的座位，你最终会超时。
    .daily = 如果重新开始今日牌局，会记为使用了辅助。
    .yes = 删除
