capture-the-commander-faults =
    .odds = Бої з малими шансами
    .memory = Забуті карти
    .guard = Ризик для командира
    .route = Довгий шлях до командира
    .stakes = Ризик не тими картами

commander-soldier =
    { $place } ({ $card-is ->
        [none] карта невідома
       *[other] { $card }
    })
    .genitive = { $place-genitive } ({ commander-soldier.face })
    .accusative = { $place-accusative } ({ commander-soldier.face })
    .face =
        { $card-is ->
            [none] карта невідома
           *[other] { $card }
        }
commander-duel =
    .pick = { $ours } б’є можливий вибір суперника з імовірністю { $chance }
    .wins = { $ours } точно б’є { $foe-accusative }
    .loses = { $ours } точно програє проти { $foe-genitive }
    .ties = { $ours } і { $foe } точно зіграють унічию
    .odds = { $ours } б’є { $foe-accusative } з імовірністю { $chance }

commander-why = { $duel-capital }.
commander-why-prize =
    .game = Перемога в бою виграє партію.
    .rival = Перемога вибиває цього суперника.
    .opens = Перемога ставить цього командира під удар.
    .step =
        Після перемоги до цього командира — { $count } { $count ->
            [one] захоплення
            [few] захоплення
           *[other] захоплень
        }.
commander-why-price =
    .out = З імовірністю { $risk } ви програєте бій і вибудете.
    .opens = З імовірністю { $risk } ви програєте бій, і ваш командир опиниться під ударом.

commander-fault-open = Чужий командир під ударом, а ваш хід його оминає: { $other }.
commander-fault-risked = Ви ризикуєте командиром: з імовірністю { $risk } він програє, і ви вибудете. А якщо його приберегти, { $other }.
commander-fault-exposes =
    { $ours-capital } програє з імовірністю { $risk }, і тоді { $count ->
        [1] ваш командир опиниться під ударом
        [one] до вашого командира буде лише { $count } захоплення
        [few] до вашого командира буде лише { $count } захоплення
       *[other] до вашого командира буде лише { $count } захоплень
    }.
commander-fault-forgotten = Ви бачили обидві карти: { $yours }. Натомість { $other }.
commander-fault-odds = { $yours-capital }, тоді як { $other }.
commander-fault-risk = { $ours-capital } програє ваш бій з імовірністю { $risk }. У кращому бою ризик для { $instead-genitive } — { $less }.
commander-fault-threat =
    Після вашого ходу { $foe } може вас атакувати, а ця карта б’є { $strength } невідомих. { $unlikely ->
        [yes] Варто спробувати навіть із малим шансом
       *[no] Атакуйте її
    }: { $other }.
commander-fault-prize = { $other-capital }. Це нагода прибрати карту, небезпечнішу за вашу ціль: вона б’є { $strength } невідомих.
commander-fault-gaps =
    Втрата { $ours-genitive } ставить під удар { commander-slots.accusative }, а втрата { $instead-genitive } — { $fewer-count ->
        [0] жодної
       *[other] лише позицію { $fewer }
    }.
commander-fault-breach =
    Якщо побити { $foe-accusative }, можна буде атакувати { commander-slots.accusative }. Перемога у вашому бою { $fewer-count ->
        [0] не відкриває шляху нікуди
       *[other] відкриває шлях лише до позиції { $fewer }
    }.
commander-fault-path =
    Якщо побити { $foe-accusative }, { $count ->
        [1] цей командир опиниться під ударом. А після вашої цілі до нього ще стільки захоплень: { $more }
        [one] до цього командира буде { $count } захоплення. А після вашої цілі — { $more }
        [few] до цього командира буде { $count } захоплення. А після вашої цілі — { $more }
       *[other] до цього командира буде { $count } захоплень. А після вашої цілі — { $more }
    }.
commander-fault-frees = Ваша перемога звільняє { $foe-accusative } для атаки, а ця карта б’є { $strength } невідомих.
commander-fault-unblocks = Пошліть у бій { $instead-accusative }: навіть поразка звільнить { $own-accusative }, а ця карта б’є { $strength } невідомих.
commander-fault-stake = У вашому бою { $ours } програє з імовірністю { $risk }. У кращому під загрозою лише { $instead }, а це менша втрата.
commander-fault-scout = Ви вже знаєте { $ours-accusative }. Спробуйте нову карту, і перемога покаже вам іще одну придатну: { $other }.
commander-fault-weak = Атака на { $foe-accusative } мало що дає: ця карта б’є лише { $strength } невідомих. Цільтеся вище: { $other }.
commander-fault-leader = Атакуйте сильнішого суперника: у піраміді, де стоїть { $foe }, { card-count }, а в піраміді вашої цілі — { $fewer }.
