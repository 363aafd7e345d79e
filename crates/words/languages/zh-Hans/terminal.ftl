## The table

terminal-you = 你
terminal-seat =
    { $own ->
        [yes] （座位 { $number }，你）
       *[no] （座位 { $number }）
    }
terminal-out = 已出局
terminal-zone =
    { $role ->
        [hand] 手牌
        [deck] 牌库
        [discard] 弃牌堆
        [pyramid] 金字塔
        [creatures] 生物
        [gems] 宝石
        [graveyard] 坟墓场
        [floor] 靶牌
        [men] 勇士
        [attack] 攻击牌堆
        [combat] 战斗牌堆
       *[other] { $label }
    }
terminal-no-cards = 无
terminal-more-cards = 另有 { $count } 张
terminal-notes = { $notes-commas }
terminal-marked-run =
    { $count ->
        [1] ← { $marks-commas }
       *[other] ← { $count } 张{ $marks-commas }
    }
terminal-marked-cards = { $mark }：{ $names-spaced }
terminal-glossary = { $names-commas }：{ $about }
terminal-a-card = 一张牌
terminal-gone-card = 一张已离场的牌
terminal-owned-card = { $owner } 的 { $card }
terminal-start = 开局
terminal-moment = 第 { $number } 步，共 { $total } 步
terminal-progress =
    { $done }/{ $total } { $unit ->
        [games] 局
        [deals] 个牌局
       *[moves] 步
    }，还需 { $left }

## Starting

terminal-title = { $game }，由 { $designer } 设计
terminal-deal = 牌局 { $number }
terminal-welcome = 第一次玩？输入“rules”查看规则摘要，输入“help”查看其他命令。
terminal-finding-deal = 正在寻找可赢的牌局
terminal-record-has-setup = 牌谱自带玩家、规则和牌局，请去掉 --players、--preset、--rule、--deal 和 --winnable
terminal-too-few-seats = 指定的真人和电脑需要 { $wanted } 个座位，而这局只有 { $players } 个
terminal-real-time-alone = 实时对局中所有人同时行动，这个键盘只能一个人用
terminal-no-entropy = 系统无法提供随机数：{ $cause }
terminal-no-ctrl-c = 无法监听 Ctrl-C

## A turn

terminal-goal = 目标：{ $goal }
terminal-choice = { $label }。
terminal-how-to-answer =
    { $begun ->
        [yes] 输入编号或着法，或：back、hint、undo、help、quit。
       *[no] 输入编号或着法，或：hint、undo、help、quit。
    }
terminal-hand-over = 请把键盘交给 { $name }。
terminal-hand-over-ready = 确认没有别人在看，再按回车。
terminal-remember = 记住这些，然后按回车。
terminal-resign-warning = 认输后你就出局了。
terminal-confirm = 仍要这样做吗？(y/n)
terminal-answers =
    .yes = {"y yes 是 好 要"}
    .no = {"n no 否 不 不要"}
terminal-not-played = 这一步没有走。
terminal-race = 不分回合，越快越好。直接按回车即选第 1 项。
terminal-race-start = 按回车开始计时。

## Refusing what is typed

terminal-refusal =
    { $closed ->
        [yes] { $reason }
       *[no] { $reason }。
    }
terminal-slip = { $reason }{ did-you-mean }
terminal-no-such-choice = 选项的编号是 1 至 { $count }
terminal-card-unused = 这里没有用到 { $card } 的选项
terminal-card-ambiguous = 有多个选项用到 { $card }，请输入其中一个的编号
terminal-race-whole = 请输入完整的着法
terminal-stops-unknown = 询问时机可以是 usual、end-step 或 always
terminal-not-text = 有一行输入不是 UTF-8，已略去。

## What each command does

terminal-help-moves = 可以输入选项的编号、列出的着法，或只输入一张牌。按 Tab 补全着法；以 … 结尾的选项还有后续。输入“resign”认输。
terminal-help-hint = 建议一步，并说明理由
terminal-help-undo = 撤销你的上一步
terminal-help-back = 取消未完成着法的最后一次选择
terminal-help-look = 重新显示牌桌
terminal-help-cards = 说明桌上每张牌的作用
terminal-help-log = 列出至今发生的一切
terminal-help-memory = 列出你见过但现在看不到的牌
terminal-help-rules = 显示规则摘要；“rules all”显示全文
terminal-help-stops = 选择何时询问你是否让过：“stops usual”、“stops end-step”或“stops always”
terminal-help-save = 立即保存；“save FILE”表示今后都保存到该文件
terminal-help-overwrite = “overwrite FILE”保存到该文件，即使其中已有其他内容
terminal-help-quit = 保存并退出，与 Ctrl-C 相同
terminal-help-help = 显示本列表

## The answers to commands

terminal-hint =
    { $choice-is ->
        [none] 提示：{ $text }
       *[other] 提示：{ $text }（第 { $choice } 项）
    }
terminal-undone = 已撤销你的上一步。
terminal-stops-set = 今后的询问时机：{ $stops }。
terminal-memory-zone = { $zone }：{ $cards-semicolons }。
terminal-memory-card = { $name }是 { $card }
terminal-memory-empty = 没有你见过但现在看不到的牌。

## Saving

terminal-saved-as = 已保存为 { $file }
terminal-saved = 对局已保存。要继续，请运行：
terminal-saved-over = 对局已保存。要复盘，请运行：
terminal-unsaved = 对局未能保存。以下是牌谱，可复制到 .fray 文件中：
terminal-save-failed = { $reason }。对局继续
terminal-autosave-failed = { $reason }。输入“save FILE”可把对局保存到别处
terminal-save-exists = { $file } 已存在；可以继续那一局、换一个文件名，或加上 --overwrite
terminal-save-taken = { $file } 已存在；请换一个名字，或输入“overwrite { $file }”
terminal-save-foreign = { $file } 已被其他程序写入

## After the game

terminal-end-rounds =
    { $par-is ->
        [none] 共用 { $rounds } 轮。电脑没有找到赢法，所以这个牌局没有标准轮数。
       *[other] 共用 { $rounds } 轮，标准轮数为 { $par }。
    }
terminal-end-stars =
    { $helped ->
        [yes] 使用辅助获胜，只得三颗星中的一颗。
       *[no] 获得 { $stars } 颗星，满星为 3 颗。
    }
terminal-end-review = 查看每一步的胜率，以及损失最大的几步
terminal-end-solve = 这局本来能赢吗？
terminal-end-undo = 撤销你的上一步，继续玩
terminal-end-quit = 退出；按回车也可以
terminal-end-unknown = 对局已经结束，请输入上面的命令之一
terminal-step = 按回车逐步查看赢法，或输入“stop”。
