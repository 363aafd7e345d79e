train-answer = Відповідь
train-options = Варіанти
train-earlier = Попередні ходи
train-right = Правильно! Явно кращого ходу немає.
train-wrong = Не так: ваш шанс упаде з { $from } до { $to }. { $reason }
train-near = Близько, але є кращий хід.
train-best = Найкраще: { $move }
train-guide = Стратегія

train-title = Ще раз
    .failed = Не вдається відкрити позицію
train-question = Тут ви помилилися. Знайдіть кращий хід.
train-left = Ще { $count }
train-next = Далі
    .last = Готово
train-returns =
    Ця позиція повернеться { $days ->
        [0] ще сьогодні
        [1] завтра
        [one] через { $days } день
        [few] через { $days } дні
       *[other] через { $days } днів
    }.
train-unreadable = Одну помилку не вдалося відкрити, її пропущено. { $reason }
train-none = Ще нема чого повторювати
    .about = Дограйте партію й відкрийте її розбір. Ваші помилки чекатимуть тут і повертатимуться, доки ви їх не засвоїте.
    .here = Таких помилок не збережено
train-done = Поки що все
    .next =
        Наступна помилка повернеться { $days ->
            [0] ще сьогодні
            [1] завтра
            [one] через { $days } день
            [few] через { $days } дні
           *[other] через { $days } днів
        }.
    .chosen = Ці ви вже пройшли
    .guides = Стратегії
train-due =
    Час повторити { $count } { $count ->
        [one] помилку
        [few] помилки
       *[other] помилок
    }
    .short = Повторити: { $count }
    .none = Повторювати нічого

train-accuracy = Точність
    .game = Гра
    .all = Усі ігри
    .latest =
        { $count ->
            [1] { $accuracy } в єдиній розібраній партії.
            [one] У середньому { $accuracy } за { $count } останню розібрану партію.
            [few] У середньому { $accuracy } за { $count } останні розібрані партії.
           *[other] У середньому { $accuracy } за { $count } останніх розібраних партій.
        }
    .chart = Ваша точність у кожній розібраній партії: від { $first } у найдавнішій до { $last } в останній.
train-recurring = Часті помилки
    .none = Жоден вид помилки не трапився двічі.
    .times =
        { $count } { $count ->
            [one] раз
            [few] рази
           *[other] разів
        }
train-imported = Додано помилок для повторення: { $count }.
