## The first question of a move

superjack-ask-pick = Хто починає? Камінь, ножиці чи папір?
superjack-ask-mulligan = Лишити цю руку чи взяти нову?
superjack-ask-discard = Виберіть, яку карту скинути з руки.
superjack-ask-end = Коли будете готові, завершіть хід.
superjack-ask-main = Можна { $options-commas } або завершити хід.
superjack-may-play-gem = зіграти самоцвіт
superjack-may-summon = прикликати
superjack-may-sacrifice = пожертвувати
superjack-may-choose-attackers = атакувати
superjack-may-choose-defender = вибрати ціль атаки
superjack-under-attack =
    { $attacker-is ->
        [you] Ви атакуєте.
       *[other] { $attacker } атакує вас.
    }
superjack-ask-no-blocker = Вам нічим блокувати.
superjack-ask-blockers = Виберіть, ким блокувати { $card }.
superjack-ask-attacker-to-block = Для блока виберіть нападника, а тоді свою істоту.
superjack-ask-go = Перед шкодою виконайте швидку дію або пасуйте.
superjack-ask-only-go = Це ваша єдина черга перед шкодою. Виконайте швидкі дії, а тоді пасуйте.
superjack-turn-is-ending =
    { $seat-is ->
        [you] Ваш хід завершується.
       *[other] { $seat } завершує хід.
    }
superjack-ask-end-step =
    { $aces ->
        [yes] Розіграйте туза
       *[no] Виконайте швидку дію
    } або пасуйте.
superjack-ask-answer =
    Відповідайте { $aces ->
        [yes] тузом
       *[no] швидкою дією
    } або пасуйте.

## The spell to be answered

superjack-waiting-targetless = Закляття { $card } ({ $caster }) втратило ціль.
superjack-waiting-summon = { $caster } вводить у гру { $card }.
superjack-waiting-destroy =
    { $caster } хоче знищити тузом { $card } { $owner-is ->
        [you] ваш самоцвіт { $gem }
       *[other] самоцвіт { $gem } ({ $owner })
    }.
superjack-waiting-counter = { $caster } відбиває попереднього туза своїм { $card }.
superjack-waiting-fireball-player = { $caster } кидає фаєрбол { $card } у { superjack-threw-at-player.target }.
superjack-waiting-fireball-creature =
    { $caster } кидає фаєрбол { $card } у { $owner-is ->
        [you] вашу істоту { $target }
       *[other] { $target } ({ $owner })
    }.

## The rest of a move

superjack-ask-attackers = Виберіть істот для атаки.
superjack-ask-more-attackers = Додайте ще істот або атакуйте.
superjack-ask-blocker = Виберіть, ким блокувати { $card }.
superjack-ask-more-blockers = Додайте блокерів чи виберіть іншого нападника, тоді блокуйте.
superjack-ask-order = Виберіть блокерів у порядку, в якому їх б’є { $card }.
superjack-ask-fireball-target = Виберіть істоту ({ $creature } шкоди) або суперника ({ $player }).
superjack-ask-gem-to-destroy = Виберіть, який самоцвіт суперника знищити.
superjack-ask-confirm-destroy = Підтвердьте або виберіть туза, щоб сплатити вручну.
superjack-ask-ace = Виберіть, якого туза розіграти.
superjack-ask-summon = Виберіть, кого прикликати з руки.
superjack-ask-payment =
    Виберіть { $card-colour ->
        [red] червоні
       *[black] чорні
    } самоцвіти для оплати { $card }.
superjack-ask-revive = Виберіть, кого воскресити.
superjack-ask-steal = Виберіть, кого викрасти.
superjack-ask-straight =
    Виберіть { $length } { $length ->
        [one] самоцвіт
        [few] самоцвіти
       *[other] самоцвітів
    } одного кольору з рангами поспіль.
