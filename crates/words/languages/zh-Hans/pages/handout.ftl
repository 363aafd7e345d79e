handout-not-loaded = 加载失败，请检查网络后重试

first-game = 如何准备和游玩
first-game-part =
    .setup = 准备
    .round = 示例
    .start = 你的对局
first-game-place = { $part } · { $number }/{ $count }
first-game-skip = 跳过
first-game-back = 上一步
first-game-next = 下一步
first-game-done = 开始玩
first-game-again = 重试
first-game-house = 你们这桌有以下几处与标准规则不同。
    .title = 你们的自定规则

rulings-title = 能不能…？
rulings-field = 输入一两个关键词
rulings-none = 没有找到相关内容。换个词试试，或浏览下面的问题。
rulings-count = { $count } 条解答
rulings-answer =
    .yes = 是
    .no = 否
rulings-source =
    .rulebook = 规则书：
    .designer = 设计者：
    .ruling = 我们的裁定：
rulings-side =
    .near = 你
    .far = 对手
rulings-house = 你们这桌的一条自定规则改变了以下内容。{ $setting }。{ $about }
rulings-read = 查看规则原文
rulings-folds =
    .open = 全部展开
    .close = 全部收起

# Text is searched by pairs of characters, so `.ignored` and `.fillers` hold pairs and single characters.
# A phrase is taken out of the text where it is found, in the order below, so a longer one comes before its parts.
rulings-vocabulary =
    .endings = {""}
    .ignored = 可以 可不 不可 能不 不能 能否 可否 是否 是不 不是 要不 不要 会不 不会 有没 怎么 么办 么样 怎样 样才 才算 如何 什么 有什 么是 是什 为什 请问 允许 能够 应该 需要 如果 的话 这个 那个 一下 我们 我的 你的 我可 我能 我要 以用 能用 会怎 时怎 了怎 了吗 的吗 行吗 牌吗 牌可 的牌 时可 后可 吗 呢 吧 啊 的 了 我 你 他 她 是 能 会 要 有 在 用 和 或 把 被 时 后 都 也 还 就 算
    .fillers = 谁 哪 哪些 哪张 哪个 哪里 牌 张 个 游戏 对局 玩家 一张 一个 张牌 没有 不
    .synonyms =
        j, 杰克, 钩, 勾, jack
        q, 皇后, 王后, 皮蛋, 圈, queen
        k, 国王, 老k, king
        a, 尖儿, 尖, ace
        大小王, 王牌, 大王, 小王, 鬼牌, 小丑, 王, 鬼, joker
        人头牌, 花牌, 公仔牌
        2, 两, 二
        3, 三
        4, 四
        5, 五
        6, 六
        7, 七
        8, 八
        9, 九
        10, 十
        对手, 对方, 对面, 别人, 其他玩家
        先手, 先出, 先投, 先扔, 先走, 先开始, 谁开始, 先来, 谁先
        获胜, 胜利, 取胜, 赢家, 赢
        失败, 落败, 输家, 输
        查看, 翻看, 偷看, 看
        跳过, 让过, 能过, 可以过, 不出牌, 不出, 弃权, pass
        必须, 一定要, 强制
        用完, 摸完, 抓完, 抽完, 摸光, 抓空, 摸空, 没牌, 没有牌, 空了
        不一样, 不相同, 不同
        相同, 一样, 相等, 同样
        和局, 平局, 平手, 打平, 僵局
        点数, 数字, 数值, 几点
        重新洗牌, 洗牌, 重洗, 洗匀
        牌库, 牌堆, 牌组, 套牌
        摸牌, 抓牌, 抽牌, 补牌
        多张, 多个, 好几, 不止一
        自己, 己方, 自身
        效果, 作用, 能力, 用法, 什么用, 干什么, 干嘛
