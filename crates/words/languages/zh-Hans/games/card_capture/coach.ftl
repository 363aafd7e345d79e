card-capture-faults =
    .discard = 弃牌不当
    .given = 舍错了牌
    .front = 放任大牌逼近前线
    .missed = 错过俘获
    .capture = 俘获的选择

capture-keeping =
    { $kept-count ->
        [0] 手牌全部换掉
       *[other] 留下 { $kept-commas }
    }

capture-why-lost = 这个牌局怎么打都赢不了。
capture-why-wins = { $enemy } 是最后一张敌牌，清除它就赢了。
capture-why-high =
    打出 { $spent-commas } 可以拿下大牌 { $target }，{ $count ->
        [0] 这是最后一张大牌。
       *[other] 之后还有 { $count } 张要俘获。
    }
capture-why-low =
    打出 { $spent-commas } 可以拿下 { $target }，{ $stronger ->
        [yes] 它将取代 { $best }，成为你最大的{ $target-suited }。
       *[no] 不过你最大的{ $target-suited }仍是 { $best }。
    }
capture-why-yield = 你的 { $card } 和敌牌 { $enemy } 永久移出游戏，还剩 { $count } 张敌牌。
capture-why-bury =
    { $given-commas } 永久移出游戏，{ $enemy } { $count ->
        [0] 会马上回到敌阵末尾。
       *[other] 会在另外 { $count } 张敌牌之后回来。
    }
capture-why-thin = 这样你的{ suits }就只剩 { $cards-commas }，却还有 { $high-commas } 要俘获。
capture-why-front = 这样 { $enemy } 会来到 1 号位，让你无法退让；如果留住这门花色，摸牌后有 { $chance } 的概率能俘获它。
capture-why-nothing = { capture-keeping }，本轮就没有任何俘获的机会。
capture-why-sure = { capture-keeping }，本轮一定能俘获 { $target }。
capture-why-chance = { capture-keeping }，本轮有 { $chance } 的概率能俘获 { $target }。
capture-why-chances = { capture-keeping }，本轮有 { $chance } 的概率能俘获 { $target }，有 { $any } 的概率至少有牌可俘获。
capture-why-dead = 摸牌后有 { $risk } 的概率怎么打都输。

capture-fault-dead = 照你这样弃牌，摸牌后有 { $risk } 的概率既不能俘获，也没有牌能安全舍弃，因而输掉。{ capture-keeping }，这个概率能降到 { $other }。
capture-fault-odds =
    { capture-keeping }，本轮有 { $chance } 的概率{ $target-is ->
        [none] 有牌可俘获
       *[other] 能俘获 { $target }
    }。照你的弃法只有 { $other }。
capture-fault-fodder = 照你这样弃牌，摸牌后有 { $risk } 的概率什么都俘获不了，只得舍弃一张牌。留下 { $card }，丢了也不心疼。
capture-fault-shelved = { $card } 一旦弃掉，下次洗牌前就回不来，而你的牌库还有 { card-count }。留在手里，随时能用来对付 { $high-commas }。
capture-fault-shelved-joker =
    王牌一旦弃掉，下次洗牌前就回不来，而你的牌库还有 { card-count }。留在手里，随时能用来对付{ $high ->
        [1] 最后一张大牌。
       *[other] 剩下 { $high } 张大牌中的任何一张。
    }
capture-fault-idle = 敌阵中没有与 { $cards-commas } 同花色的牌，留着只会让你少摸 { $cards-count } 张。
capture-fault-stale = 留着 { $cards-commas } 对付不了眼前的敌阵。弃掉换新牌，能更快摸到其他的牌。
capture-fault-hasty = 弃掉 { $cards-commas } 无助于对付眼前的敌阵，只会消耗牌库，而牌库里的 { $wanted-commas } 后几轮还用得上。
capture-fault-thin = 舍弃 { $given-commas } 后，你的{ suits }就只剩 { $cards-commas }，却还有 { $high-commas } 要俘获。
capture-fault-joker = 你这一步永久舍弃了一张王牌。它能让任何花色的最大牌翻倍，而你还有 { $count } 张大牌要俘获。
capture-fault-dear = 你这一步永久舍弃了 { $card }，其实用更弱的 { $cheap } 就行。
capture-fault-needed = { $card } 还能帮你俘获 { $high-commas }。该舍弃 { $spare }：{ $spare-suited }剩下的大牌更少。
capture-fault-two-for-one = 牺牲要付出 { $given-commas } 两张牌，而且 { $buried } 还会回来。退让只付出 { $card }，还能永久清除 { $enemy }。
capture-fault-wasted = 退让白白丢掉了 { $enemy }，你本可以稍后俘获它。你最大的{ $enemy-suited }只是 { $best }，却还有 { $high-commas } 要俘获。
capture-fault-front = 你这一步让 { $enemy } 处在 1 号位，使你无法退让。如果留住这门花色，摸牌后有 { $chance } 的概率能俘获它；没有牌可俘获，就得牺牲两张牌。
capture-fault-fronts =
    { $same ->
        [yes] 下一轮 { $enemy } 在 1 号位。如果留住这门花色，照你的打法有 { $chance } 的概率能俘获它，换成更好的一步则有 { $other }。
       *[no] 你这一步让 { $enemy } 处在 1 号位，如果留住这门花色，有 { $chance } 的概率能俘获它。更好的一步留在那里的是 { $easier }，俘获它的概率有 { $other }。
    }
capture-fault-looming = 趁现在俘获 { $enemy }。你这一步把它留在 { $position } 号位，它是离前线最近的大牌，到了前线你就不能退让了。
capture-fault-unburied = 你这一步把大牌 { $enemy } 留在敌阵，而你最大的{ $enemy-suited }是 { $best }。把它压底，就有时间凑出对付它的手牌。
capture-fault-missed =
    你可以用 { $spent-commas } 俘获 { $target }，{ $high ->
        [yes] 大牌迟早都得俘获
       *[no] 不损失任何牌，还能把它收为己用
    }。你这一步却永久舍弃了 { $given-commas }。
capture-fault-high-first = 趁手牌够用，先拿下 { $target }：大牌迟早都得俘获，而 { $taken } 可以靠退让清除。
capture-fault-lesser =
    { $high ->
        [yes] 两张都得俘获，但 { $target } 需要 { $worth } 点，{ $taken } 只要 { $less } 点。趁手牌够用，先拿难的。
       *[no] 进了你的牌库，{ $target } 值 { $worth } 点，{ $taken } 只值 { $less } 点。
    }
capture-fault-hurried = { $taken } 不急，难办的是 { $hard }：在你还用得着的花色里，这门最弱。牺牲 { $given-commas } 能精简牌库，还能多出一轮来为它摸牌。
capture-fault-builds = 你最大的{ $target-suited }只是 { $best }，却还有 { $high-commas } 要俘获。{ $target } 正好能补强这门花色。
capture-fault-follow-up = 更好的一步会把 { $kept-commas } 留在手里，足够下一轮俘获 { $next }。
capture-fault-overpaid = 用 { $spent-commas } 就能俘获 { $target }，这样 { $card } 可以留到下一轮。
capture-fault-clutter = 你已经有 { $best }，{ $taken } 用处不大。改为舍弃 { $given-commas } 能精简牌库，更快摸到强牌。
