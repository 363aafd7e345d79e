days-only = 只有按天计时的对局才有预设指令和通知
days-kind-order = 这里可用的预设指令
days-not-a-push-service = 该地址不属于浏览器自带的推送服务
days-bad-push-keys = 订阅需要浏览器给出的 p256dh 和 auth 两个密钥

days-notice-start = 你与 { $others-commas } 的对局可以开始了。
days-notice-move = 与 { $others-commas } 的对局轮到你了。
days-notice-reminder = 与 { $others-commas } 的对局，你还有 { $hours } 小时可以行动。
days-notice-take-back = 与 { $others-commas } 的对局有悔牌请求等你答复。
days-notice-rematch = 与 { $others-commas } 的再战请求等你答复。
days-notice-won = 你赢了与 { $others-commas } 的对局。
days-notice-over = 你与 { $others-commas } 的对局结束了。
