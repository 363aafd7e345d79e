board-goal = Мета
board-hint = Підказка: { $reason }
board-to-move = Хід: { $names }.
board-sure = Ви впевнені?
board-next-step = Далі
board-risky = Ризиковано:
board-continue = Продовжити
board-play-hint = Так і зіграти
board-more = Ще
board-less = Менше
board-choose = Виберіть дію

board-has-turn = ходить
board-out =
    { $why ->
        [resigned] Партію здано
        [time] Час вийшов
        [left] Вихід
        [removed] Вилучено
       *[rules] Поза грою
    }

board-facts = { $facts-commas }
board-face-down = долілиць
board-recalled = відомо, що це { $card }
board-zone = { $zone }, { card-count }
    .browse = Переглянути: { $zone }, { card-count }
board-top-first = Першою йде верхня карта.
board-zones =
    .hand = Рука
    .deck = Колода
    .discard = Скид
    .graveyard = Цвинтар
    .creatures = Істоти
    .gems = Самоцвіти
    .men = Бійці
    .attack = Атака
    .combat = Бій
