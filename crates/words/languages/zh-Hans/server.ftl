server-foreign-name = 此服务器不响应该域名；如果需要，请为它设置 --public-url
server-foreign-page = 不接受来自其他网站页面的请求
server-needs-code = 此服务器需要加入码；请通过 X-Join-Code 发送，或刷新页面
server-wrong-code = 加入码不正确
server-slow-body = 请求体传输太慢
server-not-a-socket = 此路由仅用于 WebSocket
server-bad-message = 消息必须是文本，最多 { $most } 字节
server-outcome-unknown = 连接已断开，不确定操作是否完成；请查看后重试
server-bad-age = Idempotency-Age 应是整数秒
server-bad-idempotency-key = Idempotency-Key 应是 32 至 256 个随机 ASCII 字符
server-database-silent = 数据库没有响应，请重试
server-try-again = 操作没有成功，请重试

server-too-often =
    一分钟内{ $what ->
        [requests] 的请求
        [tables] 新建的牌桌
        [names] 新取的名字
        [messages] 的消息
        [hints] 的提示
        [steps] 的实验室运算
        [codes] 输错加入码的次数
       *[jobs] 交给电脑的任务
    }太多；请等待 { $seconds } 秒
server-many-sockets = 一个客户端最多保持 { $most } 个连接
server-many-jobs = 一个客户端最多有 { $most } 个任务等待电脑处理

server-metrics-private = 只有服务器本机和 --metrics-from 指定的机器可以读取，且不能经过代理
server-own-machine = 只有服务器本机可以更改此项
server-real-time = 此服务器使用真实时间

server-bad-key = 密钥应是 key- 加上 32 至 256 个 ASCII 字符，不含空格
server-key-not-replaced = 无法更换为该密钥
server-name-taken = 这个名字或与它相似的名字已被使用，请换一个
server-full = 此服务器已满，共 { $most } 名玩家
server-no-player = 没有这名玩家

server-no-lobby = 此服务器没有大厅
server-engaged = 你还有一局大厅或比赛的对局，请先打完
server-lobby-full = 大厅已满，共 { $most } 个约战；请从中接受一个
server-offer-gone = 该约战刚被接受或撤回
server-own-offer = 这是你自己的约战
server-offer-rating = 该约战只面向等级分与发起者更接近的玩家
server-no-rematch = 有玩家已进入其他对局，现在无法再战

server-no-tournament = 没有这项比赛
server-tournament-unreadable = 无法读取这项比赛保存的记录
server-many-tournaments = 你已有 { $most } 项未结束的比赛；请先结束一项
server-not-organiser = 只有组织者可以这样做
server-many-records = 牌谱超过 { $most } 份；请用 ?round=1 逐轮获取
