entry-name-blank = 名字里要有看得见的字符
entry-name-reserved = 这个名字在这里另有含义，请换一个

## Offers and rated games

entry-solitaire = 单人游戏没有对手；可以在比赛中同场竞速
entry-matching-two = 只有两人对局才按等级分匹配
entry-rated-clock = 计分对局的用时至少为 { $least } 秒
entry-rated-seats = 计分牌桌只能有一名真人，其余座位都是电脑
entry-rated-deal = 计分牌桌不能指定牌局
entry-rated-rules = 人机对局或单人对局只有采用标准规则或原版规则才能计分
entry-rated-budgets = 计分牌桌的电脑须使用默认计算量，天梯电脑只在标准规则的两人对局中计分

## Tournaments

kind-format = 有效的赛制
entry-over = 这项比赛已经结束
entry-removed = 组织者已将你移出这项比赛
entry-too-late = 循环赛已经开始，赛程中无法再加人
entry-full = 这项比赛已满，共 { $most } 名选手
organise-budgets = 比赛中的电脑须使用默认计算量
organise-many-bots = 一项比赛最多有 { $most } 个电脑
organise-not-entered = 该玩家没有报名
organise-too-few = 需要 { $count } 名选手才能开始
organise-no-table = 这项比赛没有这张牌桌
organise-bad-points = 请给每个座位 1、0.5 或 0 分，总和不超过 1
organise-bad-places =
    { $seats ->
        [1] 请给出一个名次：1 表示赢，2 表示输
       *[other] 请给 { $seats } 个座位各一个 1 至 { $seats } 的名次，且要有第一名
    }
organise-seats = 循环赛每桌两人；每桌人数更多时，请用瑞士制编排
organise-games = 一场对抗有 1 至 { $most } 局
organise-cut = 晋级人数为 2 至 { $most } 人
organise-cut-knockout = 晋级淘汰赛只能接在瑞士制或循环赛之后
organise-race = 竞速赛没有多局对抗，也没有淘汰赛
organise-needs-winner = 淘汰赛的每场对抗都要有一名胜者；打平就加赛
organise-winner-gone-on = 淘汰赛已继续进行，这场对抗的胜者不能再改
organise-apart-same = 请选两个不同的人
organise-apart-fixed = 循环赛以及已抽签的淘汰赛，对阵都是固定的
organise-apart-many = 一项比赛最多设置 { $most } 对回避
organise-no-successor = 俱乐部里没有人叫这个名字；对方须先加入
organise-busy-successor = 该玩家已有 { $most } 项未结束的比赛
organise-one-entry = bot、name 和 names 只能提供一个
organise-one-result = points 和 places 请二选一
entry-bracket-drawn = 淘汰赛已经抽签，无法再加人
organise-rounds = 一项比赛有 1 至 { $most } 轮
organise-break = 休息时间最长 { $most } 秒
organise-title = 名称只能有一行，最多 { $most } 个字符

## Real cards

entry-real-cards = 这项比赛使用实体牌，由组织者按名字录入所有选手
organise-not-real = 只有实体牌比赛才录入名字和成绩
organise-real-deal = 实体牌无法让每桌使用相同的牌局
organise-name-taken = { $name } 已经录入；如果是另一个人，请在名字后加以区分
organise-no-board = 该轮没有这一桌
organise-bye-result = 轮空不用录入成绩
organise-nothing-to-undo = 没有可撤销的成绩

## A list of names

list-too-long = 一份名单最多 { $most } 个名字；更长的请分批录入
list-not-text = 该文件不是 UTF-8 文本；请复制名字后粘贴，或把表格另存为 CSV UTF-8
list-left-out = “{ $text }”不是名字，已略去。
list-other-columns = 其他列已略去，如“{ $text }”。
list-turned = 姓已移到后面：“{ $text }”记作 { $name }。
list-maybe-heading = “{ $text }”是人名吗？如果是表头，请删除。
list-maybe-several = “{ $text }”是不止一个人吗？如果是，请每行写一个名字。
list-which-reading = “{ $text }”有多种读法，请选择名字正确的那一种。
list-no-name = “{ $text }”中没有找到名字。
list-no-letters = “{ $row }”中的“{ $text }”不含文字，已略去。
list-bad-name = “{ $text }”已略去：{ $reason }。
list-twice = { $name } 在名单中出现了两次，只算一人。如果是两个人，请在名字后加以区分。
list-entered = { $name } 已经录入。如果是另一个人，请在名字后加以区分。

block-self = 不能屏蔽或拉黑自己
block-many = 最多只能屏蔽或拉黑 { $most } 名玩家
