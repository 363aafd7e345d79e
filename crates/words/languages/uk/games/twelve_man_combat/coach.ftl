twelve-man-combat-faults =
    .kill = Пропущені вбивства
    .twin = Хід під двійника
    .line = Неглибокий розрахунок
    .ace = Змарновані тузи
    .hand = Лишено не ті карти

twelve-twin =
    { $surety ->
        [sure] Судячи з побачених карт, { $rival-name } матиме двійника { $card } і зможе вбити ним бійця.
        [never] Наступного ходу { $rival-name } не може мати двійника { $card }.
       *[about] З імовірністю близько { $chance } { $rival-name } матиме двійника { $card } і зможе вбити ним бійця.
    }
twelve-unanswered =
    { $surety ->
        [sure] Судячи з побачених карт,
       *[about] З імовірністю близько { $chance }
    } { $rival-name } не матиме відповіді на { $card } і втратить бійця.

twelve-explain-twin =
    { $card } — двійник виклику, тож { $rival-name } втрачає { $left ->
        [0] останнього бійця
       *[other] бійця, лишається { $left }
    }.
twelve-explain-only = { $card } — ваша єдина відповідь.
twelve-explain-ace =
    { $card } дає взяти ще карту й зіграти будь-яку, але { $aces ->
        [0] це ваш єдиний туз
        [one] в руці лишиться { $aces } туз
        [few] в руці лишиться { $aces } тузи
       *[other] в руці лишиться { $aces } тузів
    }.
twelve-explain-keep =
    Для наступної відповіді ви зберігаєте { $suits } { $suits ->
        [one] масть
        [few] масті
       *[other] мастей
    }{ $ace ->
        [yes] {" "}і туза
       *[no] {""}
    }.

twelve-fault-kill = { $better } — двійник виклику, тож { $rival-name } одразу втрачає бійця. { $played } марнує цю нагоду.
twelve-fault-safer =
    { $surety ->
        [never] Двійника { $better } там бути не може.
       *[about] Для { $better } ризик — близько { $chance }.
    }
twelve-fault-escape = Натомість { $better } дає взяти ще карту й зіграти будь-яку.
twelve-fault-answered =
    { $surety ->
        [never] На { $played } відповідь точно буде.
       *[about] Для { $played } шанс — близько { $chance }.
    }
twelve-within =
    за { $turns } { $turns ->
        [one] хід
        [few] ходи
       *[other] ходів
    } кожного
twelve-fault-forced =
    Місце кожної карти відоме, і за найкращої гри { $played } { twelve-within } дає рахунок, гірший на { $men } { $men ->
        [one] бійця
        [few] бійців
       *[other] бійців
    }, ніж { $better }.
twelve-fault-likely =
    { $played } { twelve-within } дає гірший рахунок бійців, ніж { $better }, у { $count } з { $all } роздач, що не суперечать побаченому.{ $other ->
        [0] {""}
       *[other] {" "}Кращий — лише в { $other }.
    }
twelve-fault-lead = { $better } дає змогу зіграти { $card }.
twelve-line =
    { $cut ->
        [yes] Один такий варіант починається з { $cards-commas }, і зрештою { $end }.
       *[no] Один такий варіант — { $cards-commas }: { $end }.
    }
twelve-line-end =
    .killed = { $rival-name } вбиває двійником вашої карти { $card }
    .stuck = ви не маєте відповіді на { $card }
    .kills = ви вбиваєте картою { $card }
    .sticks = { $rival-name } не має відповіді на { $card }
twelve-fault-ace =
    Можна зіграти { $better } і зберегти { $played }{ $left ->
        [0] , вашого єдиного туза. Він
       *[other] {"."} Кожен туз
    } рятує бійця, коли іншої відповіді немає.
twelve-fault-last = { $played } — остання { suit } у вашій руці, якщо не рахувати тузів.
twelve-fault-cover = Після { $played } ваша рука без туза відповідає на { $count } з 36 числових карт, а після { $better } — на { $more }.
twelve-fault-ambush =
    { $rival-name } матиме двійника { $played } щонайпізніше за { $count } { $count ->
        [one] добір
        [few] добори
       *[other] доборів
    }. Прибережіть свою карту — і вб’єте бійця, коли його зіграють.
