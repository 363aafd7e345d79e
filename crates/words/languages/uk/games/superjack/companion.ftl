superjack-companion-contest = Зіграйте в «Камінь, ножиці, папір» і позначте свій знак.
superjack-companion-mulligan = Лишіть руку або перетасуйте всі карти й знову візьміть { $count }.
superjack-companion-turn = Ходить { $seat }.
superjack-companion-begin =
    { $draws ->
        [yes] Розверніть карти, зніміть пари, доберіть. Грайте самоцвіт та істот.
       *[no] Ви починаєте, без добору.
    }
superjack-companion-attack = Атака
superjack-companion-second = Приберіть загиблих. Іще можна грати карти.
superjack-companion-end = Остання нагода для швидких дій.
    .acted = Була дія
    .next = Мій хід

superjack-companion-whom = Кого атакуєте?
superjack-companion-fight = Атака: { $seat } → { $rival }
superjack-companion-how = Виберіть нападника, тоді його блокерів у порядку шкоди. Далі — наступного.
superjack-companion-add =
    .attacker = В атаку
    .blocker = У блок
superjack-companion-rank = { $card-ranked }
superjack-companion-strength = { $attack }/{ $health }
superjack-companion-creature =
    { $card-ranked }, { $attack }/{ $health }{ $dies ->
        [yes] , гине
       *[no] {""}
    }
superjack-companion-stack =
    { $jacks ->
        [0] Стос
        [1] Стос
       *[other] Стос ×{ $jacks }
    }
superjack-companion-pairs =
    { $bonus ->
        [0] Пари
       *[other] Пари +{ $bonus }
    }
superjack-companion-wound =
    { $damage ->
        [0] Рани
       *[other] Рани −{ $damage }
    }
superjack-companion-charge = Ривок
superjack-companion-remove = Забрати
superjack-companion-still-blocked = Заблоковано, але блокери зникли
superjack-companion-clash =
    { $damage ->
        [0] { $seat } не зазнає шкоди, здоров’я — { $left }.
       *[other] { $seat } зазнає { $damage } шкоди, лишається { $left }.
    } { $deaths ->
        [0] Ніхто не гине.
        [1] Закреслена істота гине.
       *[other] Гинуть закреслені істоти ({ $deaths }).
    }
superjack-companion-cancel = Скасувати
superjack-companion-damage = Завдати шкоди

superjack-companion-wanted = істота
superjack-companion-wrong-blocker = істоту з королівським ривком блокує лише той самий ранг, тож спершу заберіть інших блокерів
