commander-ruling-half-target = 可以攻击半遮挡的牌吗？
    .words = 一半, 部分, 露出, 目标, 被打
commander-ruling-half-attacker = 半遮挡的牌可以出击吗？
    .words = 一半, 部分, 自己, 攻击方, 主动
commander-ruling-covered = 可以攻击全遮挡的牌吗？
    .words = 完全, 后面, 后排, 被挡, 隔着, 越过
commander-ruling-covering = 哪张牌遮挡哪张牌？
    .words = 无遮挡, 重叠, 摆法, 摆牌, 怎么摆, 布局, 阵型, 金字塔, 位置, 号位
commander-ruling-look = 可以看自己的牌吗？
    .words = 知道, 背面, 暗牌, 扣着, 底牌
commander-ruling-aces = A 比 K 大吗？
    .words = 最大, 最小, 大小, 谁大, 点数, 顺序
commander-ruling-suits = 要比花色吗？
    .words = 颜色, 主牌, 将牌, 黑桃, 红桃, 梅花, 方块
commander-ruling-attacker-loses = 攻击更大的牌，会反被吃掉吗？
    .words = 攻击方, 较小, 比不过, 打不过, 失败, 反杀
commander-ruling-winner = 大的那张牌会一直亮着吗？
    .words = 翻开, 翻回, 扣回, 盖回, 正面, 明牌, 记住
commander-ruling-pass = 可以跳过回合，或者攻击两次吗？
    .words = 再次, 连续, 等待, 不攻击
commander-ruling-tie = 平点时怎么办？
    .words = 点数相同, 一样大, 同点, 和局, 打平, J, Q, K, A
commander-ruling-adjacent = 平点时可以选哪些牌？
    .words = 相邻, 左右, 前后, 斜着, 对角
commander-ruling-pick-covered = 平点时可以选被遮挡的牌或主帅吗？
    .words = 后面, 后排
commander-ruling-tie-again = 选出的牌又是平点怎么办？
    .words = 第二次, 两次, 再次, 连续, 又平, 还是
commander-ruling-no-pick = 平点时有人无牌可选怎么办？
    .words = 没牌, 孤立, 用完, 张数, 数牌
commander-ruling-commander-attacks = 主帅没有遮挡后可以出击吗？
    .words = 最后一张, 只剩, 亲自
commander-ruling-anyone = 三四个人玩时，想攻击谁都可以吗？
    .words = 多人, 任意, 上家, 下家, 对家, 左边, 右边
commander-ruling-out = 主帅被擒会怎样？
    .words = 出局, 输了, 结束, 淘汰, 被吃, 被抓, 死了
commander-ruling-start = 谁先手？
    .words = 第一回合
commander-ruling-win = 怎样才算赢？
    .words = 目标, 目的, 获胜, 条件
commander-ruling-swap = 可以交换或移动自己的牌吗？
    .words = 调换, 重排, 换位, 换牌, 挪动, 调整位置

commander-ruling-synonyms =
    主帅, 指挥官, 司令, 将军, 统帅, 主将, 首领, 老大, boss
    攻击, 出击, 进攻, 交锋, 战斗, 挑战, 比牌
    无遮挡, 没有遮挡, 没遮挡, 露出, 暴露
    半遮挡, 半遮, 半挡, 半盖, 半露
    遮挡, 挡住, 盖住, 压住, 遮住, 覆盖, 保护
    相邻, 旁边, 挨着, 邻近, 隔壁
    平点, 一样大, 同点, 平局, 平手, 打平
