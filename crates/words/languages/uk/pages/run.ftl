run-place =
    { $stage ->
        [0] Похід завершено
       *[other] Етап { $stage } з { $stages }
    }
run-stars-held = ★ { $stars } з { $most }
run-title = Етап { $stage }
run-next = Наступний етап
run-try-again = Ще раз
run-play = Грати етап { $stage }
run-path = Похід
    .about = Зірок: { $stars } з { $most }. Переграйте будь-який етап, щоб здобути більше.
    .open = Усі етапи
run-stage = Етап { $stage }: { $stars } з 3 зірок
    .locked = Етап { $stage }: спершу виграйте попередній

run-par = Норма й зірки
run-stars = { $stars } з 3 зірок
run-terms =
    Норма — { $par } { $par ->
        [one] раунд
        [few] раунди
       *[other] раундів
    }, рекорд бота на цій роздачі. Укладіться в неї — три зірки, виграйте за { $near } — дві.
    .behind =
        Норми вже не досягти, бо на кожного ворога йде раунд. Іще можна здобути { $stars ->
            [1] одну зірку
           *[other] { $stars } зірки
        }.
    .helped = Перемога з допомогою дає одну зірку.
    .no-par = Бот не знайшов тут перемоги, тож норми немає. Будь-яка перемога дає три зірки.
run-rounds =
    { $rounds } { $rounds ->
        [one] раунд
        [few] раунди
       *[other] раундів
    }
    .against-par = { run-rounds } · норма { $par }
run-next-star = Перемога за { run-rounds } дасть іще одну зірку.
run-cleared = Прибрано ворогів: { $done } з { $all }
