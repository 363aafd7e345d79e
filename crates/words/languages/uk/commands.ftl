command-error = помилка: { $reason }
command-kind-language = мова Cardfray
command-kind-log-level = рівень журналювання
command-key-value = запишіть як КЛЮЧ=ЗНАЧЕННЯ
command-number-range = укажіть ціле число від { $low } до { $high }
command-bad-file = { $file }: { $reason }
command-bad-line = { $file }, рядок { $line }: { $reason }
command-cannot-read = не вдається прочитати: { $cause }
command-cannot-write = не вдається записати { $file }

## games

command-games-facts = { $game }. Авторство: { $designer }. { $players }, близько { $minutes } хв.
command-games-level = { $name }, бот із рейтингом { $rating }. { $style }
command-games-printed = Як в оригіналі: { $rules-semicolons }.
command-games-rule =
    { $captions-count ->
        [0] { $rule }. { $about } { $default }
       *[other] { $rule }: { $captions-or }. { $about } { $default }
    }
command-games-value = { $caption } ({ $key })
command-games-default = (типово { $value })
command-games-example = cardfray { $verb } ГРА
command-games-advice = Правила покаже { $rules }, а гру почне { $play }.

## replay

command-replay-title =
    { $file }: { $game }, { $moves } { $moves ->
        [one] хід
        [few] ходи
       *[other] ходів
    }
command-replay-unfinished = Не закінчено, хід: { $names }.
command-replay-state = { $state } Рахунок: { $standings-commas }.
command-replay-standing = { $name } — { $standing }

## hint

command-hint-over = партію закінчено, тож ходу немає
command-hint-not-to-move = зараз не хід місця { $number }

## analyse

command-analyse-title = { $name }: шанс на перемогу — { $chance }
command-analyse-option = { $text }: { $chance } ± { $margin }. { $reason }

## review

command-review-impossible = цю партію не можна розібрати
command-review-no-choice = { $name }: вибору ще не було.
command-review-title = { $name }: шанси на перемогу за тим, що було відомо на кожному ході
command-review-accuracy = Точність: { $accuracy }. Утрачено пунктів шансу на перемогу: { $points }.
command-review-luck = Вплив везіння, у пунктах: { $luck }.
command-review-luck-and-rival = Вплив везіння, у пунктах: { $luck }. Утрати суперника: { $points }.
command-review-swing = Вплив везіння та гри інших, у пунктах: { $swing }.
command-review-turning-point = Переломним став хід { $number }.
command-review-no-mistake = Явних помилок немає.
command-review-mistake = Хід { $number }, { $played }, коштував близько { $points } п. Краще: { $better }. { $reason }

## solve

command-solve-which = укажіть, яку роздачу розв’язати, як-от --deal 4711
command-solve-own-deal = запис сам називає свою роздачу, тож приберіть --deal
command-solve-exists = { $file } уже існує; укажіть інший файл або додайте --overwrite
command-solve-not-solitaire = розв’язати можна лише пасьянс, а гра «{ $game }» — для { $players-genitive }
command-solve-unnumbered = розв’язати можна лише роздачу з номером: запису потрібен заголовок «deal:», з яким збігаються його тасування
command-solve-searching = Пошук розв’язку
command-solve-won =
    Цю роздачу можна виграти за { $moves } { $moves ->
        [one] хід
        [few] ходи
       *[other] ходів
    }, якщо бачити кожне тасування.
command-solve-unwinnable = Цю роздачу не виграти, хоч як грай.
command-solve-gave-up = Розв’язувач здався: перемоги не знайдено, але вона може бути.

## serve

command-serve-running = Cardfray працює за адресою { $url }
command-serve-already = Cardfray уже працює за адресою { $url }
command-serve-open = Відкрийте цю адресу у браузері.
command-serve-port-taken = Порт { $port } зайняла інша програма, тож Cardfray бере інший і запам’ятає його.
command-serve-friends = Адреса для друзів: { $url }
command-serve-unshared = Доступ із вашої мережі закрито. Відкрити його знову можна у вікні будь-якого посилання.
command-serve-stop = Щоб зупинити, натисніть Ctrl-C. Кожен хід збережено.

## Looking after a server

command-backed-up = Резервну копію записано в { $file }
command-copied = Скопійовано столів: { $tables }.
command-new-key = Хто відкриє це посилання на сервері, гратиме як { $name }. Старий ключ більше не діє.
command-name-removed = Видалено ім’я: { $name }.
command-player-removed = Видалено гравця: { $name }.
command-tournament-open = відкритий
command-tournament-under-way = триває
command-tournament-over = завершений
command-tournament-ended = Турнір завершено.
command-tournament-removed = Турнір видалено.
