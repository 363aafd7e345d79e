run-place =
    { $stage ->
        [0] 已通关
       *[other] 第 { $stage }/{ $stages } 关
    }
run-stars-held = ★ { $stars }/{ $most }
run-title = 第 { $stage } 关
run-next = 下一关
run-try-again = 再试一次
run-play = 挑战第 { $stage } 关
run-path = 闯关
    .about = 已得 { $stars }/{ $most } 颗星。重玩任一关可以争取更多。
    .open = 全部关卡
run-stage = 第 { $stage } 关：{ $stars }/3 颗星
    .locked = 第 { $stage } 关：通过上一关后解锁

run-par = 标准轮数与星级
run-stars = { $stars }/3 颗星
run-terms = 标准是 { $par } 轮，即电脑在这个牌局的最佳成绩。达到标准得三颗星，{ $near } 轮内获胜得两颗。
    .behind = 每张敌牌都要花一轮，已经赶不上标准了：你还能得 { $stars } 颗星。
    .helped = 使用辅助获胜得一颗星。
    .no-par = 电脑没有找到赢法，所以没有标准轮数。只要获胜就得三颗星。
run-rounds = { $rounds } 轮
    .against-par = { run-rounds } · 标准 { $par }
run-next-star = { run-rounds }内获胜可再得一颗星。
run-cleared = 已清除 { $done }/{ $all } 张敌牌
