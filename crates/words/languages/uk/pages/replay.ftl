replay-title = Повтор · { $game }
replay-menu = Ходи й розбір
replay-not-opened = Не вдається відтворити партію
replay-dealt = Карти роздано.
replay-controls = Повтор
    .first = Перший хід
    .previous = Попередній хід
    .next = Наступний хід
    .last = Останній хід
    .play = Пуск
    .pause = Пауза
    .slider = Хід
replay-place = Хід { $number } з { $count }
    .short = { $number } / { $count }
replay-seen-as = Погляд
    .all = Усі карти
replay-moves = Ходи
    .deal = Роздача
    .move = { $number }. { $move }
replay-copy-link = Посилання
    .done = Посилання на хід { $number } скопійовано.
replay-download = Завантажити

replay-play-on = Дограти звідси
    .title = Дограти з ходу { $number }
    .seat = Ваше місце
    .against = Суперник
    .start = Дограти
    .over = Тут партію закінчено. Щоб дограти, поверніться хоча б на хід.
replay-played-as = Ви грали як
replay-so-far = Досі
    .link = Переглянути ходи

## The review

replay-review = Розбір
    .start = Розібрати мою гру
    .busy = Оцінюємо ваші ходи…
    .caption = Шанс сильного бота на перемогу з вашого місця, за тим, що було вам відомо.
    .faultless = Явних помилок у вас немає.
    .again =
        Ще раз: { $count } { $count ->
            [one] помилка
            [few] помилки
           *[other] помилок
        }
replay-accuracy = Точність
    .counts =
        { $mistakes ->
            [0] Жодної помилки
            [one] { $mistakes } помилка
            [few] { $mistakes } помилки
           *[other] { $mistakes } помилок
        } на { $choices } { $choices ->
            [one] рішення
            [few] рішення
           *[other] рішень
        }
replay-luck =
    Найбільше в цій партії { $cause ->
        [own] важили ваші рішення
        [rival] важили помилки суперника
        [luck]
            важило везіння, і воно було { $helped ->
                [yes] на вашому боці
               *[no] проти вас
            }
       *[rest]
            важили везіння та гра інших, і вони вам { $helped ->
                [yes] допомогли
               *[no] зашкодили
            }
    }.
    .little = І везіння, і помилки мало що змінили в цій партії.
    .start = Ваш шанс на початку
    .end = Наприкінці
    .cause =
        { $cause ->
            [own] Ваші рішення
            [rival] Рішення суперника
            [luck] Везіння
           *[rest] Везіння та гра інших
        }
    .change =
        { $way ->
            [gain] +{ $size }
            [loss] −{ $size }
           *[none] { $size }
        } { $size ->
            [one] пункт
            [few] пункти
           *[other] пунктів
        }
    .splitting = Оцінюємо й суперника, щоб відділити його гру від везіння…
    .unsplit = Гру суперника оцінити не вдалося.
replay-mistake = Ваш хід — «{ $played }». Краще було «{ $better }».
    .move = Хід { $number }
    .cost =
        −{ $points } { $points ->
            [one] пункт
            [few] пункти
           *[other] пунктів
        }
    .played = Зіграно: { $played }
    .better = Краще: { $better }
replay-turning-point = Переломним став хід { $number }: ваш шанс змінився з { $from } на { $to }.
replay-graph = Шанс на перемогу: на початку { $first }, далі від { $least } до { $most }, наприкінці { $last }.

## The solver

replay-solver = Чи можна було виграти?
    .start = Перевірити
    .busy = Шукаємо розв’язок…
    .no = Ні. Усі варіанти цієї роздачі програють, навіть якщо знати всі карти.
    .gave-up = Розв’язувач здався: перемоги не знайдено, але й не виключено.
    .yes = Так, якщо знати порядок карт після кожного тасування.
    .show = Показати перемогу
replay-winning-line = Виграшний варіант
    .back = До моєї партії
replay-solution = Розв’язок { $number }
    .try = Зіграти
