card-capture = Захоплення карт
    .pitch = Почніть із двійок, трійок і четвірок та пробийтеся аж до тузів.
    .goal = Приберіть усіх ворогів, не втративши жодного валета, дами, короля чи туза.
    .unit =
        { $count ->
            [one] ворог
            [few] вороги
           *[other] ворогів
        } у грі

## House rules

card-capture-rule-joker = Джокер копіює
    .about = Джокер вартий найкращої карти масті у вашій руці чи лише найкращої з витрачених разом із ним.
    .hand = Найкращу в руці
    .spent = Найкращу зіграну
card-capture-rule-late-row = Без ворожої колоди ряд
    .about = Коли ворожа колода порожня, ряд і далі зсувається чи стоїть на місці, через що може не бути ходу.
    .closes = Зсувається
    .stays = Стоїть
card-capture-rule-jokers = Джокери
    .about = Скільки джокерів у вашій колоді: що менше, то важче.
card-capture-rule-hand = Розмір руки
    .about = До скількох карт ви добираєте щораунду. З трьома важко. З двома перемогти можна лише дивом.

## The table

card-capture-marks =
    .high = старша
    .front = передня
    .danger = загроза
    .capturable = можна захопити
card-capture-badges =
    .position = позиція { $text }
    .value = сила { $text }
capture-phase =
    .set-up = Підготовка
    .enemy = Фаза ворога
    .discard = Фаза скидання
    .draw = Фаза добору
    .capture = Фаза захоплення
    .over = Кінець гри
capture-zone-enemy = Ворожа колода
capture-zone-row = Ворожий ряд
capture-zone-gone = Поза грою
capture-zone-hand =
    { $seat-is ->
        [you] Ваша рука
       *[other] Рука ({ $seat })
    }
capture-zone-deck =
    { $seat-is ->
        [you] Ваша колода
       *[other] Колода ({ $seat })
    }
capture-zone-discard =
    { $seat-is ->
        [you] Ваш скид
       *[other] Скид ({ $seat })
    }
capture-enemy = Захоплюють { $card-stem }ами на суму від { $value }.
    .high = { capture-enemy } Старша карта: рано чи пізно її треба захопити.
    .in-front = { capture-enemy } На позиції 1, тож у разі розміну вийде з гри.
    .high-in-front = { capture-enemy } Старша карта на позиції 1: розмін зараз — це поразка.
capture-held = Сила { $value } проти { $card-of-suit }.
    .high = { capture-held } Старша карта: її розмін — це поразка.
capture-joker =
    .hand = Копіює найстаршу карту в масть цілі у вашій руці.
    .spent = Копіює найстаршу карту, витрачену разом із ним.
capture-aid =
    .deck = У вашій колоді: { $cards-spaced }.
    .discards = У вашому скиді: { $cards-spaced }.
    .unseen-high = Старші карти, яких іще не було: { $cards-spaced }.
    .unseen-low = Інші вороги, яких іще не було: { $cards-spaced }.
    .buried = Під ворожою колодою, по порядку: { $cards-spaced }.
    .gone = Поза грою: { $cards-spaced }.

## Sums

capture-copying =
    { $jokers ->
        [0] {""}
        [1] {" "}(джокер копіює { $copied })
       *[other] {" "}(обидва джокери копіюють { $copied })
    }
capture-progress = Витрачено { $worth }, треба { $need }{ capture-copying }
capture-total = { $worth } у { suit.stem }ах{ capture-copying }

## Events

capture-deck-shuffled =
    { $seat-is ->
        [you] Вашу колоду перетасовано.
       *[other] { $seat } тасує колоду.
    }
capture-enemy-shuffled = Ворожу колоду перетасовано.
capture-reshuffled =
    { $seat-is ->
        [you] Ваш скид перетасовано
       *[other] { $seat } тасує скид
    } — це нова колода.
capture-entered = { $card } стає у ворожий ряд.
capture-sent-back = Для легшого початку { $card } іде під ворожу колоду, а натомість виходить інша карта.
capture-advanced = Ворожий ряд зсувається.
capture-stayed = Ворожа колода порожня, тож ряд стоїть.
capture-kept =
    { $seat-is ->
        [you] Ви лишаєте
       *[other] { $seat } лишає
    } всі карти.
