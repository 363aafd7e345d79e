## Opening a table

kind-seat = 有效的座位类型
room-seat-count = 这局有 { $players } 个座位
room-too-many-names = 名字比座位多
room-clock-kind = 计时要么以秒计，要么是 1 至 { $most } 天
room-real-time-clock = 实时对局不使用计时
room-bad-clock = 用时或等待时限应为 1 至 { $most } 秒
room-budget = 在服务器上，本游戏的 hard 最多迭代 { $most } 次
room-invited-deal = 有邀请座位的牌桌不能指定牌局
room-no-daily = 在这些规则下，本游戏没有每日牌局
room-no-stage = 没有这一关
room-stage-is-set = 关卡的座位、牌局和自定规则是固定的
room-no-par = 只有单人游戏才有标准轮数
room-no-puzzle = 没有这道谜题
room-no-chapter = 没有这一章
room-winnable-solitaire = 只有单人游戏才有可赢牌局
room-no-winnable = 在这些规则下没有找到可赢的牌局

## Seats

room-needs-token = 需要座位的令牌，形式为 Authorization: Bearer TOKEN
room-unknown-token = 该令牌不属于这张牌桌的任何座位
room-bad-token = 令牌应是 32 至 256 个 ASCII 字符，不含空格
room-token-taken = 该令牌属于另一个座位
room-wrong-invitation = 该邀请不是这张牌桌的；请重新索取链接
room-invitation-cancelled = 该邀请已被取消
room-full = 座位已满，不过你可以观战
room-cannot-reopen = 只有房主能重新开放邀请座位，且只能在开局之前
room-two-seats = 你在那张牌桌已有另一个座位
room-seat-taken = 那是其他玩家的座位
room-many-devices = 一个座位最多再添加 { $most } 台设备；请先让它们退出
room-link-spent = 该链接已用过或已过期；请在另一台设备上重新生成
room-arranged = 大厅或比赛的牌桌不能这样做
room-arranged-link = 在大厅或比赛的牌桌，你的座位由玩家密钥而非链接确定
room-still-here = 该玩家让大家等待的时间还不够长
room-presence-unknown = 服务器暂时无法确定谁在线，请稍后重试

## Names and chat

room-name-control = 名字不能含有控制字符
room-name-long = 名字最多 { $most } 个字符
room-chat-control = 聊天消息不能含有控制字符
room-chat-long = 一条聊天消息最多 { $most } 个字符
room-chat-off = 组织者已关闭聊天
room-chat-empty = 消息不能为空

## Play

room-over = 对局已经结束
room-not-over = 对局还没有结束
room-not-begun = 座位坐满且所有人到齐后，对局才会开始
room-stale = 局面已经有了变化
room-stood-in = 这个座位正由电脑托管，请先取消托管
room-held = 组织者已暂停比赛
room-paused = 对局已暂停，或倒计时尚未结束
room-not-a-program = 只有程序所坐的座位才有观测数据
room-not-your-decision = 这个决定现在不归该座位来做

## Take-backs, rematches and help

room-tournament-consent = 比赛中不能悔牌或再战
room-rated-undo = 计分对局不能撤销或悔牌
room-real-time-undo = 实时对局不能悔牌
room-nothing-to-undo = 没有可以撤回的着法
room-fresh-deal = 在线对局总是重新发牌
room-seat-never-taken = 有座位一直没人坐，请另开一局
room-review-early = 对局结束后才能复盘
room-help-sealed = 其他牌桌也在打这个牌局，要等本轮结束才能使用
room-help-rated = 计分对局要等结束后才能使用
room-help-people = 真人对局要等结束后才能使用
room-gone-on = 对局已继续进行，请重新请求
room-cannot-solve = 只有单人游戏中带编号的牌局可以求解

## Results that the game did not come to

room-called-off = 对局已取消，不计胜负。
room-called-off-early = 对局还没开始就取消了。
room-deserted = 所有人都离开了对局，无人获胜。
room-nobody-came = 没有人按时入座，无人获胜。
room-ruled-win =
    经组织者判定，{ $winner-is ->
        [you] 你获胜。
       *[other] { $winner } 获胜。
    }
room-ruled-draw = 经组织者判定，本局为和局。
room-ruled-void = 经组织者判定，无人获胜。
