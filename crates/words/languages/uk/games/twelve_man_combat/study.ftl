twelve-man-combat-study-kills = убивства
    .about = Бійці, убиті двійником виклику.
twelve-man-combat-study-men-lost-unanswered = втрати без відповіді
    .about = Бійці, втрачені через те, що не було чим ходити.
twelve-man-combat-study-falls-in-a-row = втрати поспіль
    .about = Бійці, втрачені з новою рукою, ще до першого ходу з неї.
twelve-man-combat-study-aces = тузи
    .about = Зіграні тузи.
twelve-man-combat-study-empty-attack-piles = порожні стоси атаки
    .about = Скільки разів стос бою ставав стосом атаки.

twelve-man-combat-study-move-kills = убивства
    .about = Хід двійником виклику.

twelve-man-combat-study-stalled = 400 карт без втрат
twelve-man-combat-study-last-man = загинув останній боєць
