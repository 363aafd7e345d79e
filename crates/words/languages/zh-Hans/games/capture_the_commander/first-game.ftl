commander-guide-jokers = 大家共用一副 52 张的牌。拿掉大小王，把其余的洗匀。
    .title = 拿掉大小王
commander-guide-deal =
    背面朝上发牌。{ $own_cards ->
        [seen] 自己的牌随时可以看。
       *[hidden] 谁都不能看，自己的也不行。
    }{ $players ->
        [2] 剩下的 26 张不看，收起来。
        [3] 剩下的 13 张不看，收起来。
       *[other] 整副牌正好发完。
    }每人要摆一座朝向桌子中央的金字塔。
    .title = 每人发十三张
commander-guide-pyramid = 在离你最近处放一张牌，这就是主帅。往前依次摆两张、三张、三张、四张，每排压住上一排的一部分。失去主帅就出局。
    .title = 摆好金字塔
commander-guide-covered = 一张牌会遮挡被它压住的牌。开局时只有 1 至 4 号位没有遮挡。屏幕上的编号与此相同。
    .title = 最前排没有遮挡
commander-guide-attack = 先看一个例子。{ $first } 选自己一张无遮挡的牌，再选 { $second } 一张无遮挡的牌来攻击。
    .title = 选两张牌
commander-guide-reveal = 只比点数，不比花色，A 最大。KH 胜过 4C，所以 4C 移出游戏。K 扣回原位：要记住它！
    .title = 两张都翻开
commander-guide-half = { $second } 的 5 号位现在是半遮挡：可以被攻击，但要等 2 号位也空了才能出击。无论谁赢，都按顺时针轮到下一位。
    .title = 打开缺口
commander-guide-tie = { $second } 发起攻击，两张 9 相遇，都保持正面朝上。双方各自暗中再选一张与自己的 9 相邻的牌。
    .title = 平点
commander-guide-settle = JC 胜过 6D，所以 { $second } 亮出的两张牌都没了。就这样打下去，直到只剩一位主帅。
    .title = 选出的牌定胜负
commander-guide-start = 屏幕上每人都有一座金字塔。点出交锋的两张牌，翻开实体牌，再点谁的大。屏幕会显示接下来哪些牌能出击。
    .title = 把手机放在中间
