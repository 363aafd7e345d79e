ladder-bot = бот
ladder-named = { $name } (бот)
ladder-choice = { $name } (бот, { $rating })
ladder-up-next = Наступний суперник
ladder-next = Далі: { $name }
ladder-next-mark = Далі
ladder-play-next = Грати
ladder-beaten = Здолано { $count } з { $levels }
ladder-top = Ви здолали найсильнішого!
ladder-your-rating = Ваш рейтинг
ladder-their-rating = Рейтинг
ladder-no-rating = Дограйте партію, щоб отримати рейтинг.
ladder-record =
    { $drawn ->
        [0] Перемог { $won } · поразок { $lost }
       *[other] Перемог { $won } · нічиїх { $drawn } · поразок { $lost }
    }
ladder-about = Вибирайте будь-кого. Перемога без допомоги піднімає вас на щабель, а три поразки опускають.
ladder-unrated =
    { $why ->
        [help] Рейтинг у драбині й наступний суперник не змінюються, бо ви мали допомогу або знали роздачу.
        [rules] Рейтинг у драбині не змінюється, бо правила були нестандартні.
        [daily] Дуель дня не змінює рейтингу в драбині.
        [record] Рейтинг у драбині не змінюється, бо роздача була не нова.
       *[seats] Рейтинг у драбині змінює лише партія проти одного бота-фігури.
    }
