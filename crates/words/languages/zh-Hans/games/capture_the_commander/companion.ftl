commander-companion-attack = 点己方一个金色位置，再点要攻击的红色位置。
commander-companion-compare =
    { $low ->
        [yes] 翻开两张牌。A 最小。
       *[no] 翻开两张牌。A 最大。
    }
commander-companion-pick = 平点！各自暗选一个金色位置，再一起点。
commander-companion-higher = 我的大
commander-companion-tie = 平点
commander-companion-slot =
    { $commander ->
        [yes] 主帅
       *[no] { $slot } 号位
    }：{ $state ->
        [lit] 可以出击
        [target] 可被攻击
        [pick] 可以选
        [picked] 交锋中
        [gone] 已被吃掉
       *[dim] 不能选
    }
