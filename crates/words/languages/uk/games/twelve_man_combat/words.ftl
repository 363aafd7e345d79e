twelve-man-combat = Бій дванадцяти
    .pitch = Відповідайте на кожну карту або втрачайте бійця. Тут не тасують, тож добра пам’ять — ваша зброя.
    .goal = Відповідайте на кожну карту рангом чи мастю, доки в суперника не скінчаться бійці.
    .unit =
        { $count ->
            [one] боєць
            [few] бійці
           *[other] бійців
        }

## House rules

twelve-man-combat-rule-men = Бійці
    .about = Скільки бійців у кожного на початку: що менше, то коротша партія.
twelve-man-combat-rule-under = Карти йдуть під стос
    .about = Після втрати бійця рука й зіграні карти зберігають порядок чи їх спершу тасують.
    .in-order = По порядку
    .shuffled = Перетасовані
twelve-man-combat-rule-after-loss = Після втрати бійця
    .about = Ви й далі мусите відповідати на останню карту суперника чи можете ходити будь-якою.
    .answer = Відповідь
    .lead = Будь-яка карта

## The table

twelve-man-combat-marks =
    .fallen = загиблий
    .target = виклик
    .twin = двійник
    .wild = на все
twelve-man-combat-badges =
    .answer = виклик: { $text }
    .draw-in = до нічиєї: { $text }
twelve-any-card = будь-яка карта
twelve-phase-set-up = Підготовка
twelve-phase-free = Вільний хід
twelve-phase-answer = Відповідь
twelve-phase-over = Кінець гри
twelve-zone-men =
    { $seat-is ->
        [you] Ваші бійці
       *[other] Бійці ({ $seat })
    }
twelve-zone-hand =
    { $seat-is ->
        [you] Ваша рука
       *[other] Рука ({ $seat })
    }
twelve-zone-attack =
    { $seat-is ->
        [you] Ваш стос атаки
       *[other] Стос атаки ({ $seat })
    }
twelve-zone-combat =
    { $seat-is ->
        [you] Ваш стос бою
       *[other] Стос бою ({ $seat })
    }
# In the nominative, so it follows a colon.
twelve-answers = { $target-spoken-rank }, { $target-suited } або туз
twelve-about-man = Боєць. Хто втратить усіх бійців, програє.
twelve-about-fallen = Загиблий боєць.
twelve-about-held = Відповідає, якщо виклик — { $card-spoken-rank } або { $card-suited }.
twelve-about-ace = Туз відповідає на все. Потім гравець бере ще карту й грає будь-яку.
twelve-about-twin = Двійник виклику: убиває бійця.
twelve-about-target = Виклик. Відповідь: { twelve-answers }.
twelve-about-played = Зіграна. Повернеться, коли власник утратить бійця.
twelve-about-played-shuffled = Зіграна. Повернеться, перетасована з іншими, коли власник утратить бійця.

## Choosing a move

twelve-prompt-open = Почніть будь-якою картою.
twelve-prompt-answer = Відповідайте на { $target }: { twelve-answers }.
twelve-prompt-after-ace = Після туза грайте будь-яку карту.
twelve-prompt-lead = Ви втратили бійця, тож ходіть будь-якою картою.
twelve-offer-play = Зіграти { $card }
twelve-preview-kill = { $rival-name } втрачає бійця.
twelve-preview-ace = Ви берете ще карту й граєте будь-яку.
twelve-preview-answer = { $rival-name } мусить відповісти: { twelve-answers }.

twelve-move-play = зіграти { $card }

## Refusals

twelve-not-in-deck = картою { $card } не ходять: у стосах атаки лише тузи й карти від 2 до 10
twelve-not-in-hand = у вашій руці немає { $card }
twelve-no-answer = { $card } не відповідає на { $target }: потрібна { twelve-answers }

## Events

twelve-shuffled =
    { $seat-is ->
        [you] Ваш стос атаки перетасовано.
       *[other] { $seat } тасує стос атаки.
    }
twelve-drew =
    { $seat-is ->
        [you] Ви берете
       *[other] { $seat } бере
    } { $cards }.
twelve-drew-unseen =
    { $seat-is ->
        [you] Ви берете
       *[other] { $seat } бере
    } { card-count.accusative }.
twelve-played =
    { $seat-is ->
        [you] Ви граєте
       *[other] { $seat } грає
    } { $card }.
twelve-played-twin =
    { $seat-is ->
        [you] Ви граєте
       *[other] { $seat } грає
    } { $card } — двійника виклику.
twelve-played-ace =
    { $seat-is ->
        [you] Ви граєте { $card } і можете
       *[other] { $seat } грає { $card } і може
    } ходити ще раз будь-якою картою.
twelve-man-falls =
    { $left ->
        [0] загинув останній боєць
       *[other] боєць загинув, лишилося { $left }
    }
twelve-fell-to-twin =
    { $seat-is ->
        [you] На вашу карту { $card } знайшовся двійник
       *[other] На карту { $card } ({ $seat }) знайшовся двійник
    }: { twelve-man-falls }.
twelve-fell-unanswered =
    { $seat-is ->
        [you] У вас не було відповіді на { $card }: { twelve-man-falls }.
       *[other] { $seat }: відповіді на { $card } не було, тож { twelve-man-falls }.
    }
twelve-regrouped =
    { $seat-is ->
        [you] Ви кладете
       *[other] { $seat } кладе
    } руку і стос бою під стос атаки.
twelve-shuffled-under =
    { $seat-is ->
        [you] Ви тасуєте руку зі стосом бою й кладете
       *[other] { $seat } тасує руку зі стосом бою й кладе
    } під стос атаки.
twelve-leads =
    Виклику немає, тож { $seat-is ->
        [you] ви можете
       *[other] { $seat } може
    } ходити будь-якою картою.
twelve-recycled =
    { $seat-is ->
        [you] Ваш стос атаки
       *[other] { $seat }: стос атаки
    } порожній, його замінює стос бою.
twelve-resigned =
    { $seat-is ->
        [you] Ви здаєтеся.
       *[other] { $seat } здається.
    }

## The end

# In the accusative.
twelve-men-standing =
    { $men } { $men ->
        [one] бійця
        [few] бійців
       *[other] бійців
    }
twelve-won =
    { $winner-is ->
        [you] Ви перемагаєте
       *[other] { $winner } перемагає
    }, зберігши { twelve-men-standing }: { $loser-is ->
        [you] ваш останній боєць загинув
       *[other] { $loser } втрачає останнього
    }.
twelve-won-by-resignation =
    { $winner-is ->
        [you] Ви перемагаєте
       *[other] { $winner } перемагає
    }: { $loser-is ->
        [you] ви здалися
       *[other] { $loser } здається
    }.
twelve-stalemate = Нічия: зіграно { card-count.accusative }, і жоден боєць не загинув.

## The memory aid

twelve-aid-holds = { $rival-name } тримає { $cards }.
twelve-aid-in-pile = { $rival-name } має у стосі атаки { $cards }.
twelve-aid-coming =
    { $seat-is ->
        [you] Далі ви візьмете
       *[other] Далі { $seat } візьме
    }: { $draws-commas }.
twelve-aid-unknown = невідомо
