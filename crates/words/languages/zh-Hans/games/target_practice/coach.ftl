target-practice-faults =
    .aim = 落点太容易脱靶
    .haul = 落点命中太少
    .finish = 留下难打的残局

target-aim =
    { $place }{ $angle ->
        [0] {""}
       *[other] （牌转 { $angle }°）
    }
target-prospects =
    命中率为 { $chance }{ $mean-is ->
        [none] {""}
       *[other] ，平均命中 { $mean } 张
    }
target-which =
    原先左起第 { $column } 列{ $row ->
        [front] 前排
       *[back] 后排
    }的那张

target-explain-throw = 投向{ $aim }，{ $prospects }。
target-explain-strands = 有 { $risk } 的概率会留下孤立的靶牌，最常见的是{ $target }。
target-explain-collect = 没有牌了，只能捡牌。

target-fault-hit = 你选的落点{ $yours }。投向{ $aim }，{ $other }。
target-fault-haul = 你选的落点平均每次命中 { $mean } 张。投向{ $aim }，则是 { $other } 张。
target-fault-strands = 你选的落点有 { $risk } 的概率留下难以命中的孤立靶牌，最常见的是{ $target }。投向{ $aim }，这个概率是 { $other }。
target-fault-finish = 你选的落点会让剩下的靶牌更难收拾：清场平均要脱靶 { $misses } 次。投向{ $aim }，则是 { $other } 次。
