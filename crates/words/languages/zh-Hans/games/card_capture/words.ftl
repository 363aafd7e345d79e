card-capture = 纸牌俘虏战
    .pitch = 从 2、3、4 起家，一路俘获，直到拿下 A。
    .goal = 清除所有敌牌，且不能失去任何一张 J、Q、K、A。
    .unit =
        { $count ->
           *[other] 张敌牌未清
        }

## House rules

card-capture-rule-joker = 王牌复制
    .about = 王牌的点数是等于手中该花色的最大牌，还是只等于与它一起打出的最大牌。
    .hand = 手中最大牌
    .spent = 打出的最大牌
card-capture-rule-late-row = 敌方牌库空时，敌阵
    .about = 敌方牌库空了以后，敌阵是继续靠拢，还是留在原位；后者可能让你无法行动。
    .closes = 继续靠拢
    .stays = 原地不动
card-capture-rule-jokers = 王牌张数
    .about = 开局时你的牌库里有几张王牌；越少越难。
card-capture-rule-hand = 手牌张数
    .about = 每轮把手牌补到几张。三张就很难；两张并非不能赢，但需要极好的运气。

## The table

card-capture-marks =
    .high = 大牌
    .front = 前线
    .danger = 危险
    .capturable = 可俘获
card-capture-badges =
    .position = { $text } 号位
    .value = { $text } 点
capture-phase =
    .set-up = 准备
    .enemy = 敌方阶段
    .discard = 弃牌阶段
    .draw = 摸牌阶段
    .capture = 俘获阶段
    .over = 对局结束
capture-zone-enemy = 敌方牌库
capture-zone-row = 敌阵
capture-zone-gone = 已移出游戏
capture-zone-hand = { name-you.seat }的手牌
capture-zone-deck = { name-you.seat }的牌库
capture-zone-discard = { name-you.seat }的弃牌堆
capture-enemy = 用合计至少 { $value } 点的{ $card-suited }可以俘获。
    .high = { capture-enemy }这是大牌，迟早都得俘获。
    .in-front = { capture-enemy }它在 1 号位，退让时会被移出游戏。
    .high-in-front = { capture-enemy }大牌在 1 号位：现在退让就会输。
capture-held = 对付{ $card-suited }时算 { $value } 点。
    .high = { capture-held }这是大牌，用它退让就会输。
capture-joker =
    .hand = 复制你手中与目标同花色的最大牌。
    .spent = 复制与它一起打出的最大牌。
capture-aid =
    .deck = 你的牌库：{ $cards-spaced }。
    .discards = 你的弃牌堆：{ $cards-spaced }。
    .unseen-high = 还没出现的大牌：{ $cards-spaced }。
    .unseen-low = 还没出现的其他敌牌：{ $cards-spaced }。
    .buried = 敌方牌库底依次是：{ $cards-spaced }。
    .gone = 已移出游戏：{ $cards-spaced }。
capture-copying =
    { $jokers ->
        [0] {""}
        [1] （王牌复制 { $copied }）
       *[other] （两张王牌都复制 { $copied }）
    }
capture-progress = 已出 { $worth } 点，需要 { $need } 点{ capture-copying }
capture-total = { suits }共 { $worth } 点{ capture-copying }

## Events and endings

capture-deck-shuffled = { name-you.seat }的牌库已洗好。
capture-enemy-shuffled = 敌方牌库已洗好。
capture-reshuffled = { name-you.seat }的弃牌堆洗成了新的牌库。
capture-entered = { $card } 进入敌阵。
capture-sent-back = 为了让开局轻松些，{ $card } 被放到敌方牌库底，另补一张。
capture-advanced = 敌阵向前靠拢。
capture-stayed = 敌方牌库已空，敌阵原地不动。
capture-kept = { name-you.seat }留下了所有手牌。
capture-discarded = { name-you.seat }弃掉 { $cards-commas }。
    .recalled = { name-you.seat }弃掉 { card-count }。
capture-drew = { name-you.seat }摸到 { $card }。
capture-drew-joker = { name-you.seat }摸到一张王牌。
capture-captured = { name-you.seat }用 { $spent-commas } 俘获 { $target }，共 { $worth } 点{ capture-copying }。
    .recalled =
        { name-you.seat }用 { card-count }俘获一张{ $high ->
            [yes] 大牌
           *[no] 敌牌
        }。
capture-yielded = { name-you.seat }退让：{ $given } 和 { $enemy } 移出游戏。
    .recalled = { name-you.seat }退让：一张手牌和 1 号位的敌牌移出游戏。
capture-sacrificed = { name-you.seat }牺牲了 { $cards-commas }。
    .recalled = { name-you.seat }牺牲了两张牌。
capture-buried = { $card } 被压到敌方牌库底。
capture-won = { name-you.seat }赢了：敌牌全部清除，大牌一张未失。
capture-lost-high = { name-you.seat }输了：大牌 { $card } 被移出了游戏。
capture-out-of-cards = { name-you.seat }输了：已经无牌可摸。
capture-stuck = { name-you.seat }输了：无法俘获、退让或牺牲。
capture-resigned = { name-you.seat }认输了。

## Prompts

capture-hand-size =
    { $size ->
        [2] 两
        [3] 三
       *[other] 四
    }
