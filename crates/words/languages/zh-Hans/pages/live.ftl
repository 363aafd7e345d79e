live-sidebar = 本局信息
live-menu = 日志及更多
live-part-failed = 页面部分内容出错，但你可以继续玩。
live-not-opened = 无法打开这张牌桌
live-closed = 这张牌桌已关闭
live-log = 日志
live-usual-value = （标准：{ $value }）

live-stops = 何时询问我
    .about = 无关紧要时，系统会替你让过。
    .always = 每次可以行动时
    .end-step = 对手回合结束时
    .fights = 每次战斗和每个咒语时
live-resign = 认输
    .question = 认输？
    .warning = 你会输掉这一局。
live-out = 你已出局。
    .skip = 直接看结果
    .finishing = 电脑正在打完这一局…

live-undo = 撤销
live-hint = 提示
live-hint-cost =
    { $kind ->
        [stage] 用了提示，获胜只得一颗星。
       *[daily] 用了提示，今天的成绩会标为“使用辅助”。
    }
    .yes = 显示提示
live-thinking = 思考中…
live-no-hint = 这次没有提示。{ $reason }
live-tutor = 导师
    .about = 在严重失误前提醒你。本局会记为使用了辅助。
live-memory-empty = 还没有要记的牌。
live-memory-hidden-pile = 这个牌堆不能翻看。“设置”中的“记牌器”会列出你见过的牌。
live-memory-on = 你见过的牌现在会一直带着标记。
live-memory-off = 标记已关闭，记牌就靠你自己了。

advice-chance = 胜率 { $chance }
    .lost = 败局已定
advice-options = 最佳着法
    .about = 每步都标有走完后的胜率，按你所知的信息评估。
advice-cost = 你的胜率会从 { $from } 降到 { $to }。
advice-better = 更好：{ $move }
advice-tutor = 再想想？
    .looking = 导师正在看你这一步…
    .move = 你的着法：{ $move }
    .back = 收回
    .better = 看更好的着法
    .play = 就这样走
advice-lost = 这个牌局已经赢不了了。
    .back = 退回 { $count } 步
    .play-on = 继续打

live-pass = 交给 { $name }
    .label = 把设备交给 { $name }
    .take = 我是 { $name }
    .others = 其他人请回避。
    .undo = 撤销我这一步

live-result = 结果
live-called-off = 已取消
live-game-over = 对局结束
live-others-draw = 其他人打和
live-draw = 和局
live-you-win = 你赢了！
live-wins = { $name } 获胜
live-play-again = 再来一局
