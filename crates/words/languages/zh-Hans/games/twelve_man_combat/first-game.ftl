twelve-guide-decks = 需要两副牌，{ $first } 和 { $second } 各一副。拿掉大小王。两副牌始终不混在一起。
    .title = 两副牌，不要大小王
twelve-guide-men =
    挑出你的 J、Q、K。{ $men ->
        [12] 十二张都正面朝上摆在身边。
       *[other] 把其中 { $men } 张正面朝上摆在身边，其余收起来。
    }这就是你的勇士，它们不会被打出。全部折损就输了。
    .title = 摆好勇士
twelve-guide-pile = 其余 40 张是 A 和 2 至 10。洗匀后背面朝上放好，作为你的攻击牌堆。
    .title = 洗匀其余的牌
twelve-guide-hand = 每人摸五张，别让对方看到。在两人之间留出地方放打出的牌，那就是你的战斗牌堆。
    .title = 摸五张
twelve-guide-open = 先看一个例子。{ $first } 先手：摸第六张牌，再正面朝上打出一张。整局的第一张可以随意出。
    .title = 摸一张，出一张
twelve-guide-answer = { $second } 摸牌，然后必须用 7、红桃或 A 来接 7H，比如 7D。接着 { $first } 再接这张，如此往复。
    .title = 同点数或同花色
twelve-guide-ace = 后来，{ $first } 没有 3 也没有梅花来接 3C。不过 A 什么都能接。出了 A 之后，再摸一张，随意出牌。
    .title = A 是万能牌
twelve-guide-twin = { $first } 在 A 之后出了 10H，而 { $second } 正好有另一张 10H，即孪生牌。打出它就能击杀 { $first } 的一名勇士。无牌可出时也会折损一名。
    .title = 同一张牌就能击杀
twelve-guide-fall = { $first } 把一名勇士翻面，把手牌和战斗牌堆放到攻击牌堆底，再摸五张。然后轮到 { $first }：摸第六张，接 10H。
    .title = 勇士倒下
twelve-guide-start = 屏幕会告诉你们谁先手。之后只管出牌，有勇士倒下时，再点自己那一侧的“我折损一名勇士”，照提示做。
    .title = 把手机放在中间
