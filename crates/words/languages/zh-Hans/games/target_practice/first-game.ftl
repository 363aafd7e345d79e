target-guide-decks =
    { $deck ->
        [split] 一副牌每人拿一半，不用数。
       *[full] 每人拿一副牌，或一副牌各拿一半左右。
    }牌面是什么不重要。最好用旧牌，因为要拿来扔。
    .title = 拿掉大小王
target-guide-apart =
    找一块空地，面对面坐下。各自的靶牌要摆在面前，与对方的相距{ $distance ->
        [1] 一大步
        [2] 三步
        [3] 四步
        [4] 五步
       *[other] 七步
    }。越远越难。
    .title = 坐在地板上
    .apart =
        { $distance ->
            [1] 1 大步
            [2] 3 步
            [3] 4 步
            [4] 5 步
           *[other] 7 步
        } · { $distance } 米
target-guide-first-rows =
    { $first } { $targets_1 ->
        [all] 摆 18 张牌，分两排，每排九张
       *[other] 只摆 { $targets_1 } 张，如图所示
    }，牌竖着朝向对方。{ $gaps ->
        [printed] 左右间隔一张牌宽，两排间隔一张牌长
       *[close] 左右间隔略小于一张牌宽，两排间隔略小于一张牌长
    }。
    .title = { $first } 的靶牌
target-guide-first-row =
    { $first } { $targets_1 ->
        [all] 摆五张牌
       *[other] 只摆 { $targets_1 } 张
    }，排成一排，间隔两张牌长。其余的牌留着投。
    .title = { $first } 的靶牌
target-guide-second-rows =
    { $second } { $targets_2 ->
        [all] 摆两排，每排九张
       *[other] 只摆 { $targets_2 } 张
    }，间隔相同。两人各自拿着剩下的牌，从自己的靶牌后面投。
    .title = { $second } 的靶牌
target-guide-second-row =
    { $second } { $targets_2 ->
        [all] 摆五张牌
       *[other] 只摆 { $targets_2 } 张
    }，排成一排，间隔两张牌长。其余的牌留着投。
    .title = { $second } 的靶牌
target-guide-hit = 先看一个例子。{ $first } 朝 { $second } 的靶牌飞出一张牌。它停在其中一张上，命中。
    .title = 投一张牌
target-guide-four = { $second } 捡起投来的牌和靶牌，留着以后投。{ $first } 再投一次，落在四张靶牌的交会处：四张全中。
    .title = 命中就再投一次
target-guide-miss = 这张牌没压到靶牌，于是 { $second } 捡起它，接着投。命中所有靶牌即获胜，自己每剩一张靶牌得一分。
    .title = 脱靶就换人
target-guide-speed = 不分回合。牌停在靶牌上就算命中，要喊出你已命中几张。先全部命中的人获胜。
    .title = 双方同时投
target-guide-litter = 谁都不捡牌，投出的牌也不起遮挡作用。只有手中没牌时，才从地上捡十张。
    .title = 牌留在原地
target-guide-start = 屏幕上的靶牌和地上的一样。哪张被命中，就点哪张。屏幕会计分，打完两局还会建议如何让牌。
    .title = 把手机放在旁边
