superjack-ruling-costs = 各个生物的费用是多少？
    .words = J, Q, K, A, 几费, 价格, 身材, 属性, 攻防, 力量, 防御力
superjack-ruling-new-attack = 生物在召唤的当回合可以攻击吗？
    .words = 新生物, 未受训, 立即, 马上, 刚上场, 刚召唤, 召唤失调, 能打, 打人
superjack-ruling-new-block = 新生物可以阻挡吗？
    .words = 未受训, 刚召唤, 刚上场, 刚进场
superjack-ruling-tapped-block = 已横置的生物可以阻挡吗？
    .words = 攻击过, 用过
superjack-ruling-gang = 两个生物可以阻挡同一个攻击生物吗？
    .words = 多个, 合挡, 双挡, 一起, 顺序, 分配伤害
superjack-ruling-block-two = 一个生物可以再阻挡第二个攻击生物吗？
    .words = 单个, 同时
superjack-ruling-block-taps = 阻挡会使生物横置吗？
    .words = 之后, 横着
superjack-ruling-attack-creature = 可以攻击生物，或同时攻击两名玩家吗？
    .words = 目标, 指定, 选择, 分开, 直接
superjack-ruling-damage = 战斗伤害怎样结算？
    .words = 交战, 死去, 死亡, 杀死, 未被阻挡, 计算
superjack-ruling-heals = 生物受到的伤害会保留吗？
    .words = 治疗, 受伤, 恢复, 累计, 消除, 下回合
superjack-ruling-blocker-gone = 阻挡者被移除后，我的攻击能打到玩家吗？
    .words = 离场, 没了, 死了, 消灭
superjack-ruling-attack-twice = 一回合可以攻击两次吗？
    .words = 再次, 第二次, 战斗
superjack-ruling-two-gems = 一回合可以打出两颗宝石吗？
    .words = 第二颗, 额外, 限制, 几颗, 几张, 下地
superjack-ruling-new-gem = 宝石在打出的当回合可以使用吗？
    .words = 新的, 立即, 马上, 刚下, 刚出
superjack-ruling-colours = 可以用另一种颜色的宝石支付吗？
    .words = 混用, 混色, 不同, 红色, 黑色, 花色, 召唤
superjack-ruling-gem-worth = 点数大的宝石能量更多吗？
    .words = 数字, 价值, 大小, 7
superjack-ruling-charge = 什么是皇家冲锋？
    .words = 相连, 连续, 连号, 顺子, 敏捷, 速攻
superjack-ruling-block-charge = K 可以阻挡冲锋的 Q 吗？
    .words = 点数, 不同, 皇家冲锋
superjack-ruling-when = 可以在对手的回合进行快速行动吗？
    .words = 瞬间, 随时, 时机, 时候, 防守, 火球, 对子
superjack-ruling-tapped-gem = 可以牺牲已横置的宝石或手中的宝石吗？
    .words = 用过, 手牌, 手里
superjack-ruling-fireball = 火球有什么效果？
    .words = 2, 3, 牺牲, 直伤, 打脸, 烧, 自己
superjack-ruling-mine = 开采有什么效果？
    .words = 4, 5, 牺牲, 能量, 保留
superjack-ruling-draw = 怎样多抓一张牌？
    .words = 6, 7, 牺牲, 额外, 抓牌, 过牌
superjack-ruling-straights = 顺子有什么效果？
    .words = 连续, 组合, 研究
superjack-ruling-heal = 治疗可以让生命超过 20 吗？
    .words = 获得, 最多, 上限, 三张
superjack-ruling-revive = 可以把坟墓场的生物移回场上吗？
    .words = 复活, 复生, 捞回, 死去, 五张
superjack-ruling-steal = 可以夺取生物吗？
    .words = 操控, 控制, 六张
superjack-ruling-pair = 对子有什么效果？
    .words = 装备, 佩带, 加成, 强化, buff, 颜色, 对手
superjack-ruling-pairs = 一个生物可以装备三个对子吗？
    .words = 四条, 炸弹, 四张, 上限, 最多, 几个
superjack-ruling-stack = 红 J 和黑 J 可以叠加吗？
    .words = 颜色, 红色, 黑色, 不同, 拆开, 分开
superjack-ruling-new-stack = 本回合增加了两张 J 的叠牌可以攻击吗？
    .words = 等待, 新的, 立即, 马上, 刚叠
superjack-ruling-trample = Superjack 有什么能力？
    .words = 践踏, 穿透, 溢出, 多余伤害, 四张 J, 超级杰克
superjack-ruling-royal = 什么是皇家献祭？
    .words = 消灭, J, Q, K, JQK
superjack-ruling-ace = A 有哪些用法？
    .words = 魔法, 咒语, 消灭宝石, 炸地, 免费
superjack-ruling-counter = A 可以反击火球或 K 吗？
    .words = 取消, 阻止
superjack-ruling-respond = 可以响应火球，救下我的生物吗？
    .words = 回应, 应对, 咒语, 顺序, 堆叠, 连锁
superjack-ruling-empty-deck = 牌库抓完会输吗？
    .words = 洗牌, 疲劳, 抓空
superjack-ruling-hand-limit = 手牌有上限吗？
    .words = 张数, 数量, 最多, 限制, 弃牌, 爆牌
superjack-ruling-first = 先手玩家要抓牌吗？
    .words = 第一回合, 首回合
superjack-ruling-mulligan = 起手牌不好可以换吗？
    .words = 调度, 重抓, 重抽, 换牌, 没有宝石, 卡地
superjack-ruling-eights = 要用到 8、9、10 吗？
    .words = 8, 9, 10, 王牌, 牌库, 几副, 共用, 拿掉, 去掉
superjack-ruling-win = 怎样才算赢？
    .words = 目标, 结束, 出局, 输, 条件
superjack-ruling-graveyard = 可以查看坟墓场吗？
    .words = 死去, 公开
superjack-ruling-start = 谁先手？
    .words = 石头, 剪刀, 布, 猜拳
superjack-ruling-tie = 对局会出现和局吗？
    .words = 僵持, 没完, 无限, 一直

superjack-ruling-synonyms =
    宝石, 法术力, 法力, 地牌, 能量, 水晶, 魔力
    生物, 怪物, 怪兽, 随从
    召唤, 施放, 释放
    阻挡者, 阻挡, 格挡, 防守, 拦截, 挡住, 挡
    攻击者, 攻击, 进攻
    生命值, 生命, 血量, 体力, hp
    治疗, 回血, 加血, 回复
    横置, 横放, 横过来, 转横, tap
    同花顺, 顺子, 连牌, 连号
    牺牲, 献祭
    坟墓场, 坟场, 墓地, 弃牌堆
    叠加, 叠牌, 叠放, 叠起来, 合体, 合并
    夺取, 偷取, 抢夺, 偷, 抢
    反击, 抵消, 康掉, 无效
    开采, 采矿, 挖矿
    对子, 一对
    费用, 花费, 消耗
