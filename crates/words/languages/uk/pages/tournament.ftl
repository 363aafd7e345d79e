## Making one

tournament-new = Новий турнір
tournament-create = Створити
tournament-title = Назва
tournament-title-example = Клубний вечір
tournament-format = Формат
tournament-swiss = Швейцарська
tournament-round-robin = Колова
tournament-knockout = Плейоф
tournament-real = Справжні карти
tournament-real-about = Телефони не потрібні. Імена й результати вводите ви.
tournament-seats = Гравців за столом
tournament-games = Партій у матчі
tournament-games-suggested = { $count } (чесно)
tournament-games-about = Коли їх { $count }, усі починають однаково часто. Це близько { $minutes } хв.
tournament-cut = Потім плейоф
tournament-cut-none = Ні
tournament-cut-best = Для { $count } найкращих
tournament-race = Перегони
tournament-race-about = Усі грають ті самі роздачі: важить найбільше перемог, а тоді найменше ходів.
tournament-same-deal-field = Одна роздача на всі столи
tournament-same-deal-about = Тур не можна дивитися, доки він не закінчиться.
tournament-rounds = Тури
tournament-rounds-automatic = Авто
tournament-break = Перерва між турами
tournament-break-none = Немає
tournament-break-minutes = { $count } хв
tournament-break-open = Доки скажу
tournament-listed = Показувати в лобі

## How it stands

tournament-untitled = Турнір «{ $game }»
tournament-same-deal = Одна роздача
tournament-then-cut = Потім плейоф для { $count }
tournament-tables-of = По { $count } за столом
tournament-matches-of = Партій у матчі: { $count }
tournament-paused = Турнір призупинено рішенням організатора.
tournament-final =
    Підсумки після { $count } { $count ->
        [one] туру
        [few] турів
       *[other] турів
    }
tournament-not-started =
    Не почався · { $count } { $count ->
        [one] учасник
        [few] учасники
       *[other] учасників
    }
tournament-on-break = Перерва після туру { $round } з { $rounds }
tournament-round-of = Тур { $round } з { $rounds }
tournament-round-soon = Тур { $round } з { $rounds } через { $time }
tournament-round-playing =
    { tournament-round-of } · ще { $count } { $count ->
        [one] партія
        [few] партії
       *[other] партій
    }
tournament-round-matches =
    { tournament-round-of } · ще { $count } { $count ->
        [one] матч
        [few] матчі
       *[other] матчів
    }
tournament-round-waits = Тур { $round } з { $rounds } почнеться, коли звільняться гравці

## Taking part

tournament-join-too = Теж грати
tournament-come-back = Повернутися
tournament-closed =
    { $knockout ->
        [yes] Після жеребкування плейоф
       *[no] Після початку коловий турнір
    } не приймає нових учасників.
tournament-you-are-out = Ви вибули з плейоф.
tournament-you-are-removed = Вас вилучено рішенням організатора.
tournament-wait =
    Ви в турнірі. Тримайте відкритою будь-яку сторінку Cardfray, і вас покличуть { $started ->
        [yes] за наступний стіл
       *[no] за стіл
    }.
tournament-wait-bye = Тур { $round } у вас вільний. Тримайте відкритою будь-яку сторінку Cardfray, і вас покличуть за наступний стіл.
tournament-go-to-table = До свого столу
tournament-leave = Вийти
tournament-leave-ask = Вийти з турніру?
tournament-leave-about =
    У поточній партії вам зарахують поразку. { $closed ->
        [yes] Якщо ви зіграли менше ніж половину своїх партій, жодну не буде враховано. Можна
       *[no] Можна
    } повернутися в пізнішому турі.
tournament-leave-knockout = Ви програєте решту партій матчу й вибудете з плейоф.
tournament-match-ended = Ваш матч закінчився з рахунком { $score }. { tournament-stay }
tournament-match-goes-on =
    Рахунок у вашому матчі — { $score }{ $decider ->
        [yes] , тож буде вирішальна партія.
       *[no] {"."} Буде ще одна партія.
    }
tournament-next-game =
    { $decider ->
        [yes] Вирішальна партія
       *[no] Наступна партія
    }
tournament-game-of = Партія { $number } з { $games }
tournament-decider = Партія { $number }, вирішальна
tournament-match-standing =
    { $standing ->
        [ended] Підсумок матчу
        [ahead] Ви ведете
        [behind] Ви відстаєте
        [level] Рахунок рівний:
       *[watching] Рахунок у матчі
    } { $score }
