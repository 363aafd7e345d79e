api-internal = Cardfray 内部出错了
api-too-busy = 同时处理的事情太多，请重试
api-needs-server = 此功能需要 Cardfray 服务器
api-no-route = 没有这个路由；服务器的路由列在 /api/openapi.json
api-wrong-method = 此路由使用另一种请求方法
api-too-large = 请求体超过了 { $most } 字节的上限
api-bad-json = JSON 有误：{ $fault }
api-bad-query = 查询参数有误：{ $fault }
api-long-qr = 这里的二维码最多容纳 400 字节
api-not-utf-8 = JSON 不是 UTF-8 编码

api-bad-authorization = 请以 Authorization: Bearer TOKEN 的形式发送令牌
api-needs-key = 需要玩家的密钥，形式为 Authorization: Bearer KEY
api-unknown-key = 该密钥不属于任何玩家，可能已被更换
api-key-replaced = 该密钥已被更换
api-rated-needs-key = 计分牌桌需要玩家的密钥

api-no-table = 没有这张牌桌
api-table-unreadable = 无法读取这张牌桌保存的着法
api-taken-back = 有一步被撤回了
api-table-replaced = 刚有另一张牌桌取代了它

api-many-topics = 一个连接最多订阅 { $most } 个主题
api-bad-command = 消息的 type 应是 follow 或 unfollow
api-topic-takes-none = 此主题不接收消息
