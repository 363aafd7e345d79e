capture-the-commander = 生擒主帅
    .pitch = 一次次交锋，攻破暗牌摆成的金字塔。连自己的牌都不知道，所以见过的都要记牢。
    .goal = 擒获每个对手的主帅，也就是金字塔最后方的那张牌。
    .unit =
        { $count ->
           *[other] 张牌
        }

## House rules

capture-the-commander-rule-aces = A 的大小
    .about = A 是胜过其他所有点数，还是输给其他所有点数。
    .high = 最大
    .low = 最小
capture-the-commander-rule-own-cards = 自己的牌
    .about = 你的牌是连自己也不能看，还是自己始终都能看到。
    .hidden = 不可见
    .seen = 可见
capture-the-commander-rule-tie-pick = 平点时可选
    .about = 平点时是任何相邻的牌都能选，还是只能选无遮挡或半遮挡的。
    .adjacent = 任意相邻牌
    .exposed = 露出的相邻牌

## Cards inside a sentence. `.mid` follows Chinese, and has a space before a figure or a name.

commander-slots = { $slots-commas } 号位
commander-the-slot = { $slot } 号位
    .mid = {" "}{ $slot } 号位
commander-the-commander = 主帅
commander-whose-slot = { name-you.seat }的 { $slot } 号位
    .opening = { commander-whose-slot }
    .mid = { name-you.seat-mid }的 { $slot } 号位
commander-whose-commander = { name-you.seat }的主帅
    .opening = { commander-whose-commander }
    .mid = { name-you.seat-mid }的主帅
commander-shown-slot = { commander-whose-slot }（{ $card }）
    .opening = { commander-shown-slot }
    .mid = { commander-whose-slot.mid }（{ $card }）
commander-shown-commander = { commander-whose-commander }（{ $card }）
    .opening = { commander-shown-commander }
    .mid = { commander-whose-commander.mid }（{ $card }）

## The table

capture-the-commander-marks =
    .commander = 主帅
    .covered = 全遮挡
    .half-covered = 半遮挡
    .attacking = 攻击中
    .defending = 防守中
    .shown = 已亮出
    .private = 仅自己可见
    .picked = 已选
capture-the-commander-badges =
    .slot = { $text } 号位
    .tie = 平点：{ $text }
    .pick = 选牌：{ $text }
capture-the-commander-links =
    .attacks = { $from } 攻击 { $to }
commander-round = 第 { $number } 轮
commander-pick-made = 已选
commander-phase =
    .deal = 发牌
    .attack = 攻击
    .battle = 交锋
    .tie = 平点
    .over = 对局结束
commander-pyramid = { name-you.seat }的金字塔
commander-piece = { $slot } 号位
commander-piece-commander = 主帅（{ $slot } 号位）
commander-about =
    .commander = 失去主帅就出局。
    .uncovered = 无遮挡：可以出击，也可以被攻击。
    .half-covered = 被 { commander-slots }半遮挡：可以被攻击，但不能出击。
    .covered = 被 { commander-slots }遮挡：不能出击，也不能被攻击。
    .low-ace = A 最小：它会输给其他所有点数。
    .private = 其他玩家只能看到它的背面。
commander-aid = 还没见过的 { $count } 张牌中有 { $high-commas }。
commander-aid-rank = { $count } 张 { rank }

## Events

commander-dealt = 金字塔已背面朝上摆好，谁都没看过牌。
commander-dealt-seen = 金字塔已背面朝上摆好，每人只能看到自己的牌。
commander-attacked = { name-you.seat }用{ $own-mid }攻击{ $target-mid }。
commander-picked =
    { name-you.seat }暗中选了{ $own-is ->
        [none] 一张牌
       *[other] { $own-mid }
    }。
commander-beats = { $first }胜过{ $second-mid }。
commander-ties = { $first }与{ $second-mid }平点。
commander-counted = 一方无牌可选。{ name-you.seat }的牌更多，以 { $count } 比 { $fewer } 获胜。
commander-counted-level = 一方无牌可选。双方各有 { card-count }，{ name-you.seat }作为防守方获胜。
commander-captured = { name-you.seat }失去 { commander-slots }。
commander-voided = 交锋取消，亮出的牌都扣了回去。
commander-resigned = { name-you.seat }认输了。
commander-fell = { name-you.seat }的主帅被擒，就此出局。

## The end

commander-verdict = { name-you.seat }获胜，还剩 { card-count }：{ $reason }。
commander-reason-resigned = { name-you.seat }认输了
commander-reason-captured = { commander-whose-commander }被擒
commander-reason-last = { commander-whose-commander }坚持到了最后

## Moves, prompts and offers

commander-move-attack = 用{ $own-mid }攻击{ $target-mid }
commander-move-reveal = 亮出{ $own-mid }
commander-ask-target = 选择对手的一张牌来攻击。
commander-ask-target-in-danger = 你的主帅已经暴露！选择对手的一张牌来攻击。
commander-ask-attacker = 现在选择用哪张牌攻击{ $target-mid }。
commander-ask-pick = 平点！再暗选一张与 { $slot } 号位相邻的己方牌。
commander-ask-exposed-pick = 平点！再暗选一张与 { $slot } 号位相邻、且不是全遮挡的己方牌。
commander-offer-target = 攻击{ $target-mid }
commander-offer-attacker = 用{ $own-mid }攻击
commander-offer-reveal = 亮出{ $own-mid }
commander-preview-win = 如果赢了，{ $loss }。
commander-preview-lose = 点数大的获胜。如果输了，{ $loss }。
commander-preview-lose-low-aces = 点数大的获胜，A 最小。如果输了，{ $loss }。
commander-loss = { commander-slots }被吃掉
commander-loss-opens = { commander-loss }，{ $opened-commas }随之暴露
commander-loss-out = { name-you.seat }就会出局
commander-warning = 这是你的主帅。它输了，你就出局。

## Why a tap does nothing

commander-not-theirs = 平点时要选自己的牌。
commander-not-first = 先选对手的牌，再选这张去攻击它。
commander-not-another = 目标已选定。请选自己出击的牌，或取消后重选。

## Refusals

commander-wanted-slot = 位置编号
commander-wanted-target = 要攻击的座位和位置
commander-wanted-own-slot = 你自己的位置编号
commander-name-the-seat = 除了位置，还要写明座位；你是想输入 { $meant } 吗？
commander-not-a-place = 牌要用座位加位置来表示，如 2.6，而不是“{ $word }”
commander-pick-due = 交锋出现平点：请亮出一张与 { $slot } 号位相邻的己方牌
commander-no-tie = 只有平点时才选牌亮出：现在请攻击
commander-own-card = 不能攻击自己的牌
commander-target-gone = 座位 { $number } 的 { $slot } 号位已经没有牌了
commander-target-covered = { $slot } 号位被 { commander-slots }遮挡，还不能攻击
commander-gone = 你的 { $slot } 号位已经没有牌了
commander-attacker-covered = 只有无遮挡的牌才能出击，而你的 { $slot } 号位被 { commander-slots }遮挡
commander-already-shown = 你的 { $slot } 号位在这次交锋中已经亮过了
commander-pick-covered = 本桌只能选无遮挡或半遮挡的牌，而你的 { $slot } 号位被 { commander-slots }遮挡
commander-not-adjacent = { $slot } 号位与你最先出战的 { $first } 号位不相邻：请从 { commander-slots }中选
