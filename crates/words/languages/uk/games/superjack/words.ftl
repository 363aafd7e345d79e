superjack = Superjack
    .pitch = Прикликайте істот, кидайте фаєрболи й складіть із чотирьох валетів чудовисько.
    .goal = Зведіть до 0 здоров’я кожного суперника.
    .unit = здоров’я

## House rules

superjack-rule-first = Хто починає
    .about = Перший хід розігрують у «Камінь, ножиці, папір», або починає місце 1.
    .contest = Камінь, ножиці, папір
    .seat-1 = Місце 1
superjack-rule-mulligan = Муліган
    .about = Кожен може один раз замішати початкову руку в колоду й узяти нову.
    .no = Ні
    .yes = Так
superjack-rule-health = Початкове здоров’я
    .about = Скільки здоров’я в кожного на початку.
superjack-rule-hand = Початкова рука
    .about = Скільки карт у кожного на початку.
superjack-rule-first-draw = Добір у перший хід
    .about = Чи бере карту в перший хід той, хто починає.
    .yes = Так
    .no = Ні
superjack-rule-timing = Швидкі дії
    .about = Швидкі дії доступні щоразу, коли діяти вам, або як в оригіналі: так грають лише тузів, решта чекає на вашу головну фазу чи єдину чергу в бою, а на фаєрбол не відповідають.
    .full = Усі будь-коли
    .printed = Лише тузи будь-коли
superjack-rule-stack-limit = Нові стоси чекають з атакою
    .about = Чи мусить стос, що виріс за хід на двох або більше валетів, чекати хід, щоб атакувати.
    .yes = Так
    .no = Ні
superjack-rule-cost-jack = Ціна валета
    .about = Енергія на приклик валета.
superjack-rule-cost-queen = Ціна дами
    .about = Енергія на приклик дами.
superjack-rule-cost-king = Ціна короля
    .about = Енергія на приклик короля.
superjack-rule-cost-ace = Ціна туза
    .about = Енергія на туза в будь-якій ролі.
superjack-rule-size-queen = Сила дами
    .about = Атака й водночас здоров’я дами.
superjack-rule-size-king = Сила короля
    .about = Атака й водночас здоров’я короля.
superjack-rule-size-ace = Сила туза
    .about = Атака й водночас здоров’я туза.
superjack-rule-fireball-creature = Шкода фаєрбола істоті
    .about = Скільки шкоди фаєрбол завдає істоті.
superjack-rule-fireball-player = Шкода фаєрбола гравцеві
    .about = Скільки шкоди фаєрбол завдає гравцеві.
superjack-rule-mine = Енергія з видобутку
    .about = Скільки енергії дає жертва 4 або 5.
superjack-rule-heal = Здоров’я від зцілення
    .about = Скільки здоров’я дає стрит із трьох.
superjack-rule-gems-per-turn = Самоцвітів за хід
    .about = Скільки самоцвітів можна зіграти за один хід.
superjack-rule-later-cards = Карти за пізніший хід
    .about = Додаткові карти перед першим ходом для всіх, крім того, хто починає.
superjack-rule-later-health = Здоров’я за пізніший хід
    .about = Додаткове здоров’я для всіх, крім того, хто починає.

## Marks, badges and links

superjack-marks =
    .tapped = повернуто
    .untrained = новачок
    .charged = ривок
    .attacking = атакує
    .blocked = заблоковано
    .blocking = блокує
    .wounded = поранено
    .doomed = загине
    .superjack = супервалет
    .stolen = викрадено
    .stacked = у стосі
    .paired = у парі
    .next = наступне
    .targetless = без цілі
superjack-badges =
    .cost = ціна { $text }
    .strength = сила { $text }
    .role = роль: { $text }
    .damage = шкода { $text }
    .stack = стос { $text }
    .spell = закляття: { $text }
    .red-energy = червона енергія { $text }
    .black-energy = чорна енергія { $text }
    .incoming = загроза { $text }
    .picked = вибрано { $text }
    .showed = показано { $text }
    .turn = хід { $text }
    .drawn-in = нічия через { $text }
superjack-links =
    .attacks = атака: { $from } → { $to }
    .blocks = блок: { $from } → { $to }
    .targets = ціль: { $from } → { $to }

## Names and counts

# The adjective's stem, to which each sentence adds its ending.
superjack-colour =
    { $colour ->
        [red] червон
       *[black] чорн
    }
superjack-sign =
    { $sign ->
        [rock] камінь
        [paper] папір
       *[scissors] ножиці
    }
superjack-in-secret = потай
superjack-strength = { $strength }/{ $strength }
superjack-sized = істота { $size }/{ $size }
superjack-quiet-turns =
    { $count } { $count ->
        [one] тихий хід
        [few] тихі ходи
       *[other] тихих ходів
    }
