capture-chapter-capture = 俘获
capture-lesson-row = 这四张牌是敌阵，敌方牌库里还有 36 张。全部清除就赢了。开局时你只有 2、3、4 和两张王牌。
capture-lesson-spend = 要俘获敌牌，就打出同花色的牌，点数之和不小于它。用你的两张黑桃俘获 7S。
    .wrong = 那样会损失牌。选择 7S，再打出 4S 和 3S。
    .done = 7S 和你的黑桃都进了弃牌堆。下次洗牌后，7S 就会为你而战。
capture-lesson-discard = 敌阵靠拢了，又补进一张新牌。每轮你可以先弃牌，再把手牌补到四张。目标是 10H：留下红桃，弃掉 3D。
    .wrong = 2H 能用来对付 10H，留下它，只弃 3D。
capture-lesson-joker = 王牌会复制你手中与敌牌同花色的最大牌，这里是 4H。加上你的两张红桃，正好 10 点。俘获 10H。
    .wrong = 用 4H、2H 和王牌去拿 10H。
    .done = 现在俘获了高点数的牌，以后就能拿下更大的。

capture-chapter-stuck = 俘获不了的时候
capture-lesson-yield = 哪张都够不着，那就退让：1 号位的敌牌和你的一张牌一起移出游戏。舍弃最弱的那张吧。
    .wrong = 选择退让，舍弃 2C。丢掉它最不可惜。
    .done = 少一张弱牌不是坏事，反而能更快摸到好牌。
capture-lesson-high = J、Q、K、A 是大牌，点数为 11 至 14。只要有一张被移出游戏，你就输了。现在 KS 在 1 号位，所以绝不能退让。
capture-lesson-sacrifice = 改用牺牲：舍弃两张牌，把任意一张敌牌压到敌方牌库底。牺牲 2D 和 3D，把 KS 压底。
    .wrong = 退让会输，危险的是 KS。牺牲你的两张方块，把它压底。
    .done = KS 到最后才会回来，那时你应该够强了。
capture-lesson-plan = 所以每张大牌迟早都得俘获。把各门花色都练强，再留几张小牌应急，因为大牌不能牺牲。

capture-coach-capture = 俘获的牌下次洗牌后就能摸到。牌堆不能翻看，所以日志里不会写出是哪张。
capture-coach-yield = 退让掉的牌再也回不来。用弱牌退让，以后的手牌会更强。
capture-coach-bury = 压底的敌牌会排在其他敌牌之后回来。每次牺牲要付出两张牌，不能一直用。
capture-coach-stay = 敌方牌库空了，敌阵会原地不动，直到你压底一张牌。1 号位空着时不能退让，无法行动就输了。
capture-coach-return = 开局时，敌阵中的 J、Q、K、A 会放到敌方牌库底，最后才回来。补上来的牌即使是大牌也会留下。
capture-coach-threat = J、Q、K、A 一进敌阵，就该开始攒它的花色：等它到了 1 号位，你就不能退让了。
capture-coach-joker = 王牌会复制你手中与敌牌同花色的最大牌，所以搭配高点数的牌最划算。
capture-coach-reshuffle = 牌库摸完后，弃牌堆会洗成新的牌库，你俘获的牌都在里面。

capture-puzzle-goal = 找出无论摸到什么都能赢的打法。
capture-puzzle-deck = 你的牌库里有 { $cards-commas }。
capture-puzzle-discards = 你的弃牌堆里有 { $cards-commas }。
capture-puzzle-others =
    { $count } 张其他花色的牌{ $high ->
        [0] {""}
       *[other] （含 { $high } 张大牌）
    }
