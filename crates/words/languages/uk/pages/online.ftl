## A table's terms

online-days =
    { $count } { $count ->
        [one] день
        [few] дні
       *[other] днів
    }
online-hours = { $count } год
online-standard-rules = Стандартні правила
online-no-clock = Без годинника
online-clock-days = { $time } на хід
online-clock = По { $time } плюс { $increment } с на хід

## An invitation

online-invited-by =
    { $hosts } { $hosts-count ->
        [1] запрошує
       *[other] запрошують
    } вас у гру
online-your-name = Ваше ім’я
online-take-seat = Сісти за стіл
online-learn-first = Спершу урок
online-just-watch = Лише дивитися
online-seat-will-not-last = Цей браузер нічого не зберігає, тож місце буде вашим лише до закриття вкладки.
online-link-cut = Посилання обрізане. Попросіть його ще раз.
online-called-off = Це запрошення скасовано.
online-game-over = Цю партію закінчено.
online-full = Усі місця зайнято.
online-link-brings-seat = Це посилання переносить ваше місце на цей пристрій.
online-play-here = Грати на цьому пристрої
online-playing-as = Ви граєте як { $name }
online-seat-kept = Цей браузер зберігає своє місце. Посилання не використано.
online-go-to-table = До столу
online-link-failed = Посилання не працює
online-link-unknown = його столу вже немає, або в ньому помилка

## The waiting room

online-waiting-room = Очікування
online-waiting-for =
    Чекаємо ще на { $count } { $count ->
        [one] гравця
        [few] гравців
       *[other] гравців
    }
online-no-deal-yet = Карти роздадуть, коли всі сядуть.
online-waiting = Чекаємо на гравців.
online-show-invitation = Показати запрошення
online-invite = Запросіть друзів
online-invite-about = Надішліть це посилання. Партія почнеться, коли всі місця буде зайнято.
online-seat = Місце { $number }
online-seat-open = Місце { $number } вільне
online-seat-own = { $name } (ви)
online-seat-bot = Додати бота
online-not-here = Ще немає
online-leave-ask = Вийти до початку?
online-leave = Вийти
online-leave-arranged = Ніхто не виграє й не програє, рейтинг не зміниться.
online-leave-invited = Якщо запрошували ви, посилання перестане діяти. Ніхто не виграє й не програє.

## Reopening a seat

online-reopen-title = Звільнити місце
online-reopen-why = Посилання потрапило не до тієї людини чи хтось утратив місце? До першого ходу його можна звільнити.
online-reopen = Звільнити
online-reopen-label = Звільнити місце: { $name }
online-reopen-ask = Звільнити місце { $number }?
online-reopen-about = { $name } утратить його, карти роздадуть заново, а запрошення знову діятиме.
online-reopen-yes = Звільнити

## Passing a link on

online-link = Посилання
online-qr = Посилання як QR-код
online-copy = Копіювати
online-copy-failed = Скопіюйте вручну
online-share = Поширити
online-private = Поки що ваш Cardfray доступний лише з цього комп’ютера. Відкрийте доступ, і зайти зможе кожен пристрій у тій самій мережі Wi-Fi.
online-share-network = Відкрити для цієї мережі
online-shared = Працює лише у вашій мережі.
online-stop-sharing = Закрити доступ
online-tunnelled = Працює звідусіль, поки запущено тунель.
online-stop-tunnel = Відмовитися від тунелю
online-tunnel = Друзі далеко?
online-tunnel-install = Установіть безплатний { $program } від Cloudflare і запустіть:
online-tunnel-paste = Не закривайте його і вставте адресу, яку він виведе:
online-tunnel-address = Адреса тунелю
online-tunnel-use = Готово

## Other devices

