twelve-man-combat = 十二勇士
    .pitch = 每张牌都得接上，否则就折损勇士。牌不会重洗，好记性就是杀招。
    .goal = 用同点数或同花色接牌，让你的勇士坚持到最后。
    .unit =
        { $count ->
           *[other] 名勇士
        }

## House rules

twelve-man-combat-rule-men = 勇士人数
    .about = 每名玩家开局时有几名勇士；越少，对局越短。
twelve-man-combat-rule-under = 折损方的牌放回时
    .about = 折损勇士后，手牌和出过的牌是保持原来的顺序，还是先洗匀。
    .in-order = 保持顺序
    .shuffled = 先洗匀
twelve-man-combat-rule-after-loss = 折损勇士后
    .about = 是仍要接对手最后打出的牌，还是可以随意出牌。
    .answer = 继续接牌
    .lead = 自由出牌

## The table

twelve-man-combat-marks =
    .fallen = 已倒下
    .target = 待接
    .twin = 孪生牌
    .wild = 万能
twelve-man-combat-badges =
    .answer = 待接：{ $text }
    .draw-in = 距和局 { $text }
twelve-any-card = 随意出牌
twelve-phase-set-up = 准备
twelve-phase-free = 自由出牌
twelve-phase-answer = 接牌
twelve-phase-over = 对局结束
twelve-zone-men = { name-you.seat }的勇士
twelve-zone-hand = { name-you.seat }的手牌
twelve-zone-attack = { name-you.seat }的攻击牌堆
twelve-zone-combat = { name-you.seat }的战斗牌堆
twelve-answers = { $target-ranked }、{ $target-suited }或 A
twelve-about-man = 一名勇士。勇士全部折损就输了。
twelve-about-fallen = 已倒下的勇士。
twelve-about-held = 能接任何 { $card-ranked } 或任何{ $card-suited }。
twelve-about-ace = A 什么都能接。之后再摸一张，随意出牌。
twelve-about-twin = 待接牌的孪生牌：打出它就能击杀一名勇士。
twelve-about-target = 待接牌，要用 { twelve-answers } 来接。
twelve-about-played = 已打出。牌主折损勇士时，它会回到牌堆。
twelve-about-played-shuffled = 已打出。牌主折损勇士时，它会与其他牌洗匀后回到牌堆。

## Choosing a move

twelve-prompt-open = 随意出一张牌开局。
twelve-prompt-answer = 用 { twelve-answers } 接 { $target }。
twelve-prompt-after-ace = 出了 A，可以随意再出一张。
twelve-prompt-lead = 你折损了勇士，现在自由出牌：出哪张都行。
twelve-offer-play = 打出 { $card }
twelve-preview-kill = 击杀 { $rival-name } 的一名勇士。
twelve-preview-ace = 你再摸一张，随意出牌。
twelve-preview-answer = { $rival-name } 必须用 { twelve-answers } 来接。
twelve-move-play = 打出 { $card }

## Refusals

twelve-not-in-deck = { $card } 不能打出：攻击牌堆里只有 A 和 2 至 10
twelve-not-in-hand = { $card } 不在你的手牌中
twelve-no-answer = { $card } 接不了 { $target }：请出 { twelve-answers }

## Events

twelve-shuffled = { name-you.seat }的攻击牌堆已洗好。
twelve-drew = { name-you.seat }摸到 { $cards-commas }。
twelve-drew-unseen = { name-you.seat }摸了 { card-count }。
twelve-played = { name-you.seat }打出 { $card }。
twelve-played-twin = { name-you.seat }打出 { $card }，正是待接牌的孪生牌。
twelve-played-ace = { name-you.seat }打出 { $card }，可以随意再出一张。
twelve-man-falls =
    { $left ->
        [0] 最后一名勇士倒下了
       *[other] 一名勇士倒下了，还剩 { $left } 名
    }
twelve-fell-to-twin = { name-you.seat }的 { $card } 遇上了孪生牌：{ twelve-man-falls }。
twelve-fell-unanswered = { name-you.seat }没能接上 { $card }：{ twelve-man-falls }。
twelve-regrouped = { name-you.seat }的手牌和战斗牌堆放到了攻击牌堆底。
twelve-shuffled-under = { name-you.seat }的手牌和战斗牌堆洗匀后放到了攻击牌堆底。
twelve-leads = { name-you.seat }没有待接牌，可以自由出牌。
twelve-recycled = { name-you.seat }的攻击牌堆已空，由战斗牌堆顶替。
twelve-resigned = { name-you.seat }认输了。

## The end

twelve-men-standing = 还剩 { $men } 名勇士
twelve-won =
    { $winner-is ->
        [you] 你赢了
       *[other] { $winner } 获胜
    }，{ twelve-men-standing }：{ $loser-is ->
        [you] 你的
       *[other] { $loser } 的
    }最后一名勇士倒下了。
twelve-won-by-resignation =
    { $winner-is ->
        [you] 你赢了
       *[other] { $winner } 获胜
    }：{ $loser-is ->
        [you] 你认输了。
       *[other] { $loser } 认输了。
    }
twelve-stalemate = 和局：连续打出 { $count } 张牌都没有勇士折损。

## The memory aid

twelve-aid-holds = { $rival-name } 手中有 { $cards-commas }。
twelve-aid-in-pile = { $rival-name } 的攻击牌堆里有 { $cards-commas }。
twelve-aid-coming = { name-you.seat }接下来会摸到：{ $draws-commas }。
twelve-aid-unknown = 未知
