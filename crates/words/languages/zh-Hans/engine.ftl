did-you-mean =
    { $meant-is ->
        [none] {""}
       *[other] ；你是想输入“{ $meant }”吗？
    }

# A kind that begins with Latin letters has `.mid`, with a space before them.
unknown = “{ $word }”不是{ $kind-mid }（可选：{ $known-commas }）{ did-you-mean }
kind-move = 本游戏的着法
kind-bot = 有效的电脑名称
kind-game = 有效的游戏
kind-preset = 有效的预设
kind-house-rule = 《{ $game }》的自定规则
kind-rule-value = 规则 { $key } 的有效值

line-ends = 这一行还缺少{ $wanted }
bad-number = { $wanted }必须是 { $low } 至 { $high } 的整数，不能是“{ $word }”
wanted-card = 一张牌
wanted-seat = 座位
wanted-seat-number = 座位号
wanted-pile = 牌堆名称
wanted-angle = 角度
wanted-budget = 困难电脑的计算量
wanted-level = 等级
wanted-keyword = “{ $keyword }”
bot-no-such-level =
    { $levels ->
        [0] 《{ $game }》没有等级：请指定 easy、medium 或 hard
       *[other] 《{ $game }》的等级是 level:1 至 level:{ $levels }
    }
wrong-keyword = “{ $word }”的位置应该是“{ $keyword }”
word-left-over = 这里不该有“{ $word }”{ did-you-mean }
not-a-card =
    { $meant-is ->
        [none] “{ $word }”不是一张牌；请先写点数，再写花色 C（梅花）、D（方块）、H（红桃）或 S（黑桃）
       *[other] “{ $word }”不是一张牌；你是想输入 { $meant } 吗？
    }
more-than-a-deck = 张数比一副牌还多
card-named-twice = { $card } 写了两次
bad-line-start = 每行应以座位号、shuffle 或 lands 开头，不能是“{ $word }”{ did-you-mean }
nearly-resign = “{ $word }”不是着法；你是想输入“resign”吗？
missing-colon = 缺少英文冒号；你是想输入“{ $meant }”吗？
missing-seat = 着法应以座位号和英文冒号开头；你是想输入“{ $meant }”吗？
no-move-starts-with = 没有以“{ $text }”开头的合法着法
bad-deal = 牌局编号应是 0 至 { $most } 的整数

seat-numbered = 座位 { $number }
game-over = 对局已经结束
no-chance-here = 这里没有随机事件：接下来应由{ $awaited-commas } 行动
no-such-seat = 这局没有座位 { $number }
seat-is-out = 座位 { $number } 已经出局
out-of-turn = 现在该{ $awaited-commas } 行动，而不是座位 { $number }
chance-comes-first = 必须先有一行“{ $heading }:”
place-late = “place”行必须放在最前面，紧接头信息
bad-shuffle = 洗牌必须恰好列出该牌堆的 { $count } 张牌：{ $faults-semicolons }
shuffle-repeats = { $card } 出现次数过多
shuffle-adds = { $card } 不在这个牌堆中
shuffle-lacks = 缺少 { $cards-commas }

wrong-players = 《{ $game }》是 { $allowed }游戏，不能 { $players } 人玩
rule-given-twice = 自定规则 { $key } 写了两次
no-house-rules = 《{ $game }》没有自定规则

prompt-move = 请选择着法。
prompt-go-on = 接着“{ $draft }”继续。
offer-notation = { $text-capital }
why-not = { $reason }。
explain-by-chance = 走“{ $text }”之后，你的胜率约为 { $chance }。
final-standings = 对局结束：{ $standings-semicolons }。
final-standing = { name-you.seat }有 { $standing }
final-standing-out = { name-you.seat }已出局
