capture-the-commander-faults =
    .odds = 交锋胜算太低
    .memory = 忘了见过的牌
    .guard = 让主帅涉险
    .route = 进攻主帅绕了远路
    .stakes = 拿错了牌去冒险

commander-soldier =
    { $card-is ->
        [none] { $place }（未知）
       *[other] { $place }（{ $card }）
    }
    .mid =
        { $card-is ->
            [none] { $place-mid }（未知）
           *[other] { $place-mid }（{ $card }）
        }
commander-duel =
    .pick = { $ours }有 { $chance } 的概率胜过对手可能选的牌
    .wins = { $ours }必胜{ $foe-mid }
    .loses = { $ours }必定输给{ $foe-mid }
    .ties = { $ours }必定与{ $foe-mid }平点
    .odds = { $ours }有 { $chance } 的概率胜过{ $foe-mid }

commander-why = { $duel }。
commander-why-prize =
    .game = 赢了就拿下整局。
    .rival = 赢了就能让这名对手出局。
    .opens = 赢了就能攻击到对方主帅。
    .step = 赢了之后，再吃 { $count } 张牌就能擒获对方主帅。
commander-why-price =
    .out = 它有 { $risk } 的概率落败，那样你就出局了。
    .opens = 它有 { $risk } 的概率落败，那样你的主帅就会暴露。

commander-fault-open = 有主帅已经暴露，你却放过了它：{ $other }。
commander-fault-risked = 你这一步押上了主帅，有 { $risk } 的概率落败出局。如果不动主帅，{ $other }。
commander-fault-exposes =
    { $count ->
        [1] { $ours }有 { $risk } 的概率落败，那样你的主帅就会暴露。
       *[other] { $ours }有 { $risk } 的概率落败，那样对手再吃 { $count } 张牌就能擒获你的主帅。
    }
commander-fault-forgotten = 这两张牌你都见过：{ $yours }。换个打法，{ $other }。
commander-fault-odds = { $yours }；相比之下，{ $other }。
commander-fault-risk = 你选的交锋中，{ $ours }有 { $risk } 的概率落败。换成更好的一步，{ $instead }的风险是 { $less }。
commander-fault-threat =
    你这一步任由{ $foe-mid }来攻击你，而它能胜过 { $strength } 的未知牌。{ $unlikely ->
        [yes] 即使胜算不大，也值得一试：{ $other }。
       *[no] 该去吃掉它：{ $other }。
    }
commander-fault-prize = { $other }。这是个机会，能除掉一张比你的目标更危险的牌：它能胜过 { $strength } 的未知牌。
commander-fault-gaps =
    失去{ $ours-mid }会暴露 { commander-slots }，失去{ $instead-mid }{ $fewer-count ->
        [0] 则不会暴露任何牌。
       *[other] 则只会暴露 { $fewer-commas } 号位。
    }
commander-fault-breach =
    吃掉{ $foe-mid }就能攻击到 { commander-slots }。你选的交锋即使赢了，{ $fewer-count ->
        [0] 也打不开缺口。
       *[other] 也只能露出 { $fewer-commas } 号位。
    }
commander-fault-path =
    { $count ->
        [1] 吃掉{ $foe-mid }就能攻击到对方主帅。你的目标即使被吃掉，也还要再吃 { $more } 张牌才能擒获主帅。
       *[other] 吃掉{ $foe-mid }后，再吃 { $count } 张牌就能擒获对方主帅。你的目标即使被吃掉，也还差 { $more } 张。
    }
commander-fault-frees = 你选的交锋赢了，会让{ $foe-mid }失去遮挡、可以出击，而它能胜过 { $strength } 的未知牌。
commander-fault-unblocks = 该用{ $instead-mid }攻击：即使输了，也能放出{ $own-mid }，它能胜过 { $strength } 的未知牌。
commander-fault-stake = 你这一步拿{ $ours-mid }冒险，它有 { $risk } 的概率落败。更好的一步只需押上{ $instead-mid }，它的价值较低。
commander-fault-scout = { $ours }你已经知道了。试一张新牌，赢了就又多一张能用的牌：{ $other }。
commander-fault-weak = 吃掉{ $foe-mid }收益不大，它只能胜过 { $strength } 的未知牌。该争取更多：{ $other }。
commander-fault-leader = 该攻击更强的对手：{ $foe }所在的金字塔有 { card-count }，你的目标所在的只有 { $fewer } 张。
