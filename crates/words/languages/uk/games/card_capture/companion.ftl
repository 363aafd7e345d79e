capture-companion-round = Раунд { $round } · { $left }
capture-companion-wanted = фаза
capture-companion-enemy =
    { $stays ->
        [yes] Якщо у ворожій колоді є карти, зсуньте ряд до позиції 1 і поповніть до чотирьох. Якщо ні, не чіпайте ряду.
       *[no] Зсуньте ряд до позиції 1 і поповніть до чотирьох із ворожої колоди.
    }
capture-companion-discard = Скиньте будь-які карти з руки або жодної.
capture-companion-draw = Доберіть до { $size } карт. Скінчиться колода — перетасуйте скид, це буде нова.
capture-companion-capture = Захопіть ворога картами його масті. Або розміняйте карту на ворога з позиції 1. Або пожертвуйте дві карти й відженіть будь-кого. Якщо з гри вийде валет, дама, король чи туз, ви програли.
capture-companion-next = Наступна фаза
capture-companion-lost = Поразка
capture-companion-did = Щоб завершити раунд, позначте свою дію
    .capture = Захоплення
    .yield = Розмін
    .sacrifice = Жертва

capture-companion-try = Чи можна захопити?
capture-companion-suit =
    { $suit ->
        [clubs] Трефи
        [diamonds] Бубни
        [hearts] Чирви
       *[spades] Піки
    }
capture-companion-which = Виберіть масть ворога, ворога і свої карти.
    .enemy = Ворог
    .own = Ваші карти цієї масті й джокери
capture-companion-yes = Так. Витратьте { $spent } (сума { $worth }) і захопіть { $target }.
capture-companion-no = Ні: { $reason }.
capture-companion-full = у руці щонайбільше { $size } карти
capture-companion-back = Назад до раунду

capture-companion-deal = Роздача { $number }
capture-companion-pile =
    { $personal ->
        [yes] Ваша
       *[no] Ворожа
    } колода: карти { $first }–{ $last }
capture-companion-lay = Складіть їх горілиць у цьому порядку, одну на одну. Попросіть когось іншого, і вони лишаться несподіванкою.
    .personal = Переверніть стос і не тасуйте.
    .enemy = Переверніть стос і викладіть чотири карти в ряд. Валетів, дам, королів і тузів із них покладіть під колоду, починаючи з позиції 1.
capture-companion-laid = Готово