superjack-ask-gem-to-lose = Виберіть, який самоцвіт стриту віддати.
superjack-ask-equip = Виберіть, кого спорядити.
superjack-ask-pair = Виберіть пару для { $card }.
superjack-ask-top = Виберіть валета, який ляже зверху.
superjack-ask-bottom = Виберіть валета, на якого покласти { $card }.
superjack-ask-royal-jack = Виберіть валета для жертви.
superjack-ask-royal-queen = Виберіть даму того самого кольору.
superjack-ask-royal-king = Виберіть короля того самого кольору.
superjack-ask-royal-target = Виберіть, кого знищити.
superjack-total-energy = Енергія: червона { $red }, чорна { $black }
superjack-total-gems = { $have } з { $need }
superjack-total-gems-and-mined = { $have } з { $need }, видобутої енергії: { $mined }

## Buttons

superjack-offer-keep = Лишити руку
superjack-offer-mulligan = Муліган
    .preview = Замішати цю руку в колоду й узяти нову, один раз.
superjack-offer-rock = Камінь
superjack-offer-paper = Папір
superjack-offer-scissors = Ножиці
superjack-offer-end = Кінець ходу
superjack-offer-pass = Пас
superjack-offer-let-happen = Пас: нехай діє
superjack-offer-discard = Скинути { $card }
superjack-offer-play = Зіграти { $gem }
superjack-offer-throw = Кинути фаєрбол { $gem }
superjack-offer-fireball-player = Фаєрбол: { $target }
superjack-offer-fireball-creature = Фаєрбол у { $card }
superjack-offer-mine = Видобути { $energy } енергії з { $gem }
superjack-offer-draw = Узяти карту за { $gem }
superjack-offer-summon = Приклик { $card }
superjack-offer-summon-charged = Приклик { $card } з ривком
superjack-offer-cast = Зіграти { $card }
superjack-offer-counter-with = Відбити тузом { $card }
superjack-offer-destroy-gem = Знищити { $gem } ({ $owner })
superjack-offer-destroy-with = Знищити { $gem } тузом { $ace }
superjack-offer-pay-mined = Решту — видобутою енергією
superjack-offer-choose-gems = Вибрати за мене
superjack-offer-use = Вибрати { $card }
superjack-offer-use-pair = Вибрати { $gems }
superjack-offer-lose = Віддати { $gem }
superjack-offer-revive = Воскресити { $card }
superjack-offer-steal = Викрасти { $card }
superjack-offer-equip = Спорядити { $card }
superjack-offer-pick-up = Узяти { $card }
superjack-offer-stack-on = Покласти на { $card }
superjack-offer-sacrifice = Жертва { $card }
superjack-offer-destroy-creature = Знищити { $card }
superjack-offer-attack = Атака
superjack-offer-attack-player = Атака: { $target }
superjack-offer-attack-with = В атаку: { $card }
superjack-offer-attack-with-all = Усі в атаку
superjack-offer-send-in = У бій: { $card }
superjack-offer-block = Блок
superjack-offer-no-blocks = Без блоків
superjack-offer-block-attacker = Блокувати { $card }
superjack-offer-block-with = У блок: { $card }
superjack-offer-strike = Бити { $card }

## Buttons that begin a move

superjack-verb-summon = Приклик з оплатою вручну
    .preview = Самі виберіть самоцвіти для оплати.
superjack-verb-destroy = Знищити самоцвіт
    .preview = Розіграйте туза й відправте самоцвіт суперника на цвинтар.
superjack-verb-counter = Відбити з оплатою вручну
    .preview = Відбийте туза, що чекає, і самі виберіть самоцвіти для оплати.
superjack-verb-heal = Зцілення
    .preview = Стрит із трьох дає { $health } здоров’я.
superjack-verb-research = Пошук
    .preview = Стрит із чотирьох: візьміть карту, а тоді скиньте одну.
superjack-verb-revive = Воскресити
    .preview = Стрит із п’яти воскрешає істоту ціною одного самоцвіту.
superjack-verb-steal = Викрасти
    .preview = Стрит із шести забирає істоту суперника ціною одного самоцвіту.