tournament-stay = Коли тур закінчиться, вас покличуть далі.
tournament-you-win =
    { $count ->
        [1] Ви виграли турнір!
       *[other] Ви ділите перше місце в турнірі!
    }
tournament-wins =
    { $count ->
        [1] { $names } виграє турнір!
       *[other] Переможці турніру: { $names }
    }
tournament-many-win = Перше місце ділять кілька гравців.
tournament-over = Турнір завершено.
tournament-sealed = Цю роздачу грають усі столи, тож карти й ходи приховано до кінця туру.

## Calls

tournament-call-table = Ваш стіл чекає.
tournament-call-start = Час почати тур { $round }.
tournament-call-open = Відкрити турнір
tournament-call-bye = Тур { $round } у вас вільний.

## Its page

tournament-show-link = Покажіть це гравцям
tournament-standings = Таблиця
tournament-entrants = Учасники
tournament-tables = Столи
tournament-standings-pages = Сторінки таблиці
tournament-tables-pages = Сторінки столів
tournament-round = Тур
tournament-round-numbered = Тур { $round }
tournament-invite = Запросити
tournament-invitation = Участь у турнірі
tournament-learn = Урок із гри
tournament-projector = Проєктор
tournament-failed = Не вдається показати турнір
tournament-export = Експорт
tournament-export-standings = Таблиця, CSV
tournament-export-results = Результати, CSV
tournament-export-records = Записи завершених турів
tournament-scan = Скануйте й грайте
tournament-type = На телефоні введіть { $address }
tournament-bracket = Сітка
tournament-last-rounds =
    { $left ->
        [0] Фінал
        [1] Півфінали
       *[other] Чвертьфінали
    }
tournament-standings-failed = Не вдається показати таблицю

## The standings and the tables

tournament-gone =
    { $status ->
        [removed] вилучено
       *[left] не грає
    }
tournament-empty = Учасників іще немає.
tournament-points = Очки
tournament-knockout-points = ПО
tournament-knockout-about = ПО — очки, здобуті в плейоф; їх враховують першими.
tournament-tie-breaks-lag =
    Поточні очки. Наступні стовпці { $finished ->
        [0] буде пораховано після туру { $round }
       *[other] показано станом на кінець туру { $finished }
    }.
tournament-tie-breaks = Додаткові показники
tournament-tie-break =
    { $kind ->
        [same_seat] Місце
        [buchholz] Бухг.
        [sonneborn_berger] З-Б
        [wins] Перем.
        [companions] Сусід.
        [turns] Ходи
       *[left] Решта
    }
tournament-tie-break-about =
    { $name }: { $kind ->
        [same_seat] ваш результат проти інших, хто грав кожну роздачу на вашому місці.
        [buchholz] коефіцієнт Бухгольца, сума очок усіх ваших суперників, із замінами ФІДЕ для незіграних турів.
        [sonneborn_berger] коефіцієнт Зоннеборна — Бергера, очки тих, кого ви перемогли, і половина очок тих, із ким зіграли внічию.
        [wins] партії або матчі, виграні за столом.
        [companions] середні очки ваших сусідів за столом, додані за всі тури.
        [turns] скільки ходів тривали ваші перемоги; що менше, то краще.
       *[left] скільки лишалося зробити у ваших поразках; що менше, то краще. У пропущеному турі лишається все.
    }
tournament-game = Партія { $number }
tournament-bye = Вільний тур
tournament-called-off = Скасовано
tournament-playing = Триває
tournament-won = Перемога
tournament-lost = Поразка
tournament-not-counted = не враховано
tournament-corrected = виправлено
tournament-forfeit = технічна

## The organiser

tournament-start = Почати
tournament-start-next = Почати наступний тур
tournament-add-bot = Додати бота
tournament-add-bot-about = За парної кількості ніхто не пропускає туру.
tournament-end-early = Завершити
tournament-call-off = Скасувати
tournament-end-ask = Завершити турнір?
tournament-end-about = Недограні партії буде скасовано, а таблиця стане остаточною.
tournament-end-yes = Завершити
tournament-remove = Вилучити: { $name }
tournament-remove-ask = Вилучити гравця «{ $name }»?
tournament-remove-about = Гравець отримає поразку в поточній партії й не зможе повернутися.
tournament-remove-yes = Вилучити
tournament-correct = Виправити
tournament-correct-title = Виправити результат
tournament-correct-about = Результат зміниться всюди, а рейтинг — ні. Якщо партія ще триває, вона закінчиться.
tournament-winner = Перемога: { $name }
tournament-draw = Нічия
tournament-no-score = Усім по нулю
