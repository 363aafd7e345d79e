desk-who-plays = 谁来参赛？
desk-names = 名单
desk-names-prompt = 每行输入一个名字，或从名单、表格中粘贴。
desk-open-file = 打开文件
desk-read-as = 名单的读法
desk-name-count = { $count } 个名字
desk-enter-names =
    { $count ->
        [0] 录入名字
       *[other] 录入 { $count } 个名字
    }
desk-latecomers = 添加迟到者
desk-latecomers-about = 从下一轮起参赛。
desk-edit = 修改 { $name } 的报名信息
desk-has-left = 已离场
desk-is-back = 已返回
desk-remove-about = 此人不再参与编排，也没有名次。

desk-table = 第 { $board } 桌
desk-place =
    { $place ->
        [1] 第 1
        [2] 第 2
        [3] 第 3
       *[other] 第 { $place }
    }
desk-help =
    { $seats ->
        [1] 点每位获胜者的名字。
        [2] 点每桌的胜者。
       *[other] 从胜者起，按名次依次点名字。
    }
desk-help-done = 这些牌桌已结束。
desk-tie = 打平
desk-change = 修改
desk-save = 保存
desk-places-about = 打平的人名次并列。
desk-undo = 撤销
desk-undo-ask = 撤销上一条成绩？
desk-undo-about = 第 { $round } 轮会重新开启，之后第 { $next } 轮会重新编排。要保留第 { $next } 轮的编排，请选择第 { $round } 轮，在那里修改成绩。
desk-undo-yes = 撤销
desk-undone = 已撤销第 { $round } 轮第 { $board } 桌的上一次录入。

desk-slips = 打印成绩单
desk-print = 打印
desk-no-slips = 还没有编排任何一轮。
desk-seat = 座位
desk-place-heading = 名次
desk-slip-about =
    { $games ->
        [1] 填写每个人的名次，胜者填 1，然后上交。
       *[other] 共打 { $games } 局，从座位 1 起轮流先手。填写每个人本场的名次，胜者填 1，然后上交。
    }
