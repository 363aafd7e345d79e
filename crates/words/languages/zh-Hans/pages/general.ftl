general-cancel = 取消
general-close = 关闭
general-retry = 重试
general-dismiss = 知道了
general-reload = 刷新
general-go-back = 返回
general-copied = 已复制
general-rules = 规则
general-choose-game = 选择游戏
general-all-games = 全部游戏

general-you = 你
general-opponent =
    { $kind ->
        [nobody] 单人
        [random] 随机电脑
        [easy] 简单电脑
        [medium] 中等电脑
        [hard] 困难电脑
       *[people] 真人
    }
general-result =
    { $result ->
        [won] 胜
        [lost] 负
        [drawn] 和
       *[shared] 共用设备
    }
general-daily =
    { $solitaire ->
        [yes] 每日牌局
       *[no] 每日对决
    }
general-house-rules = 自定规则
general-rules-standard = 标准规则
general-rules-printed = 原版规则
general-title = { $page } · Cardfray

general-reason = { $reason }。
general-reconnecting = 正在重新连接…
general-unreachable = 无法连接服务器，请稍后重试
general-bad-status = 服务器返回了状态码 { $status }
general-no-such-game = 没有这个游戏
general-real-time-shared = 实时对局中所有人同时行动，两人不能共用一台设备
general-not-loaded = 页面加载失败
    .advice = 请检查网络后刷新。每一步都已保存。

general-settings = 设置
general-language = 语言
general-sound = 音效
general-haptics = 振动
general-four-colour = 四色牌
    .about = 梅花为绿色，方块为蓝色。
general-animation = 动画
general-speed =
    { $speed ->
        [slow] 慢
        [normal] 正常
        [fast] 快
       *[off] 关闭
    }
general-memory-aid = 记牌器
    .about = 在单人游戏或与电脑对战时，列出你见过的暗牌。
