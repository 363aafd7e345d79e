capture-the-commander = Полювання на командира
    .pitch = Штурмуйте піраміду закритих карт, бій за боєм. Своїх карт не знає ніхто, тож запам’ятовуйте побачене.
    .goal = Захопіть командира кожного суперника — карту в тилу його піраміди.
    .unit =
        { $count ->
            [one] карта
            [few] карти
           *[other] карт
        }

## House rules

capture-the-commander-rule-aces = Тузи
    .about = Туз б’є всі інші ранги чи програє їм усім.
    .high = Старші
    .low = Молодші
capture-the-commander-rule-own-cards = Свої карти
    .about = Ваші карти приховані й від вас чи ви весь час їх бачите.
    .hidden = Приховані
    .seen = Видимі
capture-the-commander-rule-tie-pick = Вибір за нічиєї
    .about = За нічиєї можна вибрати будь-яку сусідню карту чи лише вільну або напівприкриту.
    .adjacent = Будь-яка сусідня
    .exposed = Доступна сусідня

## Cards inside a sentence. `.with` names the card that attacks, and `.owner` is a seat in the genitive.

commander-slots =
    { $slots-count ->
        [1] позиція
       *[other] позиції
    } { $slots }
    .accusative =
        { $slots-count ->
            [1] позицію
           *[other] позиції
        } { $slots }
    .instrumental =
        { $slots-count ->
            [1] позицією
           *[other] позиціями
        } { $slots }
commander-the-slot = позиція { $slot }
    .accusative = позицію { $slot }
    .with = з позиції { $slot }
commander-the-commander = командир
    .accusative = командира
    .with = командиром
commander-whose-slot =
    { $seat-is ->
        [you] ваша позиція { $slot }
       *[other] позиція { $slot } { commander-whose-slot.owner }
    }
    .opening =
        { $seat-is ->
            [you] Ваша позиція { $slot }
           *[other] Позиція { $slot } { commander-whose-slot.owner }
        }
    .genitive =
        { $seat-is ->
            [you] вашої позиції { $slot }
           *[other] позиції { $slot } { commander-whose-slot.owner }
        }
    .accusative =
        { $seat-is ->
            [you] вашу позицію { $slot }
           *[other] позицію { $slot } { commander-whose-slot.owner }
        }
    .owner =
        { $seat-declines ->
            [yes] { $seat-genitive }
           *[no] гравця { $seat }
        }
commander-whose-commander =
    { $seat-is ->
        [you] ваш командир
       *[other] командир { commander-whose-slot.owner }
    }
    .opening =
        { $seat-is ->
            [you] Ваш командир
           *[other] Командир { commander-whose-slot.owner }
        }
    .genitive =
        { $seat-is ->
            [you] вашого командира
           *[other] командира { commander-whose-slot.owner }
        }
    .accusative = { commander-whose-commander.genitive }
commander-shown-slot =
    { $seat-is ->
        [you] { $card-your } { $card }
       *[other] { $card } { commander-whose-slot.owner }
    } на позиції { $slot }
    .opening =
        { $seat-is ->
            [you] { $card-your-first } { $card }
           *[other] { $card } { commander-whose-slot.owner }
        } на позиції { $slot }
    .accusative =
        { $seat-is ->
            [you] { $card-your-object } { $card }
           *[other] { $card } { commander-whose-slot.owner }
        } на позиції { $slot }
commander-shown-commander = { commander-whose-commander } ({ $card })
    .opening = { commander-whose-commander.opening } ({ $card })
    .accusative = { commander-whose-commander.genitive } ({ $card })

## The table

capture-the-commander-marks =
    .commander = командир
    .covered = прикрита
    .half-covered = напівприкрита
    .attacking = атакує
    .defending = захищається
    .shown = відкрита
    .private = таємна
    .picked = вибрана
capture-the-commander-badges =
    .slot = позиція { $text }
    .tie = нічия: { $text }
    .pick = вибір { $text }
capture-the-commander-links =
    .attacks = атака: { $from } → { $to }
commander-round = раунд { $number }
commander-pick-made = зроблено
commander-phase =
    .deal = Роздача
    .attack = Атака
    .battle = Бій
    .tie = Нічия
    .over = Кінець гри
commander-pyramid =
    { $seat-is ->
        [you] Ваша піраміда
       *[other] Піраміда ({ $seat })
    }
commander-piece = позиція { $slot }
commander-piece-commander = командир, позиція { $slot }
commander-about =
    .commander = Командир: хто його втратить, вибуває.
    .uncovered = Вільна: може атакувати, і її можна атакувати.
    .half-covered = Напівприкрита { commander-slots.instrumental }: її можна атакувати, а сама вона не атакує.
    .covered = Прикрита { commander-slots.instrumental }: не атакує, і її атакувати не можна.
    .low-ace = Тузи молодші: програє будь-якому іншому рангу.
    .private = Для інших гравців лежить долілиць.
commander-aid = Невідомих карт: { $count }. Серед них: { $high-commas }.
commander-aid-rank = { rank } ×{ $count }

## Events