capture-discarded =
    { $seat-is ->
        [you] Ви скидаєте
       *[other] { $seat } скидає
    } { $cards }.
    .recalled =
        { $seat-is ->
            [you] Ви скидаєте
           *[other] { $seat } скидає
        } { card-count.accusative }.
capture-drew =
    { $seat-is ->
        [you] Ви берете
       *[other] { $seat } бере
    } { $card }.
capture-drew-joker =
    { $seat-is ->
        [you] Ви берете
       *[other] { $seat } бере
    } джокера.
capture-captured =
    { $seat-is ->
        [you] Ви захоплюєте
       *[other] { $seat } захоплює
    } { $target } за { $spent }, сума { $worth }{ capture-copying }.
    .recalled =
        { $seat-is ->
            [you] Ви захоплюєте
           *[other] { $seat } захоплює
        } { $high ->
            [yes] старшу карту
           *[no] ворога
        } за { card-count.accusative }.
capture-yielded =
    { $seat-is ->
        [you] Ви робите
       *[other] { $seat } робить
    } розмін: { $given } і { $enemy } виходять із гри.
    .recalled =
        { $seat-is ->
            [you] Ви робите
           *[other] { $seat } робить
        } розмін: карта з руки й ворог на позиції 1 виходять із гри.
capture-sacrificed =
    { $seat-is ->
        [you] Ви жертвуєте
       *[other] { $seat } жертвує
    } { $cards }.
    .recalled =
        { $seat-is ->
            [you] Ви жертвуєте
           *[other] { $seat } жертвує
        } дві карти.
capture-buried = { $card } іде під ворожу колоду.

## Endings

capture-won =
    { $seat-is ->
        [you] Ви перемагаєте
       *[other] { $seat } перемагає
    }: ворогів не лишилося, і всі старші карти цілі.
capture-lost-high =
    { $seat-is ->
        [you] Ви програли
       *[other] { $seat } програє
    }: старша карта { $card } вийшла з гри.
capture-out-of-cards =
    { $seat-is ->
        [you] Ви програли
       *[other] { $seat } програє
    }: карти скінчилися.
capture-stuck =
    { $seat-is ->
        [you] Ви програли
       *[other] { $seat } програє
    }: немає ні захоплення, ні розміну, ні жертви.
capture-resigned =
    { $seat-is ->
        [you] Ви здаєтеся.
       *[other] { $seat } здається.
    }

## Prompts

# In the genitive.
capture-hand-size =
    { $size ->
        [2] двох
        [3] трьох
       *[other] чотирьох
    }
capture-ask-discard = Виберіть, що скинути. Потім доберете до { capture-hand-size }.
capture-ask-enemy = Виберіть, кого захопити.
capture-ask-more = Виберіть іще карти або дію з вибраними.
capture-ask-enough = Цього досить, щоб захопити { $target }.
capture-ask-spend = Витратьте { $target-suited-many } на суму від { $need }, щоб захопити { $target }.
capture-ask-yield = Виберіть карту для розміну. Вона і { $enemy } зникнуть назавжди.
capture-ask-sacrifice = Виберіть дві карти для жертви.
capture-ask-second = Виберіть другу карту для жертви.
capture-ask-bury = Виберіть, кого відігнати під колоду.
capture-opening = Виберіть, кого захопити або що витратити.
    .front-empty = Захоплень немає, а позиція 1 порожня: пожертвуйте дві карти.
    .yield-or-sacrifice = Захоплень немає: розмін або жертва.
    .yield = Захоплень немає, лишається розмін.
    .sacrifice = Захоплень немає, а розмін програє: пожертвуйте дві карти.
    .lost = Немає ні захоплення, ні жертви. Лишається розмін, а це поразка.

## Offers

capture-offer-capture = Захопити { $target }
capture-offer-capture-with = Захопити { $target } за { $spent-spaced }
capture-offer-bury = Відігнати { $enemy }
capture-offer-yield = Розмін
capture-offer-yield-card = Розмін { $card }
capture-offer-sacrifice =
    { $cards-count ->
        [0] Жертва
        [2] Жертва обох
       *[other] Жертва { $cards }
    }
capture-offer-discard =
    { $cards-count ->
        [0] Не скидати
       *[other] Скинути { $cards }
    }
