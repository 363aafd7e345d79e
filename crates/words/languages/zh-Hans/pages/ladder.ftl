ladder-bot = 电脑
ladder-named = { $name }（电脑）
ladder-choice = { $name }（电脑，{ $rating }）
ladder-up-next = 下一位对手
ladder-next = 下一位：{ $name }
ladder-next-mark = 下一位
ladder-play-next = 挑战
ladder-beaten = 已战胜 { $count }/{ $levels }
ladder-top = 你战胜了最强的对手！
ladder-your-rating = 你的等级分
ladder-their-rating = 等级分
ladder-no-rating = 打完一局即可获得等级分。
ladder-record =
    { $drawn ->
        [0] { $won } 胜 · { $lost } 负
       *[other] { $won } 胜 · { $drawn } 和 · { $lost } 负
    }
ladder-about = 任选一位挑战。不用辅助赢一局就升级，输三局则降级。
ladder-unrated =
    { $why ->
        [help] 你使用了辅助或事先知道牌局，所以天梯等级分和下一位对手不变。
        [rules] 这局不是标准规则，所以天梯等级分不变。
        [daily] 每日对决不影响天梯等级分。
        [record] 这局不是新发的牌，所以天梯等级分不变。
       *[seats] 只有与天梯电脑单挑，才计天梯等级分。
    }