commander-dealt = Піраміди викладено долілиць. Карт ніхто не бачив.
commander-dealt-seen = Піраміди викладено долілиць. Кожен бачить лише свої карти.
commander-attacked =
    { $seat-is ->
        [you] Ви атакуєте
       *[other] { $seat } атакує
    } { $target-accusative } { $own-with }.
commander-picked =
    { $seat-is ->
        [you] Ви потай вибираєте
       *[other] { $seat } потай вибирає
    } { $own-is ->
        [none] карту
       *[other] { $own-accusative }
    }.
commander-beats = { $first-opening } б’є { $second-accusative }.
commander-ties = { $first-opening } і { $second }: нічия.
commander-counted =
    Одній стороні нема з чого вибрати. { $seat-is ->
        [you] Ви виграєте
       *[other] { $seat } виграє
    } бій за кількістю карт: { $count } проти { $fewer }.
commander-counted-level =
    Одній стороні нема з чого вибрати. В обох по { card-count }, тож { $seat-is ->
        [you] ви виграєте
       *[other] { $seat } виграє
    } бій як захисник.
commander-captured =
    { $seat-is ->
        [you] Ви втрачаєте
       *[other] { $seat } втрачає
    } { commander-slots.accusative }.
commander-voided = Бій скасовано, його карти лягають долілиць.
commander-resigned =
    { $seat-is ->
        [you] Ви здаєтеся.
       *[other] { $seat } здається.
    }
commander-fell =
    { $seat-is ->
        [you] Вашого командира захоплено. Ви вибуваєте.
       *[other] { $seat } втрачає командира й вибуває.
    }

## The end

commander-verdict =
    { $seat-is ->
        [you] Ви перемагаєте
       *[other] { $seat } перемагає
    }, зберігши { card-count.accusative }: { $reason }.
commander-reason-resigned =
    { $seat-is ->
        [you] ви здалися
       *[other] { $seat } здається
    }
commander-reason-captured = { commander-whose-commander.genitive } захоплено
commander-reason-last = уцілів тільки { commander-whose-commander }

## Moves

commander-move-attack = атакувати { $target-accusative } { $own-with }
commander-move-reveal = відкрити { $own-accusative }

## Prompts

commander-ask-target = Виберіть карту суперника для атаки.
commander-ask-target-in-danger = Ваш командир під ударом! Виберіть карту суперника для атаки.
commander-ask-attacker = Тепер виберіть, чим атакувати { $target-accusative }.
commander-ask-pick = Нічия! Потай виберіть іще одну свою карту поруч із позицією { $slot }.
commander-ask-exposed-pick = Нічия! Потай виберіть свою вільну чи напівприкриту карту поруч із позицією { $slot }.

## Offers

commander-offer-target = Атакувати { $target-accusative }
commander-offer-attacker = Атакувати { $own-with }
commander-offer-reveal = Відкрити { $own-accusative }
commander-preview-win = Якщо переможете, { $loss }.
commander-preview-lose = Перемагає старша карта. Якщо програєте, { $loss }.
commander-preview-lose-low-aces = Перемагає старша карта, а тузи молодші. Якщо програєте, { $loss }.
commander-loss =
    { $slots-count ->
        [1] зникне позиція
       *[other] зникнуть позиції
    } { $slots }
commander-loss-opens = { commander-loss }, а це поставить під удар { $opened-accusative }
commander-loss-out =
    { $seat-is ->
        [you] ви вибудете
       *[other] { $seat } вибуде
    }
commander-warning = Це ваш командир. Якщо він програє, ви вибудете.

## Why a tap does nothing

commander-not-theirs = За нічиєї вибирають свою карту.
commander-not-first = Спершу виберіть карту суперника, а тоді цю — для атаки.
commander-not-another = Ціль вибрано. Виберіть свою карту для атаки або скасуйте вибір.

## Refusals

commander-wanted-slot = позиція
commander-wanted-target = місце й позиція для атаки
commander-wanted-own-slot = ваша позиція
commander-name-the-seat = укажіть і місце, і позицію; можливо, { $meant }?
commander-not-a-place = карту позначають місцем і позицією, як-от 2.6, а не «{ $word }»
commander-pick-due = у бою нічия: відкрийте свою карту поруч із позицією { $slot }
commander-no-tie = карту відкривають лише за нічиєї: атакуйте
commander-own-card = свої карти атакувати не можна
commander-target-gone = місце { $number } уже не має карти на позиції { $slot }
commander-target-covered = позиція { $slot } прикрита { commander-slots.instrumental }, тож її ще не можна атакувати
commander-gone = у вас уже немає карти на позиції { $slot }
commander-attacker-covered = атакує лише вільна карта, а ваша позиція { $slot } прикрита { commander-slots.instrumental }
commander-already-shown = вашу позицію { $slot } уже відкрито в цьому бою
commander-pick-covered = за цим столом вибирають вільну або напівприкриту карту, а ваша позиція { $slot } прикрита { commander-slots.instrumental }
commander-not-adjacent = позиція { $slot } не сусідня з позицією { $first }, де почався бій; на вибір: { commander-slots }
