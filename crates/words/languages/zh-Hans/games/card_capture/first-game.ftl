capture-guide-own =
    从一副牌中挑出所有的 2、3、4。{ $jokers ->
        [0] 把大小王收起来。
        [1] 加入一张王牌，另一张收起来。
       *[other] 加入大小王。
    }把这些小牌洗匀，这就是你的牌库。
    .title = 挑出小牌
capture-guide-enemy = 把其余从 5 到 A 的 40 张牌洗匀，这就是敌方牌库。两个牌库都背面朝上放好。清除所有敌牌即获胜。
    .title = 其余都是敌牌
capture-guide-row = 从敌方牌库翻出四张排成一行，这就是敌阵。第一张是 1 号位，最后一张是 4 号位。
    .title = 翻出四张敌牌
capture-guide-high = J、Q、K、A 是大牌。仅限这一次，把敌阵中的大牌放到敌方牌库底，比如这里的 KS。
    .title = 把大牌送回去
capture-guide-refill = 先看一个例子。每轮开始时，敌牌向 1 号位靠拢，再从敌方牌库补足四张。
    .title = 补满敌阵
capture-guide-draw = 把不想要的牌放进弃牌堆（第一轮你还没有手牌），再从牌库把手牌补到四张。
    .title = 先弃牌，再摸牌
capture-guide-capture = 打出同花色的牌，点数之和不小于敌牌即可。4S 和 3S 俘获 7S，三张都进你的弃牌堆，7S 从此归你。本轮到此结束。
    .title = 俘获一张敌牌
capture-guide-joker = 下一轮，王牌算作你手中与敌牌同花色的最大牌：4 + 2 + 4 俘获 10H。J 要 11 点，Q 要 12 点，K 要 13 点，A 要 14 点。
    .title = 王牌复制一张牌
capture-guide-yield = 你的一张牌和 1 号位的敌牌一起移出游戏，这里是 2C 和 9D。其中若有 J、Q、K、A，你就输了。
    .title = 俘获不了？退让……
capture-guide-sacrifice = KS 在 1 号位，退让就会输。改为把你的两张牌移出游戏，再把任意一张敌牌放到敌方牌库底。千万别舍弃大牌。
    .title = ……或者牺牲
capture-guide-start = 屏幕会带你走完每一轮，并统计敌牌。算不准点数就点“能俘获吗？”，其他规则点“能不能…？”。
    .title = 用你的牌来玩吧
