## The page

report-title = { $game }: звіт лабораторії Cardfray
report-kicker = Звіт лабораторії Cardfray
report-introduction =
    Авторство: { $designer }. Зіграно партій: { $games }. Боти: { $bots }. Правила: { $rules-count ->
        [0] стандартні
       *[other] { $rules }
    }.
report-conclusions = Висновки
report-heading = { $name-capital }
report-column =
    { $to-is ->
        [none] { $from }
       *[other] { $from }–{ $to }
    }: { $games } { $games ->
        [one] партія
        [few] партії
       *[other] партій
    }, { $share }
report-interval = { $low }–{ $high }
report-again = Як повторити
report-method = З кожною партією боти пересідають на одне місце й бачать лише те, що бачив би гравець на їхньому місці. Хід — це один рядок запису. Дужки й вуса — це інтервали 95%: Вілсона для часток і нормальні для середніх та різниць, які беруть окремо в кожній роздачі. Це висновки про цих ботів; люди можуть грати інакше. Cardfray { $version }.

## Fairness

report-fair = Чи чесна гра?
report-solitaire-wins = Бот «{ $bot }» виграє { $share } партій.
report-solitaire-no-seat = У пасьянсі немає вигідніших місць.
# Its closing comma belongs to the clause, and a verb always follows.
report-favoured =
    { $seat-is ->
        [none] той, хто починає,
       *[other] місце { $seat }
    }
report-disadvantage = Ні: { $who } має гірші шанси.
report-slight-disadvantage = Майже: { $who } має трохи гірші шанси.
report-slight-edge = Майже: { $who } має невелику перевагу.
report-advantage = Ні: { $who } має перевагу.
report-no-advantage = Так: жодне місце не має явної переваги.
report-advantage-unknown = Жодне місце не має явної переваги, але щоб її виключити, треба більше партій.
report-share-of-wins = { $who-capital } здобуває { $share } перемог, а рівна частка — { $even }.
report-drawn = Нічиїх — { $share } партій.
report-bots-differ = Боти різні, а різниця в силі може приховати перевагу місця.
report-games-won = Виграні партії
report-wins-by-seat = Частка перемог за місцями. Пунктир — рівна частка.
report-seat = Місце { $number }
report-starter = Хто починає

## Skill

report-skill = Чи важить майстерність?
report-skill-yes = Так: { $bot } здобуває { $share } перемог.
report-skill-named = Серед указаних ботів { $bot } здобуває { $share } перемог.
report-skill-unclear = Явної різниці між указаними ботами немає: { $bot } здобуває { $share } перемог.
report-one-level = Грав один рівень, тож цей дослід відповіді не дає.
report-add-ladder = Додайте --ladder, щоб залучити інші.
report-ladder-solitaire =
    { $clear ->
        [yes] Так
       *[no] Не очевидно
    }: { $bot } виграє { $share } партій, а { $weakest } — { $least }.
report-ladder-top =
    { $clear ->
        [yes] Так
       *[no] Не очевидно
    }: { $bot } виграє { $share } партій проти { $rival-genitive }.
report-every-level-gains = Кожен рівень явно перемагає нижчі.
report-no-gain = Явної переваги немає тут: { $pairings }.
report-wins-by-bot = Партії, виграні вказаними ботами
report-ladder = Драбина: партії, виграні першим ботом кожного рядка

## The course of a game

report-course = Як минає партія?
report-length =
    Типова партія триває { $typical } { $typical ->
        [one] хід
        [few] ходи
       *[other] ходів
    }, а дев’ять із десяти — від { $short } до { $long }.
report-one-ending = Усі партії мають один фінал: { $ending }.
report-commonest-ending = Найчастіший фінал — «{ $ending }», у { $share } партій.
report-lead-changes = Змін лідера за партію — { $changes }.
report-comebacks = Змін лідера за партію — { $changes }, а коли на середині партії хтось веде, у { $share } випадків перемагає інший гравець.
report-by-moves = Партії за кількістю ходів
report-by-standing =
    Партії за підсумковим рахунком{ $solitaire ->
        [yes] {""}
       *[no] {" "}переможця
    } ({ $unit })
report-by-lead-changes = Партії за кількістю змін лідера
report-leaders = Як часто перемагає лідер на різних етапах партії
report-leader-wins = Лідер після { $part } партії перемагає: { $share }
report-endings = Чим закінчуються партії

