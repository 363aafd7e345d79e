learn-offer = 第一次玩？
    .accept = 教程
    .decline = 不看教程了
learn-coach = 教练
    .welcome = 我是你的教练，遇到新情况时会为你讲解。不知道怎么打，就点“提示”。
    .next = 下一条
    .dismiss = 关闭教练

learn-follow = 请点实线框标出的地方。
learn-next = 下一步
learn-well-done = 做得好。
learn-new-position = 换一个局面。{ $step }
learn-chapters = 章节
learn-chapter = { $number }. { $title }
learn-step = 第 { $number }/{ $count } 步
learn-finished = 已完成
learn-show-me = 演示
learn-next-chapter = 下一章
learn-first-game = 开始你的第一局
    .now = 现在就打一局
    .skip = 跳过，直接开局
learn-not-opened = 无法打开此教程
learn-no-lesson = 这个游戏没有教程，可以查看规则页

learn-play = 开始玩
learn-print = 打印
