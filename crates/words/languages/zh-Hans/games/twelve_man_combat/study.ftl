twelve-man-combat-study-kills = 击杀
    .about = 打出待接牌的孪生牌而击杀的勇士。
twelve-man-combat-study-men-lost-unanswered = 接不上而折损
    .about = 因无牌可出而折损的勇士。
twelve-man-combat-study-falls-in-a-row = 接连倒下
    .about = 新摸的一手牌还没出过就折损的勇士。
twelve-man-combat-study-aces = 打出 A
    .about = 打出的 A。
twelve-man-combat-study-empty-attack-piles = 攻击牌堆摸空
    .about = 战斗牌堆成为攻击牌堆的次数。

twelve-man-combat-study-move-kills = 击杀
    .about = 打出待接牌的孪生牌。

twelve-man-combat-study-stalled = 400 张牌无勇士折损
twelve-man-combat-study-last-man = 最后一名勇士倒下