capture-offer-discard-all = Скинути все
capture-offer-pick = Вибрати { $card }
capture-offer-spend = Витратити { $card }
capture-preview-takes = Треба { $need }; ваші { $target-suited-many } дають { $worth }.
capture-preview-capture = { $progress }. { $target } іде у ваш скид.
capture-preview-bury = { $cards } виходять із гри, а { $enemy } іде під ворожу колоду.
capture-preview-yield-high = Це поразка: { $enemy } — старша карта.
capture-preview-yield-any = { $enemy } і одна ваша карта виходять із гри.
capture-preview-yield =
    { $card } і { $enemy } виходять із гри{ $stays ->
        [yes] , а позиція 1 лишається порожньою.
       *[no] {"."}
    }
capture-preview-sacrifice = Дві ваші карти виходять із гри, а один ворог іде під свою колоду.
capture-preview-draw =
    Ви берете { card-count.accusative }{ $shuffles ->
        [yes] ; перетасований скид стає новою колодою.
       *[no] {"."}
    }
capture-warning-high = Це негайна поразка: { $card } — старша карта.
capture-warning-emptied = Це негайна поразка: у вас не лишиться карт.

## Why a tap does nothing

capture-not-third = Двох карт досить: виберіть ворога.
capture-not-usable = { $card } не годиться ні для захоплення, ні для жертви, а розміну немає, бо позиція 1 порожня.
capture-not-together = { $card } разом із { $picked } не дає ні захоплення, ні жертви.
capture-not-yet = Спершу скидання й добір, а вже потім захоплення.
capture-not-held = На { $enemy } потрібні { $enemy-suited-many }, а у вас їх немає.
capture-not-enough = На { $enemy } треба { $need }, а ваші { $enemy-suited-many } дають лише { $worth }.
capture-not-the-target = Ви захоплюєте { $target }. Скасуйте, щоб вибрати іншого ворога.
capture-not-yielded = Розмін завжди прибирає ворога на позиції 1. Виберіть свою карту.
capture-not-paid-for = Спершу виберіть дві свої карти.

## Moves

capture-move-discard =
    { $cards-count ->
        [0] не скидати
       *[other] скинути { $cards-spaced }
    }
capture-move-capture = захопити { $target } за { $spent-spaced }
capture-move-yield = розміняти { $card }
capture-move-sacrifice = пожертвувати { $given-spaced }, відігнати { $buried }

## Refusals

capture-discard-what = назвіть карти, які скидаєте, або введіть «discard none»
capture-sacrifice-is-two = жертва — це рівно дві карти, а не { $count }
capture-only-two-jokers = джокерів лише два
capture-discard-first = спершу фаза скидання: скиньте карти або введіть «discard none»
capture-no-discard-now = зараз фаза захоплення: захоплення, розмін або жертва
capture-not-in-hand = у вашій руці немає { $card }
capture-one-joker = у вас лише один джокер
capture-not-in-row = у ворожому ряду немає { $card }
capture-wrong-suit = { $target } захоплюють лише { $target-stem }ами й джокерами, а { $card } — { $card-suited }
capture-nothing-to-copy = щоб копіювати, джокерові потрібна { $target-suited } у вашій руці
capture-nothing-spent-to-copy = щоб копіювати, джокерові потрібна { $target-suited }, витрачена разом із ним
capture-too-little = на { $target } треба { $need }, а ви витрачаєте лише { $worth }
capture-high-sacrifice = { $card } — старша карта, а валета, даму, короля чи туза жертвувати не можна
capture-nothing-in-front = позиція 1 порожня, тож немає ворога для розміну

## Why a deal is lost

capture-doom =
    .none = У вас не лишилося { suits.genitive }, тож ви вже не захопите { $enemies-or }.
    .last =
        { $cards } — { $cards-count ->
            [1] ваша остання { suit }
           *[other] ваші останні { suits }
        }, тож ви вже не захопите { $enemies-or }. Це поразка.
    .weak = Ваші { suits } ніколи не дадуть більше ніж { $reach }, тож ви вже не захопите { $enemies-or }.
    .weakened = Без { $cards } ваші { suits } дадуть щонайбільше { $reach } — замало для { $enemies-or }. Це поразка.
    .unyieldable =
        { $after ->
            [yes] Це поразка: ви
           *[no] Ви
        } вже не захопите { $enemies-or }, а молодших карт для розміну не вистачить.
    .cornered = З рукою { $cards } тут нічого не захопити, і хоч що віддайте, це поразка.
