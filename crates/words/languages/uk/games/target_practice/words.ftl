target-practice = Картковий тир
    .pitch = Кидайте карти в мішені суперника на підлозі. Влучання дає ще один кидок.
    .goal = Збийте всі мішені суперника, перш ніж утратите свої.
    .unit =
        { $count ->
            [one] мішень
            [few] мішені
           *[other] мішеней
        }

## House rules

target-practice-rule-distance = Відстань у метрах
    .about = Відстань між сторонами: що далі, то більший розкид.
target-practice-rule-deck = Колода
    .about = Кожному повна колода на 52 карти або одна на двох, по 26.
    .full = По 52
    .split = По 26
target-practice-rule-targets-1 = Мішені місця 1
    .about = Фора: що менше мішеней має місце 1, то легше його перемогти. У бліці їх щонайбільше 5.
target-practice-rule-targets-2 = Мішені місця 2
    .about = Така сама фора від місця 2.
target-practice-rule-variant = Варіант
    .about = У бліці обоє кидають не по черзі, а одночасно, кожен у п’ять мішеней.
    .classic = Класика
    .speed = Бліц
target-practice-rule-gaps = Проміжки між мішенями
    .about = Трохи менші за карту, щоб кидок міг збити чотири, або в цілу карту, щоб міг збити дві. У бліці свої.
    .close = Вузькі
    .printed = Ціла карта
target-too-many = у бліці { $key } має бути від 1 до { $most }, а не { $targets }

## The floor

target-practice-marks =
    .target = мішень
    .captured = збита
    .thrown = кинута
target-practice-badges =
    .distance = відстань { $text }
    .scatter = розкид { $text }
    .gaps = проміжки: { $text }
    .aim = приціл { $text }
    .misses = промахи: { $text }
    .clock = час { $text }
    .ready = готовність { $text }
    .captured = збито { $text }
target-metres = { $metres } м
target-scatter = { $x } × { $y } мм
target-time = { $time } мс
target-whole-card = ціла карта
target-misses = { $count } з { $most } до нічиєї
target-phase-throw = Кидок
target-phase-speed = Бліц
target-phase-over = Кінець гри
target-zone-floor =
    { $seat-is ->
        [you] Ваші мішені
       *[other] Мішені ({ $seat })
    }
target-zone-deck =
    { $seat-is ->
        [you] Ваші карти
       *[other] Карти ({ $seat })
    }
target-name-target = мішень у точці ({ $x }, { $y })
target-name-thrown = кинута карта в точці ({ $x }, { $y })
target-about-target = Мішень: її збиває будь-яка кинута карта, що лягла на неї хоч краєм.
target-about-captured = Збита мішень.
target-about-thrown = Кинута карта. Вона нічого не затуляє.
target-whereabouts =
    { $side ->
        [left] на { $cm } см ліворуч
        [right] на { $cm } см праворуч
       *[ahead] прямо
    }, { $depth ->
        [short] перед мішенями
        [front] у передній ряд
        [between] за передній ряд
        [back] у задній ряд
       *[beyond] за мішені
    }
target-count =
    { $count } { $count ->
        [one] мішень
        [few] мішені
       *[other] мішеней
    }

## Choosing a move

target-prompt-throw =
    Кидайте карту: { $rival-name } має { $left ->
        [1] останню мішень
        [one] { $left } мішень
        [few] { $left } мішені
       *[other] { $left } мішеней
    }.
target-prompt-speed =
    Не чекайте, кидайте! Ще { $left } { $left ->
        [one] мішень
        [few] мішені
       *[other] мішеней
    }.
target-prompt-collect = Карти скінчилися. Зберіть їх із підлоги.
target-offer-aim = Приціл ({ $x }, { $y })
target-offer-collect = Зібрати карти
# $mean is a decimal, which takes the genitive singular.
target-preview-aim =
    Шанс влучити — { $chance }{ $mean-is ->
        [none] {"."}
       *[other] , у середньому { $mean } мішені.
    }
target-preview-collect = Ви зберете { card-count.accusative } за { $seconds } с.
target-why-not-own = Це ваша мішень. Кидайте в чужі.

target-move-throw = кинути { $place }
target-move-collect = зібрати карти

## Refusals

target-wanted-x = x прицілу
target-wanted-y = y прицілу
target-wanted-time = час
target-time-in-classic = час є лише в бліці: приберіть «at»
target-collect-in-classic = карти збирають лише в бліці: кидайте
target-no-time = хід у бліці закінчується часом у мілісекундах, як-от «at 1250»
target-backwards = час не зменшується, а { $at } — раніше за останній хід ({ $now })
target-too-early = зарано на { $early } мс: ходити знову можна з { $ready }
target-no-cards = вам нічого кидати: спершу зберіть карти з підлоги
target-cards-left = збирати можна, лише коли карт немає, а у вас іще { card-count }

## Events

target-threw =
    { $seat-is ->
        [you] Ви кидаєте
       *[other] { $seat } кидає
    } { $place }.
target-fell-short =
    { $seat-is ->
        [you] Ваша карта
       *[other] { $seat }: карта
    } не долітає.
target-flew-far =
    { $seat-is ->
        [you] Ваша карта
       *[other] { $seat }: карта
    } перелітає.
target-missed =
    { $seat-is ->
        [you] Ви не влучаєте.
       *[other] { $seat } не влучає.
    }
target-captured =
    { $seat-is ->
        [you] Ви збиваєте
       *[other] { $seat } збиває
    } { target-count }, лишається { $left }.
target-captured-last =
    { $seat-is ->
        [you] Ви збиваєте
       *[other] { $seat } збиває
    } останню мішень.
target-captured-in-speed =
    { $seat-is ->
        [you] Ви збиваєте
       *[other] { $seat } збиває
    } { target-count }: усього { $total }, лишається { $left }.
target-captured-last-in-speed =
    { $seat-is ->
        [you] Ви збиваєте
       *[other] { $seat } збиває
    } останню мішень: усього { $total }.
target-picked-up =
    { $seat-is ->
        [you] Ви підбираєте
       *[other] { $seat } підбирає
    } { card-count.accusative }.
target-ran-out =
    { $seat-is ->
        [you] Ви не маєте
       *[other] { $seat } не має
    } карт, тож хід переходить.
target-collected =
    { $seat-is ->
        [you] Ви збираєте
       *[other] { $seat } збирає
    } з підлоги { card-count.accusative }.
target-resigned =
    { $seat-is ->
        [you] Ви здаєтеся.
       *[other] { $seat } здається.
    }

## The end

target-won =
    { $winner-is ->
        [you] Ви збиваєте останню мішень і перемагаєте
       *[other] { $winner } збиває останню мішень і перемагає
    }. Очок за вцілілі мішені: { $score }.
target-won-by-resignation =
    { $winner-is ->
        [you] Ви перемагаєте
       *[other] { $winner } перемагає
    }: { $loser-is ->
        [you] ви здалися
       *[other] { $loser } здається
    }.
target-stalemate = Нічия: { $count } кидків поспіль без влучання.
