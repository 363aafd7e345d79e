lab-page-title = Лабораторія
lab-page-about = Змініть правило, і боти зіграють за ним тисячі партій.
lab-page-not-opened = Не вдається відкрити лабораторію
lab-page-stop = Стоп
lab-page-go-on = Далі
lab-page-play-more = Зіграти ще
lab-page-played = Партій: { $games } з { $wanted }

lab-page-dials = Умови
lab-page-game = Гра
lab-page-bots = Боти
lab-page-players = Гравці
lab-page-easy = Легкий
lab-page-medium = Середній
lab-page-hard = Складний (довго)
lab-page-unused = У посиланні є те, чого ця гра не має: { $asked }.

lab-page-bot =
    { $level ->
        [random] випадковий
        [easy] легкий
        [medium] середній
       *[hard] складний
    } бот
lab-page-standard-rules = Стандартні правила
lab-page-subject =
    { $players-is ->
        [none] { $game }
       *[other] { $game } для { $players } гравців
    } ({ $rules }), грає { $bot }.
lab-page-search-subject =
    Основа: { $players-is ->
        [none] { $game }
       *[other] { $game } для { $players } гравців
    } ({ $rules }), грає { $bot }.

## The figures

lab-page-fairness = Чесність
    .label = Виграє перший
    .about = Частка перемог того, хто починає.
    .mark = порівну
lab-page-difficulty = Складність
    .label = Виграно
    .about = Частка партій, які виграє { $bot }.
    .mark = половина
lab-page-length = Тривалість
    .label =
        { $unit ->
            [turns] Повних ходів
           *[moves] Ходів у партії
        }
    .about =
        Середня кількість { $unit ->
            [turns] повних ходів
           *[moves] ходів
        } усіх гравців за партію.
    .about-alone =
        Середня кількість { $unit ->
            [turns] повних ходів
           *[moves] ходів
        } за партію.
lab-page-skill = Уміння
    .label = Виграє вміння
    .label-alone = Уміння додає
    .about = Частка перемог, яку здобуває { $stronger }, коли суперник — { $weaker }.
    .about-alone = Наскільки частіше виграє { $stronger }, ніж { $weaker }.
    .mark = лише везіння
lab-page-interval = { $low } … { $high }
lab-page-estimate = { $value } (від { $low } до { $high })
lab-page-playing = гра триває
lab-page-charts = Графіки
lab-page-charts-note = По горизонталі — зіграні партії, а смуга — це інтервал 95%. Це висновки про ботів; люди можуть грати інакше.
lab-page-key-own = Ці правила { $value }
lab-page-key-standard = Стандартні { $value }
lab-page-near-even = Гра чесна з точністю до двох пунктів.
lab-page-advantage = Починати вигідно.
lab-page-disadvantage = Починати невигідно.
lab-page-no-difference = Явного впливу першого ходу поки що не видно.
lab-page-shares = Частки гравців, від того, хто починає: { $shares-semicolons }.
lab-page-drawn = Нічиїх — { $share } партій.

## The search for a fair game

lab-page-find = Знайти чесну гру
    .about = Починає з вибраних правил і більшість партій витрачає на перспективні зміни.
lab-page-search = Шукати
lab-page-search-progress = Пошук
lab-page-may-change = Правил, які можна міняти: { $count }
lab-page-most-changes = Максимум змін
lab-page-slack = Тривалість
    .any = Будь-яка
    .quarter = У межах чверті
    .tenth = У межах десятої
lab-page-nothing-varied = Дозвольте змінювати хоча б одне правило.
lab-page-stopped = Зупинено достроково.
lab-page-searched = Варіантів: { $candidates }, партій: { $games }.
lab-page-outcome =
    { $outcome ->
        [fair] Перший варіант чесний, і нові роздачі це підтвердили:
        [unsure] Перший варіант, можливо, чесний, але для певності треба більше партій:
        [unfair] Чесної гри не знайдено. Найближчі варіанти:
        [outside_limits] У межах заданої тривалості гри не знайдено. Найближчі варіанти:
       *[unconfirmed] Поки що найчесніші, ще не підтверджені на нових роздачах:
    }
lab-page-none-helps = Судячи з цих партій, жодна зміна не допомагає. Лишіть гру як є:
lab-page-no-better = Користі не доведено:
lab-page-no-change = Без змін:
lab-page-finding =
    { $solitaire ->
        [yes] Виграно { $share }
       *[no] Перший виграє { $share }
    }, за { $moves } { $moves ->
        [one] хід
        [few] ходи
       *[other] ходів
    }.
lab-page-finding-strong = Коли грає { $bot }: { $share }.
lab-page-use = Узяти

## What can be done with the rules

lab-page-try = Спробуйте ці правила
lab-page-play = Зіграти
lab-page-invite = Запросити друга
lab-page-copy = Посилання
lab-page-copied = Посилання скопійовано. Воно відкриває гру з цими правилами.
lab-page-save = Зберегти звіт
lab-page-testing = Перевірка ходів: { $progress }
lab-page-report-file = { $game }-report.html
lab-page-watch = Дивитися гру ботів
lab-page-typical = Типова партія
lab-page-shortest = Найкоротша
lab-page-longest = Найдовша
lab-page-liveliest = Найбільше змін лідера
