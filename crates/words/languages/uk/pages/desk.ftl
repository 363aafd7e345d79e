desk-who-plays = Хто грає?
desk-names = Імена
desk-names-prompt = Введіть імена, по одному в рядку, або вставте зі списку чи таблиці.
desk-open-file = Відкрити файл
desk-read-as = Читати список як
desk-name-count =
    { $count } { $count ->
        [one] ім’я
        [few] імені
       *[other] імен
    }
desk-enter-names =
    Записати { $count ->
        [0] імена
       *[other] { desk-name-count }
    }
desk-latecomers = Дописати гравця
desk-latecomers-about = Гратиме з наступного туру.
desk-edit = Змінити запис: { $name }
desk-has-left = Уже не грає
desk-is-back = Знову грає
desk-remove-about = Гравець більше не потрапить у пари й не матиме місця в таблиці.

desk-table = Стіл { $board }
desk-place =
    { $place ->
        [1] 1-ше
        [2] 2-ге
        [3] 3-тє
       *[other] { $place }-те
    }
desk-help =
    { $seats ->
        [1] Торкніться імені кожного, хто виграв.
        [2] Торкніться переможця за кожним столом.
       *[other] Торкайтеся імен у порядку місць, починаючи з переможця.
    }
desk-help-done = Ці столи дограли.
desk-tie = Нічия
desk-change = Змінити
desk-save = Зберегти
desk-places-about = За рівного результату місце спільне.
desk-undo = Анулювати
desk-undo-ask = Анулювати останній результат?
desk-undo-about = Тур { $round } відкриється знову, а пари туру { $next } після нього буде складено заново. Щоб лишити тур { $next } як є, виберіть тур { $round } і змініть результат там.
desk-undo-yes = Анулювати
desk-undone = Останній запис для столу { $board } в турі { $round } скасовано.

desk-slips = Бланки для друку
desk-print = Друк
desk-no-slips = Пари ще не складено для жодного туру.
# «Місце» is both a seat and a place, so the seat's column is only a number.
desk-seat = №
desk-place-heading = Місце
desk-slip-about =
    { $games ->
        [1] Запишіть місце кожного (переможцеві — 1) і здайте бланк.
       *[other] Партій у матчі: { $games }. Починайте по черзі, з № 1. Запишіть місце кожного в матчі (переможцеві — 1) і здайте бланк.
    }
