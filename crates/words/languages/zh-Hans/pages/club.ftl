## Shared by the pages

club-removed-player = 已移除的玩家
club-versus = { $one } 对 { $other }
club-previous = 上一页
club-next = 下一页
club-page = 第 { $page }/{ $pages } 页
club-title = 俱乐部
club-join = 加入
club-game = 游戏
club-rated = 计分
club-not-rated = 不计分
club-name = 名字
club-rank = #
club-result =
    { $result ->
        [won] 胜
        [lost] 负
        [drawn] 和
        [placed] 第 { $place } 名
       *[off] 已取消
    }

## The first page

club-leaderboards = 排行榜
club-welcome = 取个名字，就能找对手、参加比赛、获得等级分。不需要邮箱，也不需要密码。
club-name-removed = 管理员移除了你的名字，请另取一个。
club-you-are = 你是 { $name }。
club-name-and-key = 名字与密钥
club-tournaments = 比赛
club-no-tournaments = 发一个链接，大家用手机就能加入。
club-tournament-stage =
    { $stage ->
        [over] 已结束
        [started] 进行中
       *[open] 报名中
    }
club-open-tournament = 打开
club-failed = 无法显示俱乐部

## A player's name and data

club-account = 你的名字与密钥
club-rename = 改名
club-adopt = 关联此浏览器之前的 { $count } 局
club-adopted = 这些对局已关联到你的密钥。
club-carry-key = 保存密钥，或转到其他设备
club-replace-key = 更换密钥
club-replace-key-ask = 更换密钥？
club-replace-key-about = 你的其他设备会退出登录，旧链接也会失效。
club-replace-key-yes = 更换
club-replace-key-done = 密钥已更换。
club-export = 导出我的数据
club-sign-out = 退出登录
club-sign-out-ask = 退出登录？
club-loses-key = 如果没有保存密钥链接，就只有管理员才能帮你找回这个身份。
club-remove-name = 移除我的名字
club-remove-name-ask = 移除你的名字？
club-remove-name-about = 它会从所有牌桌、比赛和排行榜中消失，你的密钥也会失效。此操作无法撤销。
club-remove-name-yes = 移除

## Muting and blocking

club-mutes = 屏蔽与拉黑
club-mute = 屏蔽或拉黑
club-mute-one = 屏蔽或拉黑 { $name }
club-mutes-about = 屏蔽或拉黑后，你不会看到对方的聊天消息。拉黑还会让你们无法接受彼此在大厅的约战。对方不会收到通知。
club-mutes-empty = 你还没有屏蔽任何人。可以在约战、牌桌聊天或玩家页面中操作。
club-mute-none = 未屏蔽
club-mute-muted = 已屏蔽
club-mute-blocked = 已拉黑

## The key

club-change-player-ask = 在这里以 { $name } 的身份登录？
club-change-player-about = 此浏览器存有另一名玩家的密钥。{ club-loses-key }
club-change-player = 切换玩家
club-link-replaced = 该链接的密钥已被更换。
club-key-file = 你的 Cardfray 密钥。打开此链接，或把它粘贴到“{ club-come-back }”中：
club-key = 你的密钥
club-key-about = 请妥善保管此链接，或在你的其他设备上打开它。在你更换密钥之前，任何拿到它的人都能以你的身份对局。
club-key-save-file = 保存为文件
club-key-reminder = 这里没有密码，请保存好你的密钥链接。
club-key-save = 保存密钥
club-come-back = 我以前在这里玩过
club-come-back-title = 使用你的密钥
club-come-back-about = 粘贴你保存的链接，地址是旧的也没关系。如果没有，可以请管理员为你重新生成。
club-key-link = 你的密钥链接
club-key-use = 使用
club-not-a-key = 这不是密钥链接
club-key-unknown = 该密钥已被更换，或属于另一台服务器

## The join code

club-gate = 仅限成员
club-gate-about = 请向此服务器的管理员索取加入码，只需输入一次。
club-gate-code = 加入码
club-gate-enter = 进入

## Leaderboards

club-leaderboard = 排行榜
club-rating = 等级分
club-games = 局数
club-rating-fixed = 固定
club-leaderboard-about = 带 ? 的是暂定等级分，打满十局后才参与排名。只列出最近 90 天内有对局的玩家。
club-leaderboard-empty = 还没有人获得等级分。
club-leaderboard-failed = 无法显示此排行榜

## A player's page

club-graph = { $count } 局中从 { $first } 变为 { $last }
club-rated-games = { $count } 局计分对局
club-rated-games-few = { club-rated-games }，仍为暂定
club-result-against = { club-result }，对手 { $others }
club-corrected = 已由组织者更正
club-replay = 回放
club-no-games = 还没有。开局时打开“计分”，与电脑的对局也算。
club-a-program = 程序
club-player-failed = 无法显示此玩家

## At a table

club-your-rating =
    { $corrected ->
        [yes] 你的等级分：{ $rating }（{ $change }）。更正成绩不影响等级分。
       *[no] 你的等级分：{ $rating }（{ $change }）
    }
club-back = 返回俱乐部
