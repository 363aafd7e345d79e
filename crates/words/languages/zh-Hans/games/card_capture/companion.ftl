capture-companion-round = 第 { $round } 轮 · { $left }
capture-companion-wanted = 阶段
capture-companion-enemy =
    { $stays ->
        [yes] 如果敌方牌库还有牌，把敌阵向 1 号位靠拢并补足四张；否则保持不动。
       *[no] 把敌阵向 1 号位靠拢，再从敌方牌库补足四张。
    }
capture-companion-discard = 弃任意张手牌，也可以不弃。
capture-companion-draw = 把手牌补到 { $size } 张。牌库摸完了，就把弃牌堆洗成新的牌库。
capture-companion-capture = 用同花色的牌俘获一张敌牌；或者退让，把一张手牌连同 1 号位的敌牌移出游戏；或者牺牲两张牌，把任意敌牌压底。只要有 J、Q、K、A 被移出游戏，你就输了。
capture-companion-next = 下一阶段
capture-companion-lost = 我输了
capture-companion-did = 点选你的行动，结束本轮
    .capture = 俘获
    .yield = 退让
    .sacrifice = 牺牲

capture-companion-try = 能俘获吗？
capture-companion-suit = { suit }
capture-companion-which = 依次点敌牌的花色、敌牌和你的牌。
    .enemy = 敌牌
    .own = 你的同花色牌和王牌
capture-companion-yes = 能。打出 { $spent-commas }，共 { $worth } 点，即可俘获 { $target }。
capture-companion-no = 不能：{ $reason }。
capture-companion-full = 手牌最多 { $size } 张
capture-companion-back = 返回本轮

capture-companion-deal = 牌局 { $number }
capture-companion-pile =
    { $personal ->
        [yes] 你的牌库
       *[no] 敌方牌库
    }：第 { $first } 至 { $last } 张
capture-companion-lay = 按这个顺序把牌正面朝上叠好，后一张压在前一张上。请别人代劳，就不会提前看到牌。
    .personal = 把整叠牌翻过来，不要洗。
    .enemy = 把整叠牌翻过来，翻出四张作为敌阵。其中若有 J、Q、K、A，从 1 号位起依次放到牌库底。
capture-companion-laid = 完成
