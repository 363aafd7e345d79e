capture-the-commander-study-attacks-won = 进攻获胜
    .about = 该座位发起并赢得的交锋。
capture-the-commander-study-defences-won = 防守获胜
    .about = 该座位被攻击时赢得的交锋。
capture-the-commander-study-ties = 平点
    .about = 该座位进攻时亮出相同点数的次数。
capture-the-commander-study-ties-won-on-numbers = 凭张数赢得平点
    .about = 因一方无牌可选而赢得的平点。
capture-the-commander-study-cards-captured = 吃掉的牌
    .about = 该座位在交锋中除掉的对手的牌。
capture-the-commander-study-commander-showings = 主帅亮相
    .about = 该座位的主帅在交锋中被翻开的次数。

capture-the-commander-study-court-commanders = 人头牌主帅
    .about = 主帅是 J、Q 或 K。
capture-the-commander-study-low-commanders = 小牌主帅
    .about = 主帅是 2、3 或 4。
capture-the-commander-study-court-cards-in-front = 前排人头牌
    .about = 最前排的 J、Q、K。
capture-the-commander-study-court-cards-behind = 后排人头牌
    .about = 最前排与主帅之间的 J、Q、K。

capture-the-commander-study-move-attacks-on-half-covered-cards = 攻击半遮挡的牌
    .about = 目标前面的两张牌还剩一张时就攻击它。
capture-the-commander-study-move-covered-picks = 选全遮挡的牌
    .about = 平点时选一张全遮挡的牌。

capture-the-commander-study-fell-attacking = 主帅出击落败
capture-the-commander-study-fell-in-tie = 主帅在平点中被擒
capture-the-commander-study-fell-defending = 主帅遭攻击被擒
