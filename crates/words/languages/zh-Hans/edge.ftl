edge-spent = 本站今天的免费额度已用完；所有计时均已暂停，好友对局将在 { $hours } 小时内恢复
edge-own-share-spent = 你所在的网络已用完今天在本站的份额；请换个网络，或 { $hours } 小时后再来
edge-unavailable = 牌桌没有响应，请重试
edge-in-the-browser = 这类耗时的工作，本站交由浏览器或 Cardfray 服务器完成
edge-too-large = 这里的请求体需要 Content-Length，且最多一百万字节
edge-many-sockets = 此客户端在这张牌桌上打开的连接太多
edge-export-key = 导出需要本站的 EXPORT_KEY，形式为 Authorization: Bearer KEY