superjack-count-gems =
    { $count } { superjack-colour }{ $count ->
        [one] ий самоцвіт
        [few] і самоцвіти
       *[other] их самоцвітів
    }
superjack-count-jacks =
    { $count } { $count ->
        [one] валет
        [few] валети
       *[other] валетів
    }
superjack-count-queens =
    { $count } { $count ->
        [one] дама
        [few] дами
       *[other] дам
    }
superjack-count-kings =
    { $count } { $count ->
        [one] король
        [few] королі
       *[other] королів
    }
superjack-count-aces =
    { $count } { $count ->
        [one] туз
        [few] тузи
       *[other] тузів
    }

## Phases

superjack-phase-dealing = Роздача
superjack-phase-contest = Хто починає
superjack-phase-mulligans = Мулігани
superjack-phase-first-main = Перша головна фаза
superjack-phase-blocks = Блоки
superjack-phase-before-damage = Перед шкодою
superjack-phase-order = Порядок шкоди
superjack-phase-second-main = Друга головна фаза
superjack-phase-end = Кінцевий крок
superjack-phase-over = Кінець гри

## Zones

superjack-zone-spells = Закляття, що чекають
superjack-zone-creatures =
    { $seat-is ->
        [you] Ваші істоти
       *[other] Істоти ({ $seat })
    }
superjack-zone-gems =
    { $seat-is ->
        [you] Ваші самоцвіти
       *[other] Самоцвіти ({ $seat })
    }
superjack-zone-hand =
    { $seat-is ->
        [you] Ваша рука
       *[other] Рука ({ $seat })
    }
superjack-zone-deck =
    { $seat-is ->
        [you] Ваша колода
       *[other] Колода ({ $seat })
    }
superjack-zone-graveyard =
    { $seat-is ->
        [you] Ваш цвинтар
       *[other] Цвинтар ({ $seat })
    }

## One short word on a card

superjack-role-fireball = Фаєрбол
superjack-role-mine = Енергія
superjack-role-draw = Добір
superjack-role-stacks = Стос
superjack-role-quick = Швидкий
superjack-spell-summon = Приклик
superjack-spell-destroy = Знищити
superjack-spell-counter = Відбити

## What a card is and does

superjack-about-gem = Самоцвіт: у грі щоходу дає 1 { superjack-colour }ої енергії.
superjack-about-fireball-gem =
    { superjack-about-gem } Або пожертвуйте його на фаєрбол{ $instant ->
        [yes] , на який не відповідають
       *[no] {""}
    }: { $creature } шкоди істоті чи { $player } суперникові.
superjack-about-mine-gem = { superjack-about-gem } Або пожертвуйте його й видобудьте { $energy } енергії на цей хід.
superjack-about-draw-gem = { superjack-about-gem } Або пожертвуйте його й візьміть карту.
superjack-about-creature = Істота: атака { $size }, здоров’я { $size }. Коштує { $cost } { superjack-colour }ої енергії.
superjack-about-jack = { superjack-about-creature } Валетів складають у стос: два — 2/2, три — 4/4, чотири — супервалет 8/8.
superjack-about-ace = { superjack-about-creature } Туза грають у будь-чий хід: він одразу атакує, або знищує самоцвіт, або відбиває туза.
superjack-about-stacked = Частина стосу { $card }.
superjack-about-paired = Половина пари, що підсилює { $card } до наступного ходу свого гравця.

## A creature in play

superjack-about-in-play = Істота: атака { $size }, здоров’я { $size }.
superjack-about-superjack = Супервалет має пробивний удар: надлишок шкоди дістається гравцеві.
superjack-about-tapped = Повернута: не атакує й не блокує до наступного ходу свого гравця.
superjack-about-untrained = Новачок: може блокувати, але ще не атакує.
superjack-about-charged = Королівський ривок: атакує одразу, а блокує її лише той самий ранг.
superjack-about-wounded = Рани загояться наприкінці ходу.
superjack-about-doomed = Якщо нічого не зміниться, загине в цьому бою.

## A waiting spell

superjack-about-targetless = Ціль зникла, тож закляття не подіє.
superjack-about-summon = Коли всі спасують, увійде у гру як { $creature }.
superjack-about-destroy = Коли всі спасують, знищить вибраний самоцвіт.
superjack-about-counter = Коли всі спасують, відіб’є вибраного туза.
superjack-about-fireball = Коли всі спасують, завдасть { $creature } шкоди істоті чи { $player } гравцеві.

## The memory aid

superjack-still-in-deck =
    { $seat-is ->
        [you] Ще у вашій колоді
       *[other] Ще в колоді ({ $seat })
    }: { $cards }.
superjack-still-unseen =
    { $seat-is ->
        [you] Ще у вашій руці й колоді
       *[other] Ще в руці й колоді ({ $seat })
    }: { $cards }.
