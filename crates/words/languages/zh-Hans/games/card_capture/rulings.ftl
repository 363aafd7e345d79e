capture-ruling-capture = 怎样俘获敌牌？
    .words = 相加, 加起来, 总和, 凑点
capture-ruling-suits = 可以用不同花色的牌俘获吗？
    .words = 其他, 别的, 颜色, 混合, 混用, 组合, 搭配
capture-ruling-more = 打出的点数可以超过所需吗？
    .words = 正好, 刚好, 超出, 多出, 大于, 溢出, 太多
capture-ruling-two = 一轮可以俘获两张敌牌吗？
    .words = 多张, 再次, 第二张, 两次, 同时, 回合
capture-ruling-any = 任何位置的敌牌都可以俘获吗？
    .words = 前面, 后面, 顺序, 第一张, 任意, 中间
capture-ruling-must = 能俘获时必须俘获吗？
    .words = 选择, 拒绝, 不想
capture-ruling-pass = 可以跳过，什么都不做吗？
    .words = 卡住, 没法, 无法, 等待
capture-ruling-values = J、Q、K、A 各算几点？
    .words = 点数, 多少, 人头牌, 大牌, 大小
capture-ruling-joker = 王牌算几点？
    .words = 万能, 百搭, 癞子, 复制, 点数, 多少, 作用
capture-ruling-joker-alone = 没有该花色的牌时，王牌可以俘获吗？
    .words = 单独, 单出, 自己, 只有
capture-ruling-jokers = 两张王牌可以复制同一张牌吗？
    .words = 两次, 一起, 双
capture-ruling-keep-copied = 被王牌复制的牌可以留在手里吗？
    .words = 打出, 保留
capture-ruling-yield = 退让会怎样？
    .words = 俘获不了, 无法俘获, 放弃, 舍弃, 被俘
capture-ruling-sacrifice = 怎样把敌牌压底？
    .words = 牺牲, 牌库底, 底部, 下面
capture-ruling-sacrifice-high = 可以牺牲大牌吗？
    .words = J, Q, K, A, 人头牌
capture-ruling-sacrifice-joker = 可以用王牌来牺牲或退让吗？
    .words = 放弃, 舍弃
capture-ruling-keep = 可以把牌留到下一轮吗？
    .words = 弃牌, 保留, 手牌, 留牌, 不弃, 回合
capture-ruling-look = 可以翻看弃牌堆吗？
    .words = 数牌, 张数, 查找, 移出
capture-ruling-deck = 我的牌库摸完了怎么办？
    .words = 洗牌, 摸牌, 抽牌, 不够
capture-ruling-late-row = 敌方牌库空了，敌阵还会移动吗？
    .words = 靠拢, 前移, 补位, 空位
capture-ruling-end = 怎样算赢，怎样算输？
    .words = 结束, 通关, 条件, 目标
capture-ruling-start = 游戏怎样开始？
    .words = 谁, 先手, 准备, 开局, 发牌, 摆牌
capture-ruling-tie = 点数相等就够俘获吗？
    .words = 相同, 一样大, 平局

capture-ruling-synonyms =
    俘获, 俘虏, 捕获, 拿下, 吃掉, 吃牌, 抓住, 击败, 打败, 消灭, 吃
    退让, 投降, 让步, 屈服
    牺牲, 献祭
    压底, 埋牌, 埋掉, 沉底, 垫底
    打出, 支付, 花费, 使用, 用掉
    弃牌堆, 废牌堆
    弃牌, 弃掉, 丢弃, 扔掉, 丢掉
    敌牌, 敌人, 怪物
