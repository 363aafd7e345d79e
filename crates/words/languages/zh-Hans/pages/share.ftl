share-link = 分享链接
    .local = 这些链接只能在本机打开。要发给朋友，请保存牌谱再发送。
share-game = 整局
    .about = 可以一步步观看。
share-position = 第 { $number } 步之后的局面
    .first = 初始局面
    .about = 可以从这里接着与电脑对战。
share-challenge = 挑战
    .about = 坐你的座位打同一个牌局，看谁打得更好。
share-game-too-long = 这局太长，放不进链接；请改为发送牌谱

share-broken = 此链接无效
    .damaged = 链接不完整或被改动过，请重新索取
    .too-long = 链接太长，不可能是对局链接
    .unfinished = 其中的对局还没有结束
    .no-deal = 链接没有指明牌局和座位

share-dare-deal = 牌局 { $deal } 的挑战
share-dare =
    在这个牌局中，你的朋友{ $result ->
        [won] 用 { progress-move-count }获胜
        [drawn] 用 { progress-move-count }打和
       *[lost] 在 { progress-move-count }后落败
    }{ $helped ->
        [yes] ，使用了辅助。
        [no] ，未用辅助。
       *[unknown] 。链接没有说明是否使用了辅助。
    }你能打得更好吗？
share-terms = 条件
    .against = 对手：{ $bots-commas }
    .bot = { general-opponent }（迭代 { $count } 次）
    .standard = 标准规则
share-accept = 接受挑战
share-learn = 先学一下
share-watch = 观看对方的对局
    .warning = 如果先看，你的对局会记为使用了辅助。
    .seen = 你见过这个牌局，所以你的对局会记为使用了辅助。

share-verdict =
    { $better ->
        [you] 你打得更好。
        [friend] 你的朋友打得更好。
       *[neither] 这次挑战不分高下。
    }
share-own-attempt =
    你{ $result ->
        [won] 用 { progress-move-count }获胜
        [drawn] 用 { progress-move-count }打和
       *[lost] 在 { progress-move-count }后落败
    }{ $helped ->
        [yes] ，使用了辅助
        [no] ，未用辅助
       *[unknown] {""}
    }。
share-friends-attempt =
    你的朋友{ $result ->
        [won] 用 { progress-move-count }获胜
        [drawn] 用 { progress-move-count }打和
       *[lost] 在 { progress-move-count }后落败
    }{ $helped ->
        [yes] ，使用了辅助
        [no] ，未用辅助
       *[unknown] {""}
    }。