capture-ask-discard = 选择要弃的牌，之后手牌会补到{ capture-hand-size }张。
capture-ask-enemy = 选择要俘获的敌牌。
capture-ask-more = 继续选牌，或选择怎么用这些牌。
capture-ask-enough = 已经足够俘获 { $target } 了。
capture-ask-spend = 打出合计至少 { $need } 点的{ $target-suited }来俘获 { $target }。
capture-ask-yield = 选一张牌舍弃。它和 { $enemy } 都会永久移出游戏。
capture-ask-sacrifice = 选择要牺牲的两张牌。
capture-ask-second = 再选一张要牺牲的牌。
capture-ask-bury = 选择要压底的敌牌。
capture-opening = 选择要俘获的敌牌，或要打出的牌。
    .front-empty = 没有可俘获的牌，1 号位又空着：请牺牲两张牌。
    .yield-or-sacrifice = 没有可俘获的牌：请退让或牺牲。
    .yield = 没有可俘获的牌，只能退让。
    .sacrifice = 没有可俘获的牌，退让又会输：请牺牲两张牌。
    .lost = 既不能俘获也不能牺牲，只剩退让，而退让就会输。

## Offers

capture-offer-capture = 俘获 { $target }
capture-offer-capture-with = 用 { $spent-spaced } 俘获 { $target }
capture-offer-bury = 压底 { $enemy }
capture-offer-yield = 退让
capture-offer-yield-card = 用 { $card } 退让
capture-offer-sacrifice =
    { $cards-count ->
        [0] 牺牲
        [2] 牺牲这两张
       *[other] 牺牲 { $cards-commas }
    }
capture-offer-discard =
    { $cards-count ->
        [0] 不弃牌
       *[other] 弃掉 { $cards-commas }
    }
capture-offer-discard-all = 全部弃掉
capture-offer-pick = 选择 { $card }
capture-offer-spend = 打出 { $card }
capture-preview-takes = 需要 { $need } 点；你的{ $target-suited }共 { $worth } 点。
capture-preview-capture = { $progress }。{ $target } 进入你的弃牌堆。
capture-preview-bury = { $cards-commas } 移出游戏，{ $enemy } 压到敌方牌库底。
capture-preview-yield-high = 这样会输：{ $enemy } 是大牌。
capture-preview-yield-any = { $enemy } 和你的一张牌移出游戏。
capture-preview-yield =
    { $card } 和 { $enemy } 移出游戏{ $stays ->
        [yes] ，1 号位会一直空着。
       *[no] 。
    }
capture-preview-sacrifice = 你的两张牌移出游戏，一张敌牌压到敌方牌库底。
capture-preview-draw =
    你将摸 { card-count }{ $shuffles ->
        [yes] ；弃牌堆会洗成新的牌库。
       *[no] 。
    }
capture-warning-high = 这样会立刻输掉：{ $card } 是大牌。
capture-warning-emptied = 这样会立刻输掉：你将一张牌都不剩。

## Why a tap does nothing

capture-not-third = 两张就够了，请选一张敌牌。
capture-not-usable = { $card } 不能用来俘获或牺牲；1 号位空着，也不能退让。
capture-not-together = { $card } 不能和 { $picked-commas } 一起用来俘获或牺牲。
capture-not-yet = 先弃牌、摸牌，之后才能俘获。
capture-not-held = 俘获 { $enemy } 需要{ $enemy-suited }，你一张都没有。
capture-not-enough = 俘获 { $enemy } 需要 { $need } 点，你的{ $enemy-suited }只有 { $worth } 点。
capture-not-the-target = 你正在俘获 { $target }。要换一张敌牌，请先取消。
capture-not-yielded = 退让移除的总是 1 号位的敌牌。请选一张自己的牌。
capture-not-paid-for = 请先选两张自己的牌。

## Moves

capture-move-discard =
    { $cards-count ->
        [0] 不弃牌
       *[other] 弃掉 { $cards-spaced }
    }
capture-move-capture = 用 { $spent-spaced } 俘获 { $target }
capture-move-yield = 用 { $card } 退让
capture-move-sacrifice = 牺牲 { $given-spaced }，压底 { $buried }

## Refusals

capture-discard-what = 请写明要弃的牌，或输入“discard none”
capture-sacrifice-is-two = 牺牲必须正好两张牌，而不是 { $count } 张
capture-only-two-jokers = 王牌只有两张
capture-discard-first = 先进行弃牌阶段：请弃牌，或输入“discard none”
capture-no-discard-now = 现在是俘获阶段：请俘获、退让或牺牲
capture-not-in-hand = { $card } 不在你的手牌中
capture-one-joker = 你手中只有一张王牌
capture-not-in-row = { $card } 不在敌阵中
capture-wrong-suit = 只有{ $target-suited }和王牌能俘获 { $target }，而 { $card } 是{ $card-suited }
capture-nothing-to-copy = 你手中要有一张{ $target-suited }，王牌才能复制
capture-nothing-spent-to-copy = 要一起打出一张{ $target-suited }，王牌才能复制
capture-too-little = 俘获 { $target } 需要 { $need } 点，你只出了 { $worth } 点
capture-high-sacrifice = { $card } 是大牌，J、Q、K、A 都不能牺牲
capture-nothing-in-front = 1 号位没有敌牌，不能退让

## Why a deal is lost

capture-doom =
    .none = 你已经没有{ suits }了，再也无法俘获 { $enemies-commas }。
    .last = { $cards-commas } 是你仅剩的{ suit }，失去后就再也无法俘获 { $enemies-commas }，这局就输了。
    .weak = 你的{ suits }最多只能凑出 { $reach } 点，再也无法俘获 { $enemies-commas }。
    .weakened = 没有了 { $cards-commas }，你的{ suits }最多只能凑出 { $reach } 点，不够俘获 { $enemies-commas }，这局就输了。
    .unyieldable =
        { $after ->
            [yes] 这样会输：你将再也无法俘获 { $enemies-commas }，可用来退让的小牌也不够。
           *[no] 你再也无法俘获 { $enemies-commas }，可用来退让的小牌也不够。
        }
    .cornered = 手牌是 { $cards-commas } 的话，这里什么都俘获不了，舍弃哪张都会输。
