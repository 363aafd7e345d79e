setup-title = Редактор позиції
setup-not-opened = Не вдається відкрити позицію
setup-terms = Гравці й правила
setup-own-seat = Ваше місце
    .about = Звідси ви бачите стіл і граєте.
setup-clear = Стерти
setup-back = До нашої партії
setup-look = Стіл
setup-no-picture = Стіл з’явиться тут, щойно позиція стане можливою.

setup-seat =
    { $own ->
        [yes] Гравець { $number } (ви)
       *[other] Гравець { $number }
    }
setup-shared = Партія
setup-rare = Ще
setup-field = Гравець { $number }: { $label }
    .named = { $name }: { $label }
setup-add = Додати карти. { $field }
setup-less = Мінус один. { $field }
setup-more = Плюс один. { $field }
setup-card = { $facts-commas }
setup-slot = Позиція { $number }: { $name }
setup-empty = Порожньо
setup-unknown = Долілиць

setup-picker = Карти на вибір
setup-used = { $name }, уже розміщено. { $field }
setup-remove = Забрати
setup-next = Далі
setup-done = Готово

setup-analyse = Аналіз
setup-play = Грати
    .title = Зіграти цю позицію
    .about = Партія вважається зіграною з допомогою й не впливає на рейтинг.
setup-share = Поширити
setup-link-analysis = Для аналізу
    .about = Відкриває цю позицію в аналізі.
setup-link-play = Для гри
    .about = Починає партію з цієї позиції, на вашому місці.
setup-save = Зберегти
    .title = Зберегти позицію
setup-name = Назва
    .about = Позицію з такою самою назвою буде замінено.
    .usual = Позиція { $number }
setup-download = Завантажити .fray
setup-kept = Позицію збережено на цьому пристрої.
    .briefly = Цей браузер збереже позицію лише до закриття вкладки.
setup-saved = Збережені
    .title = Збережені позиції
    .none = На цьому пристрої немає збережених позицій цієї гри.
setup-delete = Видалити «{ $name }»
