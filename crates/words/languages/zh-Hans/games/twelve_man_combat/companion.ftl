twelve-companion-fall = 我折损一名勇士
twelve-companion-open = 你先手：摸第六张牌，随意出一张。
twelve-companion-when = 你无牌可出，或对手打出你上一张牌的孪生牌时，就有一名勇士倒下。
twelve-companion-under = 把手牌按摸到的顺序放到攻击牌堆底，再放战斗牌堆，从最早的放起。
    .shuffled = 把手牌和战斗牌堆一起洗匀，放到攻击牌堆底。
twelve-companion-draw = 摸 { $count } 张。
twelve-companion-next = 轮到你：再摸一张，接对手最后打出的牌。
    .lead = 轮到你：再摸一张，随意出牌。
