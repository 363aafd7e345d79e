home-seats = Місця
home-players = Гравці
home-seat = Місце { $number }
    .name = Ім’я на місці { $number }
home-name = Ім’я
home-seat-here = На цьому пристрої
home-seat-invited = Друг, за посиланням

home-deal = Роздача
home-deal-number = Номер роздачі
    .about = Той самий номер — завжди ті самі карти.
    .random = Будь-який
home-winnable = Виграшна роздача
    .about = Така, яку складний бот виграв не підглядаючи.
home-start = Роздати
    .busy = Роздаємо…
    .invite = Створити запрошення

home-online = Онлайн
    .more = Очікування й місця
home-clock = Годинник
    .about = Час кожного на всю партію.
    .or-days = Час на всю партію або дні на хід.
    .none = Немає
    .setting = { $minutes } хв + { $seconds } с
home-patience = Чекати на відсутнього
    .about = Потім інші можуть зарахувати собі перемогу.
home-minutes = { $count } хв
home-days =
    { $count } { $count ->
        [one] день
        [few] дні
       *[other] днів
    }
home-seat-at-random = Місця за жеребом

home-rules-usual = Наші звичні правила. «Оригінальні» — точно за першоджерелом.
home-rules-dropped = Із цими правилами несумісне, тож знову стандартне: { $changes }.
home-rated = На рейтинг
    .about = Стандартні чи оригінальні правила, місця за жеребом. Без підказок і повернення ходів; доба відсутності — поразка.
home-other-rated = Здати іншу рейтингову партію?
    .warning = Ви не дограли рейтингову партію у грі «{ $game }». Якщо почнете нову, ту буде програно.
    .yes = Здати

home-daily-played =
    Сьогодні { $result ->
        [won] перемога
        [drawn] нічия
       *[lost] поразка
    }
home-daily-begun = Дограти
home-daily-ready = Чекає
home-daily-streak = { $state } · серія { $days }

home-called-off = Скасовано
home-drawn = Нічия
home-nobody-won = Без переможця
home-won-by = Перемога: { $name }
home-own-result =
    { $result ->
        [won] Ви виграли
        [drawn] Нічия
       *[lost] Ви програли
    }
home-lost-by =
    Поразка: { $exit ->
        [time] ваш час вийшов
        [left] вас задовго не було
        [removed] вас вилучено
       *[resigned] ви здалися
    }
home-others-play-on =
    { $exit ->
        [resigned] Ви здалися
        [time] Ваш час вийшов
        [left] Вас задовго не було
        [removed] Вас вилучено
       *[rules] Ви вибули
    }; інші грають далі
home-waiting = Чекаємо на гравців
home-stood-in = За вас грає бот
home-your-move = Ваш хід
home-their-move = Хід: { $names }
home-your-move-by = Ваш хід, іще { $time }
home-unread = Нове в чаті
home-paste-link = Вставити посилання
home-asks-take-back = { $name } просить повернути хід
home-asks-rematch = { $name } пропонує реванш
home-awaits-rematch = Чекаємо на реванш
home-unseated = Місце вже не ваше
home-company =
    { $seated ->
        [yes] з вами { $names-commas }
       *[no] { $names-commas }
    }
home-stale = Сервер недоступний, тож список міг застаріти.

home-decline-rematch = Відхилити реванш: { $game }
home-withdraw-rematch = Відмовитися від реваншу: { $game }
home-dismiss = Сховати цю партію: { $game }
home-withdraw = Відмовитися від запрошення: { $game }
    .question = Відмовитися?
    .warning = Якщо запрошували ви, посилання перестане діяти.
    .yes = Відмовитися
home-forget = Забути цю партію: { $game }
    .question = Забути цю партію?
    .warning = Цей браузер утратить місце за столом.
    .by-the-day = Цей браузер утратить місце за столом, і ваш час вийде.
    .daily = Якщо почнете роздачу дня знову, вона вважатиметься зіграною з допомогою.
    .yes = Забути
