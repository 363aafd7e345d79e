commander-arrange-pyramid = 金字塔
    .note = 清空已失去的位置，并填上亮过的牌。
commander-arrange-secret = 只有牌主见过
commander-arrange-captured = 被吃掉的牌
    .note = 记得多少填多少，它们会影响概率。
commander-arrange-leaderless = 玩家 { $number } 有牌却没有主帅，而主帅被擒时整座金字塔都会离场
commander-arrange-few-gaps = 每张被吃掉的牌都会留下一个空位，而各金字塔共有 { $gaps } 个空位
