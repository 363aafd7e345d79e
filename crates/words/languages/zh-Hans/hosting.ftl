host-no-data-folder = 当前用户没有数据目录；请用 --database 指定文件
host-bad-address = 请给出地址和端口，如 0.0.0.0:2273
host-bad-url = 请给出不带路径的 http 或 https 地址，如 https://cards.example
host-bad-network = 请给出地址或网段，如 127.0.0.1 或 10.0.0.0/8
host-bad-code = 请给出至少 { $least } 个 ASCII 字符
host-bad-tunnel = 请给出隧道输出的地址，如 https://cards.example
host-no-network = 本机没有连接任何网络
host-cannot-listen = 无法监听 { $address }

host-no-player = 没有玩家使用该 ID 或名字
host-changed = 它刚被别人改动过，请重试
host-not-told = 操作已完成，但未能通知服务器；请重启服务器
host-no-answer = 操作已完成，但服务器没有响应；请重启服务器

host-database-in-use = 另一个 Cardfray 正在使用数据库 { $path }
host-no-database = { $path } 处没有数据库
host-database-unusable = 无法使用数据库 { $location }
host-database-refused = 无法使用数据库 { $location }：{ $cause }。数据库未作任何改动。
host-database-unreadable = 无法读取数据库 { $path }：{ $cause }
host-folder-unwritable = 无法使用数据库 { $path }：所在文件夹不可写
host-cannot-lock = 无法锁定数据库
host-newer = 它由更新版本的 Cardfray 写入，请升级后再打开
host-not-a-file = 它不是文件
host-unwritable = 它不可写
host-cannot-make = 无法创建
host-cannot-open = 无法打开
host-damaged = 它已损坏，或者不是数据库
host-foreign = 它属于其他程序
host-silent = 它没有响应
host-connection-refused =
    { $with_tls-is ->
        [none] { $first }
       *[other] { $first }；使用 TLS 时：{ $with_tls }
    }
host-bad-database-url = 无法解析数据库的 URL
host-settings-not-url = 这看起来是 PostgreSQL 的设置；请写成 URL，如 postgres://USER@HOST/DATABASE；如果是文件路径，请以 ./ 开头
host-bad-location = 数据库必须是文件路径或 postgres:// URL
host-bad-setting = 不支持 URL 中 ? 之后的第 { $place } 项设置{ did-you-mean }
host-bad-ssl-mode = PGSSLMODE 指定的不是 PostgreSQL 支持的模式

host-use-pg-dump = 请用 pg_dump 备份 PostgreSQL
host-exists = { $path } 已存在；请指定新文件
host-bad-path = 备份路径必须是有效的 Unicode
host-cannot-write = 无法写入 { $path }：{ $cause }
host-copy-sqlite = 要复制的数据库必须是 SQLite 文件
host-copy-in-use = 有服务器正在使用该数据库；请先停止它，以免遗漏着法
host-copy-diverged = { $table } 在两个数据库中都有新的着法
host-import-key = 这不是该地址的 EXPORT_KEY，或该地址没有设置它
host-import-failed = 无法获取牌桌：{ $cause }
host-import-unreadable = 无法读取 { $table } 保存的着法；它可能来自更新版本的 Cardfray
host-copy-disagrees = 两个数据库的 { $table } 不一致
