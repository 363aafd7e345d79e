target-table-throw = Кинути
target-table-rotate = Поворот
target-table-suggest = Порадити приціл
target-table-hand = Кинути карту
target-table-grip = Кидок
target-table-collect = Зібрати
target-table-keys = Стрілки — приціл, Q і E — поворот карти, S — порада, Enter — кидок.
target-table-gestures = Проведіть картою вгору: що швидше, то далі. Або натисніть на точку й відпустіть.
target-table-stop-first = Зупиніться на точці, а тоді відпустіть
target-table-flick-up = Проведіть угору, до мішеней, і відпустіть у русі

target-table-good-length = Саме те
target-table-little-hard = Трохи засильно
target-table-little-soft = Трохи заслабко
target-table-too-hard = Засильно
target-table-too-soft = Заслабко

target-table-floor = { $label }, вцілілих: { $count }
target-table-captured = збито: { $name }
target-table-suggestion = { $label }. { $preview }
target-table-aim-close = Приціл { $x }, { $y }, поворот { $angle }°. Мішеней поблизу: { $count }.
target-table-aim-wide =
    Приціл { $x }, { $y }, поворот { $angle }°. Найближча мішень на { $across } { $side ->
        [left] лівіше
       *[right] правіше
    } й на { $along } { $depth ->
        [nearer] ближче
       *[further] далі
    }.

target-table-cards = у руці
target-table-get-ready =
    { $away-count ->
        [0] Приготуйтеся
       *[other] Приготуйтеся. Чекаємо: { $away }
    }
target-table-paused =
    { $away-count ->
        [0] Пауза
       *[other] Пауза. Чекаємо: { $away }
    }
target-table-go = Старт!
target-table-collecting = Збираємо…

target-table-hit =
    { $count ->
        [1] Є!
        [2] Дуплет!
       *[other] Одразу { $count }!
    }
target-table-cleared = Усі мішені збито!

target-table-practice = Розминка
target-table-practice-mat = Килимок
target-table-nothing-counts = Тут нічого не рахується.
target-table-hits = Влучань: { $hits } з { $throws }
