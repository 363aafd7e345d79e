record-line = 第 { $line } 行：{ $reason }
record-too-large = 牌谱超过了 4 MiB 的上限
record-long-line = 这一行超过了 4 KiB 的上限
record-not-text = 这一行不是 UTF-8 文本；请把文件保存为 UTF-8
record-control = 牌谱应是纯文本，但这一行含有控制字符 U+{ $code }
record-needs-chance = 这一行之后必须有一行“{ $heading }:”，否则牌谱需要“deal:”头信息

kind-header = 本游戏的头信息
record-no-game = 牌谱应以指明游戏的“game:”头信息开头
record-format = 此版本读取的是格式 { $own }，不是“{ $given }”
record-header-twice = 头信息 { $key } 写了两次
record-header-late = 头信息 { $key } 必须写在第一次洗牌或第一步之前
record-nearly-header = “{ $text }”不是头信息；你是想输入“{ $meant }”吗？
record-foreign-setting = “{ $text }”像是一项本游戏没有的设置；如果它是标题，请在前面加上 #
record-no-colon = “{ $text }”没有英文冒号，既不是头信息也不是着法{ did-you-mean }
record-name-control = 名字不能含有控制字符
record-name-unclosed = 名字缺少结尾的引号
