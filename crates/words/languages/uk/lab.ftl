## Names

lab-bot =
    { $level ->
        [random] випадковий
        [easy] легкий
        [medium] середній
        [level] рівень
       *[hard] складний
    }{ $suffix }
    .genitive =
        { $level ->
            [random] випадкового
            [easy] легкого
            [medium] середнього
            [level] рівня
           *[hard] складного
        }{ $suffix }
lab-against = { $bot } проти { $rival-genitive }
lab-players = Гравці
lab-quoted = «{ $name }»
lab-games =
    { $count } { $count ->
        [one] партія
        [few] партії
       *[other] партій
    }
lab-ending-won = перемога
lab-ending-lost = поразка
lab-ending-drawn = нічия
lab-ending-resignation = здача партії
lab-sample-typical = Типова партія
lab-sample-shortest = Найкоротша
lab-sample-longest = Найдовша
lab-sample-liveliest = Найбільше змін лідера

## Figures. «в. п.» is percentage points.

lab-estimate = { $value } (від { $low } до { $high })
lab-signed =
    { $negative ->
        [yes] -{ $size }
       *[no] +{ $size }
    }
lab-difference-points = { $value } в. п. (від { $low } до { $high })
lab-no-difference = явної різниці немає (від { $low } до { $high })

## What a comparison counts. Each is the same in the nominative and the accusative.

lab-figure-games-won = виграні партії
lab-figure-first-seat = перемоги місця 1
lab-figure-bot = перемоги { $bot-genitive }
lab-figure-draws = нічиї
lab-figure-starter = перемоги того, хто починає
lab-figure-starter-index = перемоги того, хто починає (порівну — 100)
lab-figure-bot-index = перемоги { $bot-genitive } (порівну — 100)
lab-figure-comebacks = вольові перемоги
lab-figure-ending = фінал «{ $ending }»
lab-figure-turns = повні ходи за партію
lab-figure-moves = ходи за партію

## The search for a fair game

lab-stage-round =
    Раунд { $round } з { $rounds }: { $candidates } { $candidates ->
        [one] варіант
        [few] варіанти
       *[other] варіантів
    }
lab-stage-fresh = Найкращі, на нових роздачах
lab-stage-strong = Найкращі, із сильнішим ботом
lab-result =
    { $changes-count ->
        [0] за чинних правил
       *[other] за правил { $changes }
    } { $solitaire ->
        [yes] гравець
       *[no] той, хто починає,
    } виграє { $share } (бот: { $bot })
lab-verdict-no-games = Ще не зіграно жодної партії.
lab-verdict-unconfirmed = Поки що найчесніший варіант, іще не підтверджений: { $result }.
lab-verdict-outside-limits = У межах заданої тривалості гри не знайдено. Найближча: { $result }.
lab-verdict-no-help =
    Судячи з цих партій, жодна зміна не допомагає. { $result-capital }, і { $outcome ->
        [fair] це в межах пункту від рівних шансів
        [unfair] шанси не рівні
       *[unsure] шанси цілком можуть бути рівні
    }.
lab-verdict-fair = Чесна гра: { $result }.
lab-verdict-unsure = Можливо, гра чесна, але для певності треба більше партій: { $result }.
lab-verdict-unfair = Чесної гри не знайдено. Найчесніша: { $result }.
lab-verdict-strong =
    Із сильнішим ботом ({ $bot }) виходить { $share }, і шанси { $uneven ->
        [yes] не рівні
       *[no] цілком можуть бути рівні
    }.

## Refusals

lab-one-bot-a-seat = гра «{ $game }» — для { $players-genitive }, тож укажіть по боту на місце, а не { $given }
lab-too-many-values = для { $key } указано забагато значень: можна щонайбільше { $most }
lab-varied-twice = { $key } змінюється двічі: укажіть значення разом, як-от { $key }=A,B
lab-range-backward = діапазон має зростати: напишіть { $setting }
lab-needs-two-values = для порівняння потрібні хоча б два значення, як-от { $key }=A,B
lab-grid-too-large = поєднань у цій сітці { $size }, а можна щонайбільше { $most }: укажіть менше значень або спробуйте cardfray balance
lab-too-many-candidates = варіантів на вибір більше ніж { $most }: дозвольте менше правил, значень чи змін
lab-nothing-to-search = жодне домашнє правило не можна змінювати, тож нічого шукати
lab-players-fixed = кількість гравців у пошуку стала: змінюйте лише домашні правила
lab-limits-crossed = найменша дозволена кількість ходів більша за найбільшу
lab-too-many-games = пошук грає щонайбільше мільярд партій
lab-bot-not-offered = на сторінці лабораторії грають easy, medium або hard:100
lab-unfit-state = цей стан не з відповіді на той самий запит: почніть знову без нього
lab-not-totals = це не файл від --totals: { $cause }
lab-unfit-totals = це не файл від --totals: підсумки не відповідають партіям
lab-other-release = ці підсумки з версії «{ $theirs }», а не { $ours }
lab-nothing-to-merge = нічого об’єднувати
lab-different-runs = це різні симуляції: «{ $first }» і «{ $second }»
lab-ranges-overlap = діапазони перетинаються: партія { $index } є у двох
lab-games-missing = бракує партій: зіграйте { $options }
lab-cannot-write = не вдається записати { $path }
lab-cannot-write-csv = не вдається записати файл CSV
lab-no-thread = не вдається запустити потік
