companion-end-turn = Кінець ходу
companion-i-won = Перемога
companion-won =
    { $points-is ->
        [none] { $seat } перемагає!
       *[other] { $seat } перемагає! Очок: { $points }.
    }
companion-lost = Цього разу перемогли карти.
companion-drawn = Нічия.

companion-not-now = зараз цього ввести не можна
companion-too-long = найбільша кількість записів у партії — { $most }, тож почніть нову
companion-long-name = найбільша кількість символів в імені — { $most }