superjack-verb-equip = Спорядити
    .preview = Пара дає істоті +1/+1 до вашого наступного ходу.
superjack-verb-stack = Стос валетів
    .preview = Два валети — 2/2, три — 4/4, чотири — супервалет 8/8.
superjack-verb-royal = Королівська жертва
    .preview = Валет, дама й король одного кольору знищують істоту ціною валета.

## Warnings

superjack-warning-no-gem = Цього ходу ви не зіграли самоцвіту.
superjack-warning-another-gem = Цього ходу можна зіграти ще один самоцвіт.
superjack-warning-lethal = Пропущеної шкоди вистачить, щоб ви вибули.
superjack-warning-gem-lost = { $gem } назавжди піде на ваш цвинтар.
superjack-warning-own-creature = { $card } — ваша власна істота.

## What would come of a move

superjack-will-take-nothing =
    { $seat-is ->
        [you] Ви не зазнаєте
       *[other] { $seat } не зазнає
    } шкоди.
superjack-will-take =
    { $seat-is ->
        [you] Ви зазнаєте
       *[other] { $seat } зазнає
    } { $damage } шкоди: здоров’я { $health } → { $left }.
superjack-will-die =
    { $seat-is ->
        [you] Ви втрачаєте
       *[other] { $seat } втрачає
    } { $cards }.
superjack-will-be-unblocked = Блокувати нікому. { $harm }
superjack-will-risk-blocks = Без блоків: { $harm } Можливий блок: { $blockers }.
superjack-will-pay = Оплата: { $parts }.
superjack-mined-energy = { $count } видобутої енергії
superjack-will-tap = Буде повернуто боком { $gems }.
superjack-will-have-energy = Ви матимете { $energy } { superjack-colour }ої енергії.
superjack-will-mine = Ви матимете { $energy } { superjack-colour }ої енергії на цей хід.
superjack-will-enter-charged = { $creature-capital } з королівським ривком: атакує одразу, а блокує її лише { $card-spoken-rank }.
superjack-will-enter-ready = { $creature-capital }, може атакувати одразу.
superjack-will-enter-untrained = { $creature-capital }: блокує вже зараз, атакує з вашого наступного ходу.
superjack-will-destroy = { $gem } і { $ace } ідуть на цвинтар.
superjack-will-counter = Обидва тузи йдуть на цвинтар.
superjack-will-kill = { $card } загине від { $damage } шкоди.
superjack-will-wound = Після { $damage } шкоди { $card } матиме { $left } здоров’я до кінця ходу.
superjack-will-draw =
    { $empty ->
        [yes] Колода порожня, тож ви нічого не берете.
       *[no] Ви берете карту.
    }
superjack-will-research =
    { $empty ->
        [yes] Колода порожня, тож ви нічого не берете, а одну карту скидаєте.
       *[no] Ви берете карту, а тоді скидаєте одну.
    }
superjack-will-heal = Здоров’я { $health } → { $healed }.
superjack-will-revive = { $card } знову входить у гру, а ви втрачаєте { $losing }.
superjack-will-steal =
    { $card } { $dies ->
        [yes] гине без своїх пар
       *[no] переходить до вас
    }, а ви втрачаєте { $losing }.
superjack-will-equip = { $card } стає { superjack-strength } до вашого наступного ходу.
superjack-will-stack =
    { $card } стає { superjack-strength }{ $rests ->
        [yes] , але цього ходу не атакує.
       *[no] {" "}назавжди.
    }
superjack-will-sacrifice = { $target } і ваш { $jack } гинуть, а { $queen } і { $king } лягають боком.

## An answer in plain sight

superjack-beware-growth = Але суперник має { $cards }, тож може підсилити { $card } до { superjack-strength }.
superjack-beware-fireballs =
    Але суперник має { $gems }, тож може добити фаєрболами { $card-is ->
        [none] вас
       *[other] { $card }
    }.
