target-lesson-throwing = 投牌与命中
target-lesson-targets = 每名玩家在地上有十八张靶牌。你要抢在对手之前，把对方的靶牌全部命中。
target-lesson-swipe = 试投一次。把你的牌朝靶牌向上滑：方向决定往哪里飞，滑得越快飞得越远。
    .done = 牌压到的靶牌都算命中，命中了就能再投一次。脱靶则换对手投。
target-lesson-scatter = 也可以按住一个位置再松手。投出的牌会有偏差，虚线椭圆就是它可能落到的范围。瞄准靶牌之间的空隙试试。
    .done = 瞄准空隙，牌即使偏了也最容易命中。
target-lesson-four = 一张牌最多能命中四张靶牌。点“下一步”，看一次完美的投掷。
    .done = 一次四张。对手会捡起这些牌留着以后投，不过这只在牌不够用时才要紧。

target-lesson-finishing = 收拾残局
target-lesson-stranded = 孤立的靶牌最难命中，所以尽量别让哪一张远远落单。
target-lesson-last = 这里只剩一张了。直接瞄准它，试试身手。
    .done = 命中最后一张靶牌的人获胜，自己每剩一张靶牌得一分。

target-coach-capture = 牌压到的靶牌都算命中，命中了就能再投一次。
target-coach-miss = 脱靶就换对手投。瞄准靶牌之间的空隙，投偏了也还有机会命中。
target-coach-empty = 要有牌才能再投。对手投来的牌都归你，可以拿来投。
target-coach-collect = 没有牌时，你要从地上捡十张，需要三秒。

target-puzzle-best = 找出最佳落点。只看你瞄准哪里，不看牌实际落在哪里。
