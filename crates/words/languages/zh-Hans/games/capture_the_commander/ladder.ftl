capture-the-commander-level-1 = 按顺序一排排清你的牌，见过的牌转头就忘。
capture-the-commander-level-2 = 十分好斗，却没想过怎么接近你的主帅。
capture-the-commander-level-3 = 直扑你的主帅，却顾不上自己的。
capture-the-commander-level-4 = 每张牌都记得，胜算算得分毫不差。
