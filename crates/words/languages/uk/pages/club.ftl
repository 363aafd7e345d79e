club-removed-player = Видалений гравець
club-versus = { $one } — { $other }
club-previous = Назад
club-next = Далі
club-page = Сторінка { $page } з { $pages }
club-title = Клуб
club-join = Вступити
club-game = Гра
club-rated = На рейтинг
club-not-rated = Без рейтингу
club-name = Ім’я
club-rank = №
club-result =
    { $result ->
        [won] Перемога
        [lost] Поразка
        [drawn] Нічия
        [placed] Місце { $place }
       *[off] Скасовано
    }

## The first page

club-leaderboards = Лідери
club-welcome = Введіть ім’я — і зможете шукати суперників, грати в турнірах і здобувати рейтинг. Без пошти й пароля.
club-name-removed = Адміністратор видалив ваше ім’я. Виберіть інше.
club-you-are = Ви — { $name }.
club-name-and-key = Ім’я та ключ
club-tournaments = Турніри
club-no-tournaments = Покажіть одне посилання, і всі приєднаються з телефонів.
club-tournament-stage =
    { $stage ->
        [over] Завершено
        [started] Триває
       *[open] Реєстрація
    }
club-open-tournament = Відкрити
club-failed = Не вдається показати клуб

## A player's name and data

club-account = Ваше ім’я та ключ
club-rename = Змінити
club-adopt =
    Додати { $count } { $count ->
        [one] партію
        [few] партії
       *[other] партій
    } з цього браузера
club-adopted = Тепер вони прив’язані до вашого ключа.
club-carry-key = Зберегти ключ або перенести на інший пристрій
club-replace-key = Замінити ключ
club-replace-key-ask = Замінити ваш ключ?
club-replace-key-about = Інші ваші пристрої буде від’єднано, а старе посилання перестане діяти.
club-replace-key-yes = Замінити
club-replace-key-done = Ваш ключ замінено.
club-export = Експорт моїх даних
club-sign-out = Вийти
club-sign-out-ask = Вийти?
club-loses-key = Якщо ви не зберегли посилання з ключем, повернути вам цього гравця зможе лише адміністратор.
club-remove-name = Видалити моє ім’я
club-remove-name-ask = Видалити ваше ім’я?
club-remove-name-about = Воно зникне з усіх столів, турнірів і таблиць лідерів, а ключ перестане діяти. Це незворотно.
club-remove-name-yes = Видалити

## Muting and blocking

club-mutes = Чорний список
club-mute = У чорний список
club-mute-one = У чорний список: { $name }
club-mutes-about = Ви не бачите повідомлень від заглушених і заблокованих. Блокування ще й ховає ваші заявки в лобі одне від одного. Їх про це не сповіщають.
club-mutes-empty = Список порожній. Додати когось можна із заявки, чату за столом або сторінки гравця.
club-mute-none = Без обмежень
club-mute-muted = Заглушено
club-mute-blocked = Заблоковано

## The key

club-change-player-ask = Грати тут як { $name }?
club-change-player-about = У цьому браузері ключ іншого гравця. { club-loses-key }
club-change-player = Змінити гравця
club-link-replaced = Ключ із цього посилання замінено.
club-key-file = Ваш ключ Cardfray. Відкрийте це посилання або вставте його в «{ club-come-back }»:
club-key = Ваш ключ
club-key-about = Збережіть це посилання в надійному місці або відкрийте на іншому пристрої. Хто його має, може грати від вашого імені, доки ви не заміните ключ.
club-key-save-file = Зберегти у файл
club-key-reminder = Пароля немає, тож бережіть посилання — це ваш ключ.
club-key-save = Зберегти ключ
club-come-back = Я вже маю ключ
club-come-back-title = Вхід із ключем
club-come-back-about = Вставте збережене посилання, навіть якщо адреса в ньому стара. Якщо його немає, адміністратор може створити нове.
club-key-link = Посилання з ключем
club-key-use = Увійти
club-not-a-key = це не посилання з ключем
club-key-unknown = цей ключ замінено, або він для іншого сервера

## The join code

club-gate = Лише для своїх
club-gate-about = Попросіть код доступу в адміністратора сервера. Він знадобиться лише раз.
club-gate-code = Код доступу
club-gate-enter = Увійти

## Leaderboards

club-leaderboard = Лідери
club-rating = Рейтинг
club-games = Партії
club-rating-fixed = сталий
club-leaderboard-about = Рейтинг зі знаком ? попередній і дає місце після десяти партій. У списку лише ті, хто грав за останні 90 днів.
club-leaderboard-empty = Рейтингу ще ніхто не має.
club-leaderboard-failed = Не вдається показати таблицю лідерів

## A player's page

club-graph =
    Від { $first } до { $last } за { $count } { $count ->
        [one] партію
        [few] партії
       *[other] партій
    }
club-rated-games =
    { $count } { $count ->
        [one] рейтингова партія
        [few] рейтингові партії
       *[other] рейтингових партій
    }
club-rated-games-few = { club-rated-games }, тож він іще попередній
club-result-against = { club-result }, проти: { $others }
club-corrected = Виправив організатор
club-replay = Повтор
club-no-games = Ще немає. Партія з ботом теж рахується, якщо почати її з опцією «На рейтинг».
club-a-program = Програма
club-player-failed = Не вдається показати гравця

## At a table

club-your-rating =
    Ваш рейтинг: { $rating } ({ $change }){ $corrected ->
        [yes] {"."} Виправлення не змінює рейтингу.
       *[no] {""}
    }
club-back = Назад до клубу
