twelve-ruling-answer = 我可以出哪些牌？
    .words = 接牌, 出牌, 花色, 点数
twelve-ruling-colour = 可以用同颜色的牌接吗？
    .words = 红色, 黑色, 更大
twelve-ruling-pass = 可以跳过，或者留着唯一能接的牌不出吗？
    .words = 过, 过牌, 必须, 拒绝, 保留, 留牌
twelve-ruling-first = 第一张牌可以随意出吗？
    .words = 开局, 首张, 领出, 任意, 随便
twelve-ruling-draw = 是先摸牌再出牌吗？
    .words = 手牌, 几张, 六张, 顺序
twelve-ruling-ace = A 有什么作用？
    .words = 万能, 百搭, 癞子, 额外回合, 再出
twelve-ruling-aces = 出了 A 之后可以再出 A 吗？
    .words = 两张, 另一张, 多张, 连续, 连出, 连着
twelve-ruling-twin = 打出一模一样的牌会怎样？
    .words = 击杀, 勇士, 孪生牌, 完全相同, 一样的牌, 出了
twelve-ruling-twin-ace = 在 A 之后出孪生牌可以击杀吗？
    .words = 相同, 万能
twelve-ruling-stuck = 无牌可出或折损勇士时怎么办？
    .words = 接不上, 接不了, 出不了, 要不起, 卡住, 倒下, 被击杀
twelve-ruling-shuffle = 折损勇士后要洗牌吗？
    .words = 顺序, 牌堆底, 底部, 下面
twelve-ruling-whose-turn = 勇士倒下后轮到谁？
    .words = 接下来, 回合, 谁出, 接连, 连续, 再次
twelve-ruling-winner-keeps = 对手折损勇士时，我也要收起自己的牌吗？
    .words = 双方, 新手牌, 换牌, 重摸
twelve-ruling-empty = 攻击牌堆摸完了怎么办？
    .words = 牌库, 摸牌
twelve-ruling-men = 可以打出 J、Q、K 吗？
    .words = 人头牌, 勇士
twelve-ruling-end = 对局什么时候结束？
    .words = 输, 打完
twelve-ruling-start = 谁先手？
    .words = 第一回合
twelve-ruling-win = 怎样才算赢？
    .words = 目标, 目的, 条件
twelve-ruling-tie = 对局会出现和局吗？
    .words = 僵持, 没完, 无限, 一直

twelve-ruling-synonyms =
    勇士, 士兵, 战士, 小兵, 生命, 条命
    孪生牌, 孪生, 双胞胎, 一模一样, 完全相同, 同一张
    接不上, 接不了, 出不了, 要不起, 无牌可出, 没牌出
    接牌, 跟牌, 应牌, 回应, 压牌
    折损, 倒下, 阵亡, 损失, 失去, 死
    击杀, 杀死, 干掉, 杀