## What causes wins. The names of cards and moves stay in the nominative, after a colon.

report-matters = Що має значення?
report-cards = Початкові карти
report-cards-note = Їх роздають випадково, тож те, що тут супроводжує перемогу, її і спричиняє. Пунктир — норма, { $par }. Зеленим і червоним позначено відхилення, завеликі для випадковості.
report-kind-of-card = Вид карти
report-rank = Ранг
report-ranks =
    { $rank ->
        [joker] джокери
        [jack] валети
        [queen] дами
        [king] королі
        [ace] тузи
       *[number] карти «{ $number }»
    }
report-cards-won =
    { $solitaire ->
        [yes] Перемоги, коли таких карт більше, ніж зазвичай
       *[no] Перемоги того, кому їх роздано найбільше
    }
report-card-effect = { $name } ({ $share })
report-cards-no-effect = Жодна початкова карта не має явного впливу.
report-cards-help = На початку допомагають: { $help }.
report-cards-hurt = На початку шкодять: { $hurt }.
report-cards-help-and-hurt = На початку допомагають: { $help }; шкодять: { $hurt }.
report-cards-figures =
    { $solitaire ->
        [yes] Це частки перемог, коли таких карт більше, ніж зазвичай.
       *[no] Це частки перемог того, кому їх роздано найбільше.
    }
report-moves = Кожен вид ходу
report-moves-note = Кожну роздачу (усього їх { $deals }) один середній бот грає раз вільно й по разу без кожного виду ходу. Скільки він тоді втрачає, стільки цей хід для нього й вартий.
report-kind-of-move = Вид ходу
report-worth = Вартість, у пунктах перемог
report-move-effect = { $name } ({ $points } в. п.)
report-moves-needed = Бот утрачає найбільше, коли заборонено таке: { $kinds }.
report-moves-no-effect = Без будь-якого одного виду ходу бот грає приблизно так само.
report-moves-harmful = Він грає краще, коли заборонено таке: { $kinds }.
report-all-moves-used = Ці боти використовують кожен вид ходу.
report-moves-unused = Не зіграно жодного разу, бо невигідно або неможливо за цих правил: { $verbs }.
report-usage = Що і як часто буває
report-move = Хід
report-own-measures = Власні показники гри
report-times-a-game = Разів за партію
report-in-games = У партіях

## A grid of house rules

report-grid = Яке поєднання?
report-grid-nearest =
    Найближче до рівних шансів — { $rules }: { $solitaire ->
        [yes] гравець
       *[no] той, хто починає,
    } виграє { $share }.
report-grid-furthest = Найдальше — { $rules }: { $share }.
report-grid-no-better = Не доведено, що якесь поєднання чесніше за початкові правила.
report-grid-note = Усі поєднання грають ті самі роздачі (їх { $deals }). Найкраще з багатьох здається кращим, ніж є, тож перевірте його з іншим зерном.
report-grid-wins =
    { $solitaire ->
        [yes] Виграні партії. Білий — половина
       *[no] Частка перемог того, хто починає. Білий — порівну
    }, помаранчевий — більше, синій — менше.
report-grid-length = Ходів за партію. Що темніше, то довше.

## Compared values

report-what-if = А що, як?
report-same-deals = Кожне значення грає ті самі роздачі, і його порівнюють із першим.
report-figure-at =
    { $numeric ->
        [yes] { $number } для { $value }
       *[no] { $number } для «{ $value }»
    }
report-figure-moved = { $figure } ({ $first }; { $furthest })
report-change-no-effect = Зміна правила «{ $rule }» не дає явної різниці.
report-change-affects = Зміна правила «{ $rule }» впливає на { $figures }.
report-change-leaves = Вона не має явного впливу на { $figures }.
report-nothing-to-compare = У цій грі немає налаштувань для порівняння.
report-nothing-compared = У цьому досліді нічого не порівнювали.
report-add-compare = Додайте --compare КЛЮЧ=A,B або по --grid КЛЮЧ=A,B для кількох правил. Ключі: { $keys }.

## Sample games

report-samples = Приклади партій
report-samples-note = Кожне посилання зберігає запис для { $replay } або { $review }.
report-sample-ending = Перша з фіналом «{ $ending }»
report-sample =
    Партія { $index }, { $moves } { $moves ->
        [one] хід
        [few] ходи
       *[other] ходів
    }
