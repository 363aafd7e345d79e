target-arrange-targets = 靶牌
    .note = 按投牌者的视角。清空已被命中的位置。
target-arrange-cards = 可投的牌
target-arrange-cleared = 玩家 { $number } 已经没有靶牌，对局已经结束
target-arrange-too-many = 加上靶牌共有 { $count } 张，而这局总共只有 { $most } 张
target-arrange-no-card = 轮到玩家 { $number }，却没有牌可投
