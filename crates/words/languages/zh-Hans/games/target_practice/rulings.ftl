target-ruling-corner = 只有一个角压到靶牌，算命中吗？
    .words = 重叠, 部分, 一点, 牌角, 压角, 角
target-ruling-touch = 只是边缘相碰，算命中吗？
    .words = 旁边, 挨着, 贴着, 擦边, 擦到, 碰到, 接触
target-ruling-slide = 牌打到靶牌后又滑开了，算命中吗？
    .words = 弹开, 弹出, 反弹, 滑走, 滑过, 滑出, 飞过
target-ruling-several = 一张牌可以命中多张靶牌吗？
    .words = 两张, 三张, 四张, 同时, 一次, 最多
target-ruling-again = 命中后可以再投吗？
    .words = 回合, 额外, 再来, 再, 还能, 中了, 继续, 接着, 连续, 脱靶, 没中
target-ruling-pick-up = 牌由谁捡？
    .words = 保留, 收走, 归谁, 拿走, 被命中, 投出
target-ruling-no-cards = 没有牌可投了怎么办？
    .words = 用完, 投完, 扔完
target-ruling-distance = 两人要坐多远？
    .words = 距离, 几步, 几米, 远近, 相距, 靠近
target-ruling-layout = 靶牌怎样摆？
    .words = 间距, 间隔, 空隙, 摆法, 摆放, 布局, 准备, 几排
target-ruling-one-deck = 只用一副牌可以玩吗？
    .words = 平分, 一半, 共用, 几副, 王牌
target-ruling-handicap = 较强的一方可以让牌吗？
    .words = 公平, 小孩, 孩子, 新手, 简单, 平衡, 让子, 让分
target-ruling-score = 怎样计分？
    .words = 得分, 分数, 算分, 结束
target-ruling-speed = 竞速怎么玩？
    .words = 快速, 速度, 比快, 同时, 变体, 玩法
target-ruling-shield = 竞速时，投出的牌会挡住靶牌吗？
    .words = 盖住, 遮挡, 保护, 上面
target-ruling-collect = 竞速时，牌没投完可以捡牌吗？
    .words = 捡起, 地上, 补充, 提前
target-ruling-start = 谁先手？
    .words = 第一回合
target-ruling-win = 怎样才算赢？
    .words = 目标, 目的, 条件
target-ruling-tie = 对局会出现和局吗？
    .words = 僵持, 没完, 无限, 一直

target-ruling-synonyms =
    投掷, 飞牌, 投, 扔, 丢, 掷, 甩
    命中, 击中, 打中, 砸中, 压中, 压到, 压住
    靶牌, 靶子, 目标牌
    捡牌, 捡起, 拾取, 捡
