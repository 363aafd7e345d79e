target-practice-study-misses = 脱靶
    .about = 没有命中的投掷。
target-practice-study-single-captures = 命中一张
    .about = 命中一张靶牌的投掷。
target-practice-study-double-captures = 命中两张
    .about = 命中两张靶牌的投掷。
target-practice-study-triple-captures = 命中三张
    .about = 命中三张靶牌的投掷。
target-practice-study-quadruple-captures = 命中四张
    .about = 命中四张靶牌的投掷，这已是上限。
target-practice-study-misses-at-the-last-target = 最后一张脱靶
    .about = 再中一张就能获胜时的脱靶。
target-practice-study-empty-hands = 无牌可投
    .about = 因为没牌而失去的再投机会；竞速时为捡牌次数。

target-practice-study-move-turned-throws = 转角度投牌
    .about = 让牌与靶牌成一定角度落下的投掷。

target-practice-study-stalled = 连续脱靶过多
target-practice-study-cleared = 命中最后一张靶牌
