## The daily deal

progress-today = Сьогодні: { $title }
    .next = Нова роздача — опівночі.
    .replay = Повтор
progress-daily-about =
    { $date }: { $repeated ->
        [yes] ви її вже починали, тож вона вважається зіграною з допомогою.
       *[no] однакова для всіх, і її можна виграти.
    }
progress-daily-heading = Cardfray щодня · { $game } · { $date }
progress-move-count =
    { $moves } { $moves ->
        [one] хід
        [few] ходи
       *[other] ходів
    }
progress-daily-outcome =
    { $result ->
        [won] Перемога
       *[lost] Поразка
    } за { progress-move-count }{ $helped ->
        [yes] , з допомогою
       *[no] {""}
    }
progress-duel-outcome =
    { $result ->
        [won] Перемога, у запасі { $left }
        [drawn] Нічия
       *[lost] Поразка
    }{ $helped ->
        [yes] , з допомогою
       *[no] {""}
    }
progress-streak = Серія: { $days }
progress-day =
    { $state ->
        [won] перемога
        [lost] поразка
       *[unplayed] не зіграно
    }
progress-copy = Копіювати
    .by-hand = Скопіюйте результат:

## Puzzles

progress-grade =
    { $grade ->
        [1] Легко
        [2] Середньо
        [3] Складно
       *[other] Рівень { $grade }
    }
progress-mark =
    { $mark ->
        [failed] Не розв’язано
        [shown] Розв’язок показано
        [helped] Розв’язано з допомогою
       *[solved] Розв’язано
    }
progress-puzzle = Задача { $number }
    .marked = Задача { $number }: { progress-mark }
    .play = До задачі { $number }
progress-puzzles = Задачі: { $game }
    .solved = Розв’язано { $solved } з { $count }
    .tally = { $solved } з { $count }
progress-puzzle-kind =
    { $kind ->
        [best] Знайдіть найкращий хід
       *[win] Знайдіть перемогу
    }
    .about =
        { $kind ->
            [best] У кожній є один хід, явно кращий за решту за тим, що вам відомо.
           *[win] Кожну взято з партії ботів, і її можна виграти за будь-яких невідомих карт.
        }
progress-no-puzzles = Тут немає задач
    .reason = у грі «{ $game }» немає задач
progress-give-up = Здатися
progress-solved = Розв’язано!
    .before = Ви вже розв’язали цю задачу.
    .helped = Вона вважається розв’язаною з допомогою.
progress-failed = Не цього разу
    .gave-up = Ви здалися.
    .late = Ви перемогли, але не за один хід, як вимагає задача.
    .no-win = Ваш хід закінчився без перемоги.
progress-next-puzzle = Наступна задача
progress-show-solution = Показати розв’язок
progress-all-puzzles = Усі задачі

## Statistics

progress-stats = Ваша статистика
    .about = Ваша статистика зберігається в цьому браузері, без реєстрації. Експортуйте її у файл, щоб не втратити або додати в інший браузер.
    .failed = Не вдається показати статистику
progress-figures =
    .played = Зіграно
    .rating = Рейтинг
    .run = Перемог поспіль
    .streak = Днів поспіль
    .puzzles = Задачі
progress-results = Результати: { $game }
    .none = Результатів іще немає.
    .learn = Урок: { $game }
progress-columns =
    .against = Проти
    .mode = Режим
    .games = Партій
    .won = Перем.
    .unaided = Самі
    .rate = %
    .replay = Повтор
    .result = Підсумок
    .date = Дата
progress-history = Історія
    .more = Давніші партії
    .length =
        { progress-move-count }{ $helped ->
            [yes] , з допомогою
           *[no] {""}
        }
progress-first-result =
    У статистиці лишається перший результат цієї партії: { $result ->
        [won] перемога
        [drawn] нічия
       *[lost] поразка
    }.

## Carrying them to another browser

progress-export = Експорт
progress-import = Імпорт
progress-imported = Додано партій: { $games }, результатів задач: { $puzzles }.
    .unfinished = Недограних партій на головній сторінці: { $count }.
progress-not-imported = { $reason } Нічого не змінено.
progress-bad-game = у партії { $number } з цього файлу поле «{ $field }» відсутнє або хибне
progress-bad-table = стіл { $number } у цьому файлі пошкоджено
progress-bad-puzzle = результат задачі в цьому файлі пошкоджено
progress-bad-run = список етапів у цьому файлі пошкоджено
progress-bad-deals = список роздач у цьому файлі пошкоджено
progress-bad-training = розбори в цьому файлі пошкоджено
progress-too-big = файл завеликий: історія має щонайбільше { $megabytes } МБ
progress-not-utf8 = цей файл — не історія Cardfray в UTF-8; якщо його редагували, збережіть його в UTF-8
progress-not-history = цей файл — не історія Cardfray, або його обрізано
progress-other-version = ця історія з іншої версії Cardfray
progress-incomplete = у цій історії бракує партій або задач
progress-no-room = у браузері немає місця, щоб це зберегти
