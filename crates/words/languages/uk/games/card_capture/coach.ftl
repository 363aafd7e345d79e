card-capture-faults =
    .discard = Скидання
    .given = Віддано не ті карти
    .front = Старші карти дійшли до позиції 1
    .missed = Пропущені захоплення
    .capture = Вибір захоплення

# A condition, which a comma follows.
capture-keeping =
    { $kept-count ->
        [0] Якщо замінити всю руку
       *[other] Якщо лишити { $kept }
    }

## What a move does and risks

capture-why-lost = Цю роздачу вже не виграти жодним ходом.
capture-why-wins = { $enemy } — останній ворог: приберіть його, і це перемога.
capture-why-high =
    За { $spent } ви здобуваєте старшу карту { $target }{ $count ->
        [0] , і вона остання.
       *[other] ; лишається захопити ще { $count }.
    }
capture-why-low =
    За { $spent } ви здобуваєте { $target }{ $stronger ->
        [yes] : тепер це ваша найкраща { $target-suited } замість { $best }.
       *[no] , хоча ваша найкраща { $target-suited } — і далі { $best }.
    }
capture-why-yield = Ваша карта { $card } і ворог { $enemy } виходять із гри назавжди. Ворогів лишається { $count }.
capture-why-bury =
    { $given } виходять із гри назавжди, а { $enemy } { $count ->
        [0] одразу повертається в кінець ряду
        [one] повернеться після ще { $count } ворога
        [few] повернеться після ще { $count } ворогів
       *[other] повернеться після ще { $count } ворогів
    }.
capture-why-thin = Тоді в { suit.stem }ах ви маєте лише { $cards }, а ще треба захопити { $high }.
capture-why-front = Тоді { $enemy } стає на позицію 1 і блокує розмін; якщо берегти цю масть, шанс захоплення — { $chance }.
capture-why-nothing = { capture-keeping }, шансів на захоплення в цьому раунді немає.
capture-why-sure = { capture-keeping }, ви точно зможете захопити { $target } у цьому раунді.
capture-why-chance = { capture-keeping }, шанс захопити { $target } у цьому раунді — { $chance }.
capture-why-chances = { capture-keeping }, шанс захопити { $target } у цьому раунді — { $chance }, а хоч когось — { $any }.
capture-why-dead = З імовірністю { $risk } після добору будь-який хід програє.

## Why one move is worse than another

capture-fault-dead = Після вашого скидання з імовірністю { $risk } не буде ні захоплення, ні карти, яку безпечно віддати, а це поразка. { capture-keeping }, ризик падає до { $other }.
capture-fault-odds =
    { capture-keeping }, шанс захопити { $target-is ->
        [none] хоч когось
       *[other] { $target }
    } у цьому раунді — { $chance }. Після вашого скидання — { $other }.
capture-fault-fodder = Після вашого скидання з імовірністю { $risk } захоплення не буде, і доведеться віддати карту. Лишіть { $card }: таку не шкода.
capture-fault-shelved = Зі скиду { $card } не повернеться до наступного тасування, а в колоді ще { card-count }. У руці ця карта напоготові проти { $high }.
capture-fault-shelved-joker =
    Зі скиду джокер не повернеться до наступного тасування, а в колоді ще { card-count }. У руці він напоготові проти { $high ->
        [1] останньої старшої карти
       *[other] будь-якої старшої карти, а їх іще { $high }
    }.
capture-fault-idle =
    У ряду немає ворогів у масть { $cards-or }, тож { $cards-count ->
        [1] ця карта лише займає місце нової
       *[other] ці карти лише займають місце { $cards-count } нових
    }.
capture-fault-stale = Якщо лишити { $cards }, шанси проти цього ряду не зростуть. А з добором інші ваші карти прийдуть швидше.
capture-fault-hasty = Якщо скинути { $cards }, шанси проти цього ряду не зростуть. Ви лише витратите колоду, де на наступні раунди є { $wanted }.
capture-fault-thin = Без { $given } у { suit.stem }ах ви маєте лише { $cards }, а ще треба захопити { $high }.
capture-fault-joker =
    Ви назавжди віддаєте джокера. Він подвоює вашу найкращу карту будь-якої масті, а вам іще треба захопити { $count } { $count ->
        [one] старшу карту
        [few] старші карти
       *[other] старших карт
    }.
capture-fault-dear = Ви назавжди віддаєте { $card }, хоча вистачило б слабшої карти { $cheap }.
capture-fault-needed = { $card } іще допоможе захопити { $high }. Краще віддайте { $spare }: старших { $spare-of-suit } лишилося менше.
capture-fault-two-for-one = Жертва коштує двох карт, { $given }, а { $buried } повернеться. Розмін коштує лише { $card } і прибирає { $enemy } назавжди.
capture-fault-wasted = Розмін марнує карту { $enemy }, яку можна захопити згодом. Ваша найкраща { $enemy-suited } — лише { $best }, а ще треба захопити { $high }.
capture-fault-front = Після вашого ходу { $enemy } стоїть на позиції 1 і блокує розмін. Якщо берегти цю масть, шанс захоплення — { $chance }; без захоплення доведеться жертвувати дві карти.
capture-fault-fronts =
    { $same ->
        [yes] У наступному раунді { $enemy } буде на позиції 1. Якщо берегти цю масть, шанс захоплення після вашого ходу — { $chance }, а після кращого — { $other }.
       *[no] Після вашого ходу на позиції 1 буде { $enemy }, і якщо берегти цю масть, шанс захоплення — { $chance }. Після кращого там буде { $easier }, а шанс — { $other }.
    }
capture-fault-looming = Захопіть { $enemy }, поки можете. Після вашого ходу ця карта на позиції { $position }, найближча зі старших до краю, де вона блокує кожен розмін.
capture-fault-unburied = Ваш хід лишає в ряду старшу карту { $enemy }, а ваша найкраща { $enemy-suited } — { $best }. Відженіть її, щоб устигнути зібрати руку.
capture-fault-missed =
    Ви можете захопити { $target } за { $spent }{ $high ->
        [yes] , а старшу карту однаково доведеться захопити
       *[no] : нічого не втратите, а карта стане вашою
    }. Натомість ви назавжди віддаєте { $given }.
capture-fault-high-first = Беріть { $target }, поки є чим платити: старшу карту однаково доведеться захопити, а { $taken } можна й розміняти.
capture-fault-lesser =
    { $high ->
        [yes] Захопити доведеться обидві, але на { $target } треба { $worth }, а на { $taken } — лише { $less }. Беріть важчу, поки є чим платити.
       *[no] У вашій колоді { $target } матиме силу { $worth }, а { $taken } — лише { $less }.
    }
capture-fault-hurried = { $taken } почекає: найважче взяти { $hard }, бо це найслабша з потрібних вам мастей. Жертва { $given } проріджує колоду й дає ще раунд на добір.
capture-fault-builds = Ваша найкраща { $target-suited } — лише { $best }, а ще треба захопити { $high }. { $target } підсилить саме цю масть.
capture-fault-follow-up = Кращий хід лишає в руці { $kept } — досить, щоб у наступному раунді захопити { $next }.
capture-fault-overpaid = Можна захопити { $target } за { $spent } і зберегти { $card } на наступний раунд.
capture-fault-clutter = { $taken } мало що дає, бо ви вже маєте { $best }. Краще віддати { $given }: колода стане тоншою, і сильні карти приходитимуть частіше.
