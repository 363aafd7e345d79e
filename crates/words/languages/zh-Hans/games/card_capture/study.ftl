card-capture-study-captures = 俘获
    .about = 俘获的敌牌。
card-capture-study-high-captures = 俘获大牌
    .about = 俘获的 J、Q、K、A；获胜须拿下全部十六张。
card-capture-study-jokers-spent = 打出王牌
    .about = 为俘获而打出的王牌。
card-capture-study-yields = 退让
    .about = 一张手牌与 1 号位敌牌一起移出游戏的轮数。
card-capture-study-sacrifices = 牺牲
    .about = 舍弃两张牌把敌牌压底的轮数。
card-capture-study-cards-discarded = 弃掉的牌
    .about = 在弃牌阶段弃掉的牌。
card-capture-study-reshuffles = 重新洗牌
    .about = 弃牌堆洗成牌库的次数。

card-capture-study-high-enemies = 敌方大牌
    .about = 起始敌阵中的 J、Q、K、A。
card-capture-study-matching-cards = 花色对路的牌
    .about = 起手牌中与起始敌阵里某张牌同花色的牌。

card-capture-study-move-discards = 弃牌
    .about = 在弃牌阶段弃掉任何牌。
card-capture-study-move-captures-with-a-joker = 用王牌俘获
    .about = 俘获时打出王牌。
card-capture-study-move-yields = 退让
    .about = 舍弃一张牌，连同 1 号位的敌牌一起移出。
card-capture-study-move-sacrifices = 牺牲
    .about = 舍弃两张牌，把一张敌牌压底。

card-capture-study-cleared = 敌牌全部清除
card-capture-study-lost-high = 失去大牌
card-capture-study-out-of-cards = 牌已用尽
card-capture-study-stuck = 无法行动
