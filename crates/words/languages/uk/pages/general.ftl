general-cancel = Скасувати
general-close = Закрити
general-retry = Ще раз
general-dismiss = Сховати
general-reload = Оновити
general-go-back = Назад
general-copied = Скопійовано
general-rules = Правила
general-choose-game = Вибрати гру
general-all-games = Усі ігри

general-you = Ви
general-opponent =
    { $kind ->
        [nobody] Пасьянс
        [random] Випадковий бот
        [easy] Легкий бот
        [medium] Середній бот
        [hard] Складний бот
       *[people] Люди
    }
general-result =
    { $result ->
        [won] Перемога
        [lost] Поразка
        [drawn] Нічия
       *[shared] Один пристрій
    }
general-daily =
    { $solitaire ->
        [yes] Роздача дня
       *[no] Дуель дня
    }
general-house-rules = Домашні правила
general-rules-standard = Стандартні
general-rules-printed = Оригінальні
general-title = { $page } · Cardfray

general-reason = { $reason-capital }.
general-reconnecting = Відновлюємо зв’язок…
general-unreachable = сервер недоступний; спробуйте за мить
general-bad-status = сервер відповів зі статусом { $status }
general-no-such-game = такої гри немає
general-real-time-shared = у реальному часі всі грають одночасно, тож один пристрій на двох не годиться
general-not-loaded = Сторінка не завантажилася
    .advice = Перевірте зв’язок і оновіть її. Кожен хід збережено.

general-settings = Параметри
general-language = Мова
general-sound = Звук
general-haptics = Вібрація
general-four-colour = Чотири кольори мастей
    .about = Зелені трефи й сині бубни.
general-animation = Анімація
general-speed =
    { $speed ->
        [slow] Повільна
        [normal] Звичайна
        [fast] Швидка
       *[off] Вимк.
    }
general-memory-aid = Шпаргалка
    .about = Показує приховані карти, які ви вже бачили, у пасьянсі чи у грі з ботами.
