live-sidebar = Про цю партію
live-menu = Журнал та інше
live-part-failed = Частина сторінки не працює, але грати можна.
live-not-opened = Не вдається відкрити стіл
live-closed = Цей стіл закрито
live-log = Журнал
live-usual-value = (стандартно: { $value })

live-stops = Коли мене питати
    .about = Стіл пасує за вас, коли на кону нічого немає.
    .always = За кожної нагоди діяти
    .end-step = Наприкінці чужого ходу
    .fights = У кожному бою й на кожне закляття
live-resign = Здатися
    .question = Здатися?
    .warning = Ви програєте цю партію.
live-out = Ви вибули.
    .skip = До результату
    .finishing = Боти дограють партію…

live-undo = Повернути хід
live-hint = Підказка
live-hint-cost =
    Після підказки { $kind ->
        [stage] перемога дасть одну зірку.
       *[daily] результат дня матиме позначку «з допомогою».
    }
    .yes = Підказати
live-thinking = Думаю…
live-no-hint = Цього разу підказки немає. { $reason }
live-tutor = Наставник
    .about = Перепитує перед грубою помилкою. Партія вважається зіграною з допомогою.
live-memory-empty = Ще нема чого пам’ятати.
live-memory-hidden-pile = Цей стос переглядати не можна. Побачене покаже «Шпаргалка» в «Параметрах».
live-memory-on = Побачені карти тепер підписано.
live-memory-off = Підписи вимкнено: запам’ятовуйте самі.

advice-chance = Шанс { $chance }
    .lost = Партію програно
advice-options = Найкращі ходи
    .about = Біля кожного — ваш шанс на перемогу після нього, за тим, що вам відомо.
advice-cost = Ваш шанс на перемогу впаде з { $from } до { $to }.
advice-better = Краще: { $move }
advice-tutor = Подумаєте ще?
    .looking = Наставник оцінює ваш хід…
    .move = Ваш хід: { $move }
    .back = Повернути хід
    .better = Показати кращий хід
    .play = Усе одно зіграти
advice-lost = Цю роздачу програно.
    .back =
        Назад на { $count } { $count ->
            [one] хід
            [few] ходи
           *[other] ходів
        }
    .play-on = Дограти

live-pass = Далі — { $name }
    .label = Передайте пристрій: далі { $name }
    .take = Я — { $name }
    .others = Решта, відверніться.
    .undo = Повернути хід

live-result = Результат
live-called-off = Скасовано
live-game-over = Кінець гри
live-others-draw = В інших нічия
live-draw = Нічия
live-you-win = Перемога!
live-wins = Перемагає { $name }
live-play-again = Ще раз
