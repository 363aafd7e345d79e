setup-title = 摆局面
setup-not-opened = 无法打开这个局面
setup-terms = 人数与规则
setup-own-seat = 你的座位
    .about = 你从这个座位看牌桌，也从这里出牌。
setup-clear = 清空
setup-back = 返回对局
setup-look = 看牌桌
setup-no-picture = 局面合理后，这里会显示牌桌。

setup-seat =
    { $own ->
        [yes] 玩家 { $number }（你）
       *[other] 玩家 { $number }
    }
setup-shared = 对局
setup-rare = 更多
setup-field = 玩家 { $number }：{ $label }
    .named = { $name }：{ $label }
setup-add = 添加牌。{ $field }
setup-less = 减一。{ $field }
setup-more = 加一。{ $field }
setup-card = { $facts-commas }
setup-slot = { $number } 号位：{ $name }
setup-empty = 空
setup-unknown = 背面朝上

setup-picker = 可选的牌
setup-used = { $name }，已摆放。{ $field }
setup-remove = 移除
setup-next = 下一个
setup-done = 完成

setup-analyse = 分析
setup-play = 开打
    .title = 从这个局面开打
    .about = 这局会记为使用了辅助，且不计分。
setup-share = 分享
setup-link-analysis = 用于分析
    .about = 在分析台打开这个局面。
setup-link-play = 用于对局
    .about = 从这个局面开始对局，坐你的座位。
setup-save = 保存
    .title = 保存这个局面
setup-name = 名称
    .about = 会覆盖同名的局面。
    .usual = 局面 { $number }
setup-download = 下载 .fray
setup-kept = 局面已保存在此设备上。
    .briefly = 此浏览器只能把局面保留到关闭标签页为止。
setup-saved = 已保存
    .title = 已保存的局面
    .none = 此设备上没有保存这个游戏的局面。
setup-delete = 删除“{ $name }”
