twelve-lesson-answering = 接牌
twelve-lesson-men = 这些 J、Q、K 是你的十二名勇士，对手也有十二名。谁的勇士全部折损，谁就输了。
twelve-lesson-opening = 你们各有自己的一叠牌，叫攻击牌堆。每回合从中摸第六张牌，再出一张。第一张可以随意出：打出 7H。
    .wrong = 实战中第一张出什么都行。现在请打出 7H。
    .done = 对手用同点数的 7D 接上了。
twelve-lesson-rank-or-suit = 现在你要用同点数或同花色的牌来接 7D。找出能接的那张。
    .done = 3D 和 7D 一样是方块。对手用另一张 3 接上了。
twelve-lesson-ace = 你没有 3，也没有梅花。不过你刚摸到一张 A，A 什么都能接。
    .done = A 还能让你再行动一次：再摸一张。
twelve-lesson-after-ace = 出了 A 之后，什么牌都可以出。试试 10H。
    .wrong = 这样也可以。不过现在请打出 10H，看看会怎样。
    .done = 对手从自己那副牌里打出了孪生牌：点数和花色都和你的一样。你的一名勇士被击杀了。
twelve-lesson-regroup = 折损勇士后，你的手牌和出过的牌会放到攻击牌堆底，再摸一手新牌。然后轮到你接牌。

twelve-lesson-attacking = 让对方的勇士倒下
twelve-lesson-twin = 这一小局双方各有两名勇士。对手打出了 4H。你有两张牌能接，其中一张能击杀。
    .wrong = 这张能接，但只有孪生牌才能击杀：点数和花色都要相同。
    .done = 倒下一名。对手摸了一手新牌，还得接你的 4H。
twelve-lesson-no-answer = 接不上牌时也会有勇士倒下。假设你知道对手没有红桃、没有 8、也没有 A，但有一张 3 和几张方块。赢下这一局吧。
    .wrong = 对手有一张 3 和几张方块，这张能接上。
    .done = 对手接不上 8H，最后一名勇士倒下了。
twelve-lesson-advice = 留住 A，各门花色都留一些，就总有牌可接。另外，牌不会重洗，而是按放下去的顺序回来，所以能记多少记多少。

twelve-coach-kill = 待接牌的孪生牌能击杀勇士。如果一张牌的孪生牌还在对手出过的牌里，出它就是安全的。
twelve-coach-fall = 折损勇士的一方摸一手新牌，接着行动。如果有待接牌而新手牌又接不上，就会再倒下一名。
twelve-coach-lead = 在本桌，折损勇士的一方没有待接牌：可以出任何牌，但都不能击杀。
twelve-coach-ace = A 什么都能接，还能再行动一次，由你决定对手要接什么。往往值得留着。
twelve-coach-play = 每张牌都必须与对手的上一张同点数或同花色，或者是 A。
twelve-coach-regroup = 勇士倒下时，这一方的牌不洗，直接放到攻击牌堆底，之后按原来的顺序回来。
twelve-coach-mix = 在本桌，折损方的牌会先洗匀再放到牌堆底。你能知道哪些牌最后回来，但不知道顺序。
twelve-coach-recycle = 攻击牌堆摸空后，这一方出过的牌会翻过来，按原来的顺序再摸。

twelve-puzzle-best = 勇士所剩无几。出哪张牌最好？
