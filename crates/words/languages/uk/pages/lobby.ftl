lobby-title = Знайти суперника
lobby-quick = Будь-хто з близьким рейтингом, по { $minutes } хв кожному:
lobby-offer-own = Створити свою заявку
lobby-waiting =
    { $game }: чекаємо ще на { $count } { $count ->
        [one] гравця
        [few] гравців
       *[other] гравців
    }…
lobby-play-bot = Поки що зіграти з ботом
lobby-play = Грати
lobby-play-against = Грати: { $name }
lobby-seats-taken = Гравців: { $taken } з { $seats }
lobby-empty = Зараз ніхто не чекає. Подайте заявку й грайте з ботом, доки хтось прийде.
lobby-pages = Сторінки заявок
lobby-being-played = Зараз грають
lobby-watch = Дивитися
lobby-failed = Не вдається показати лобі
lobby-still-looking = Пошук суперника триває.
lobby-stop-looking = Стоп

lobby-offer = Нова заявка
lobby-offer-send = Подати
lobby-players = Гравці
lobby-clock = Годинник
lobby-near = Близький рейтинг
lobby-near-about = Що довше чекаєте, то ширший пошук.
