commander-chapter-storm = 攻打金字塔
commander-lesson-pyramids = 每名玩家有十三张谁都没见过的牌，最后方的那张是主帅。擒获对手的主帅就赢了。
commander-lesson-attack = 牌背上的数字只是位置编号。两张牌交锋，点数大的获胜。先选对手的 1 号位，再选你的 1 号位去攻击它。
    .wrong = 这样也可以，不过现在请用你的 1 号位攻击对方的 1 号位。
    .done = 你的 K 赢了，又扣了回去。记住它的位置！随后对方 3 号位的 8 吃掉了你的 2 号位。
commander-lesson-remember = 对方的 5 号位现在只是半遮挡，可以攻击了。用你的 K 吧，它在哪儿来着？（与电脑对战时，“记牌器”按钮会标出你见过的牌。）
    .wrong = 你的 K 在 1 号位。用它攻击对方的 5 号位。
    .done = K 又赢了。不必清掉一整排，打通一条通往主帅的路就够了。
commander-lesson-dig = 半遮挡的牌不能出击，无遮挡的才行。继续深入：对方的 8 号位已经露出来了。
    .wrong = 沿着这条路走：用你 1 号位的 K 攻击对方的 8 号位。
    .done = 对方的 8 攻击你的 3 号位，撞上了一张 9。攻击方也可能输。
commander-lesson-shield = 还有一张牌挡着路。吃掉对方的 11 号位。
    .wrong = 用你 1 号位的 K 攻击对方的 11 号位。
commander-lesson-strike = 对方的主帅只剩半遮挡了。出击！
    .wrong = 用你最好的牌，也就是 1 号位的 K，攻击主帅。
    .done = 你赢了。只有 A 才能胜过你的 K。

commander-chapter-tie = 平点决胜
commander-lesson-unseen = 你的 2 号位已经赢了两次，它是一张 A。现在试试没亮过的牌：用你的 3 号位攻击对方的 2 号位。
    .wrong = 现在请用你的 3 号位攻击对方的 2 号位。
    .done = 两张 9，平点。
commander-lesson-pick = 平点时，双方各自在这张牌的左右或前后暗选一张牌。选你知道最大的那张。
    .wrong = 那张牌谁都没见过。你的 2 号位是 A。
    .done = 你的 A 赢了。输的一方要交出亮过的所有牌，一下就是两张。

commander-coach-count = 只要有一方没有相邻的牌可选，平点就由金字塔牌多的一方获胜。
commander-coach-tie = 平点时，双方各自暗选一张相邻的牌。输的一方交出亮过的所有牌。
commander-coach-reveal = 获胜的牌会扣回去，日志也不保留点数，所以要记住双方的大牌，或者打开记牌器。
commander-coach-capture = 有了缺口，后面的牌就会露出来。半遮挡的牌可以被攻击，但只有无遮挡的牌才能出击。
commander-coach-fall = 主帅被擒的玩家立即出局，不管还剩多少张牌。

commander-puzzle-best = 记住亮过哪些牌，找出最佳着法。
