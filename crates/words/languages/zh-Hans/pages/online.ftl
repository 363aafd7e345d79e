## A table's terms

online-days = { $count } 天
online-hours = { $count } 小时
online-standard-rules = 标准规则
online-no-clock = 不计时
online-clock-days = 每步 { $time }
online-clock = 每方 { $time }，每步加 { $increment } 秒

## An invitation

online-invited-by = { $hosts-commas } 邀请你来玩
online-your-name = 你的名字
online-take-seat = 入座
online-learn-first = 先学一下
online-just-watch = 只观战
online-seat-will-not-last = 此浏览器无法保存数据，关闭标签页后你的座位就会丢失。
online-link-cut = 链接不完整，请重新索取。
online-called-off = 此邀请已取消。
online-game-over = 这局已经结束。
online-full = 座位已满。
online-link-brings-seat = 此链接会把你的座位带到这台设备上。
online-play-here = 在这台设备上玩
online-playing-as = 你正以 { $name } 的身份对局
online-seat-kept = 此浏览器保留原有的座位，链接未被使用。
online-go-to-table = 前往牌桌
online-link-failed = 此链接无效
online-link-unknown = 牌桌已不存在，或链接输错了

## The waiting room

online-waiting-room = 等候室
online-waiting-for = 还差 { $count } 人
online-no-deal-yet = 所有人入座后才发牌。
online-waiting = 等待玩家加入。
online-show-invitation = 显示邀请
online-invite = 邀请朋友
online-invite-about = 发送此链接。座位坐满后即开局。
online-seat = 座位 { $number }
online-seat-open = 座位 { $number } 空缺
online-seat-own = { $name }（你）
online-seat-bot = 添加电脑
online-not-here = 还没到
online-leave-ask = 还没开局就离开？
online-leave = 离开
online-leave-arranged = 不计胜负，等级分不变。
online-leave-invited = 如果邀请是你发出的，链接会失效。不计胜负。

online-reopen-title = 重新开放座位
online-reopen-why = 链接发错了人，或朋友丢了座位？在走第一步之前，你可以重新开放座位。
online-reopen = 重新开放
online-reopen-label = 重新开放 { $name } 的座位
online-reopen-ask = 重新开放座位 { $number }？
online-reopen-about = { $name } 会失去座位，牌会重发，邀请链接重新生效。
online-reopen-yes = 重新开放

## Passing a link on

online-link = 链接
online-qr = 链接的二维码
online-copy = 复制
online-copy-failed = 请手动复制
online-share = 分享
online-private = 目前只有本机能访问你的 Cardfray。共享后，同一 Wi-Fi 下的设备都能访问。
online-share-network = 在局域网内共享
online-shared = 仅在你的局域网内有效。
online-stop-sharing = 停止共享
online-tunnelled = 隧道运行期间，在哪里都能访问。
online-stop-tunnel = 停用隧道
online-tunnel = 朋友不在身边？
online-tunnel-install = 安装 Cloudflare 免费的 { $program }，然后运行：
online-tunnel-paste = 让它保持运行，并粘贴它输出的地址：
online-tunnel-address = 隧道地址
online-tunnel-use = 使用

## Other devices

online-move-device = 转到其他设备
online-device-link = 在你的另一台设备上打开此链接。它只能用一次，{ $minutes } 分钟内有效，谁打开都能用你的座位对局。
online-link-expired = 链接已过期。
online-link-used = 链接已被使用。
online-new-link = 生成新链接
online-devices = 已通过链接添加 { $count } 台设备
online-sign-out = 退出其他设备
online-sign-out-ask = 退出其他设备？
online-sign-out-about = 之后只有此浏览器能使用你的座位，所有座位链接都会失效。
online-sign-out-yes = 全部退出
online-signed-out = 你的其他设备已退出。
online-watch-link = 观战链接
online-watch-about = 任何人都能用此链接观战，但只能看到公开的信息。
online-seat-lost = 你现在只是观战：此设备已被下线，或房主重新开放了这个座位。
online-seat-unsaved = 此浏览器无法保存数据。关闭标签页后你的座位就会丢失。

## Who is here

online-presence = 在场的人
online-state =
    { $state ->
        [bot] 电脑
        [bot-standing-in] 托管中
        [open] 空缺
        [away] 离线
       *[here] 在线
    }
online-program = 程序
online-won = { $count } 胜
online-watching = { $count } 人观战
online-replaced = 你的座位正由电脑托管。
online-return = 取消托管
online-not-seated = { $name } 还没有入座。
online-away = { $name } 已离线。
online-forfeit-in = { $time } 后对方判负。
online-claim-in = { $time } 后你可以要求判胜。
online-gone = { $name } 让大家久等了。
online-wait = 等待
online-stop-waiting = 不再等待
online-let-bot = 交给电脑托管
online-play-on = 不等了，继续
online-claim = 要求判胜
online-your-move = ● 轮到你了 · { $title }

## Chat

online-chat = 聊天
online-chat-unread = { $count } 条未读消息
online-chat-message = 消息
online-chat-prompt = 说点什么
online-chat-send = 发送
online-chat-mute = 屏蔽聊天
online-chat-off = 组织者已关闭聊天。
online-chat-author = { $name }：

## Requests that everyone must agree to. `online-asks.wish` names the request in each.

online-asks = { $name } 请求{ online-asks.wish }。
    .wish =
        { $wish ->
            [take_back] 悔牌
            [rematch] 再战
           *[same_deal] 重打这个牌局
        }
online-asked-and-left = { $name } 曾请求{ online-asks.wish }，但已离开牌桌。
online-you-asked = 你已请求{ online-asks.wish }。
online-you-agreed = { $name } 请求{ online-asks.wish }，你已同意。
online-declined = { $name } 拒绝了你{ online-asks.wish }的请求。
online-withdrew = { $name } 撤回了{ online-asks.wish }的请求。
online-request-ended = { online-asks.wish }的请求已被拒绝或撤回。
online-awaiting = 等待 { $names-commas }。
online-left-can-agree = { $names-commas } 已离开，但仍可在自己的对局列表中同意。
online-left-bots-play = { $names-commas } 已离开，将由电脑托管。
online-agree = 同意
online-decline = 拒绝
online-withdraw = 撤回
online-rematch-begun = 再战已经开始。
online-go-to-rematch = 前往
online-games-won = 胜局：{ $scores }
online-score = { $name } { $count }