online-move-device = Перейти на інший пристрій
online-device-link = Відкрийте це на іншому пристрої. Посилання діє один раз, протягом { $minutes } хв, і хто його відкриє, зможе грати за вас.
online-link-expired = Посилання прострочене.
online-link-used = Посилання використано.
online-new-link = Нове посилання
online-devices = Пристроїв за посиланням: { $count }
online-sign-out = Від’єднати інші пристрої
online-sign-out-ask = Від’єднати інші пристрої?
online-sign-out-about = Грати за вас зможе лише цей браузер, а всі посилання на місце перестануть діяти.
online-sign-out-yes = Від’єднати
online-signed-out = Інші ваші пристрої від’єднано.
online-watch-link = Для глядачів
online-watch-about = Кожен із цим посиланням може дивитися партію, але бачить лише відкрите для всіх.
online-seat-lost = Ви лише глядач: цей пристрій від’єднано або його місце звільнено.
online-seat-unsaved = Цей браузер нічого не зберігає. Місце ваше до закриття вкладки.

## Who is here

online-presence = Хто тут
online-state =
    { $state ->
        [bot] бот
        [bot-standing-in] підміняє бот
        [open] вільно
        [away] офлайн
       *[here] тут
    }
online-program = програма
online-won = перемог: { $count }
online-watching = глядачів: { $count }
online-replaced = За вас грає бот.
online-return = Повернутися
online-not-seated = { $name } іще не за столом.
online-away = { $name } не на зв’язку.
online-forfeit-in = Технічна поразка через { $time }.
online-claim-in = Зарахувати перемогу можна через { $time }.
online-gone = { $name } затримує гру.
online-wait = Чекати
online-stop-waiting = Не чекати
online-let-bot = Хай грає бот
online-play-on = Грати без цього гравця
online-claim = Зарахувати перемогу
online-your-move = ● Ваш хід · { $title }

## Chat

online-chat = Чат
online-chat-unread = Нових повідомлень: { $count }
online-chat-message = Повідомлення
online-chat-prompt = Напишіть щось
online-chat-send = Надіслати
online-chat-mute = Вимкнути чат
online-chat-off = Чат вимкнено рішенням організатора.
online-chat-author = { $name }:

## Requests that everyone must agree to

online-asks =
    { $name } { $wish ->
        [take_back] просить повернути хід
        [rematch] пропонує реванш
       *[same_deal] пропонує переграти цю роздачу
    }.
online-asked-and-left =
    { $name } { $wish ->
        [take_back] просить повернути хід
        [rematch] пропонує реванш
       *[same_deal] пропонує переграти цю роздачу
    }, але вже не за столом.
online-you-asked =
    Ви { $wish ->
        [take_back] попросили повернути хід
        [rematch] запропонували реванш
       *[same_deal] запропонували переграти цю роздачу
    }.
online-you-agreed =
    { $name } { $wish ->
        [take_back] просить повернути хід
        [rematch] пропонує реванш
       *[same_deal] пропонує переграти цю роздачу
    }, і ви погодилися.
online-declined =
    { $name } відхиляє { $wish ->
        [take_back] ваше прохання повернути хід
        [rematch] вашу пропозицію реваншу
       *[same_deal] вашу пропозицію переграти роздачу
    }.
online-withdrew =
    { $name } відкликає { $wish ->
        [take_back] прохання повернути хід
        [rematch] пропозицію реваншу
       *[same_deal] пропозицію переграти роздачу
    }.
online-request-ended =
    { $wish ->
        [take_back] Прохання повернути хід
        [rematch] Пропозицію реваншу
       *[same_deal] Пропозицію переграти роздачу
    } відхилено або відкликано.
online-awaiting = Чекаємо: { $names }.
online-left-can-agree = { $names } уже не за столом, але може погодитися зі свого списку партій.
online-left-bots-play =
    { $names } уже не за столом, тож { $names-count ->
        [1] гратиме бот
       *[other] гратимуть боти
    }.
online-agree = Згода
online-decline = Відхилити
online-withdraw = Відкликати
online-rematch-begun = Реванш почався.
online-go-to-rematch = Перейти
online-games-won = Перемоги: { $scores }
online-score = { $name } { $count }
