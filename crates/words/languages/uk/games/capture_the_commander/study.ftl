capture-the-commander-study-attacks-won = вдалі атаки
    .about = Бої, які гравець почав і виграв.
capture-the-commander-study-defences-won = відбиті атаки
    .about = Бої, які гравець виграв у захисті.
capture-the-commander-study-ties = нічиї
    .about = Пари однакового рангу, відкриті у власних атаках гравця.
capture-the-commander-study-ties-won-on-numbers = нічиї, виграні кількістю
    .about = Нічиї, виграні тому, що комусь не було з чого вибрати.
capture-the-commander-study-cards-captured = захоплені карти
    .about = Карти суперників, прибрані в боях гравця.
capture-the-commander-study-commander-showings = появи командира
    .about = Скільки разів командира гравця відкривали в бою.

capture-the-commander-study-court-commanders = командири-фігури
    .about = Командир — валет, дама або король.
capture-the-commander-study-low-commanders = слабкі командири
    .about = Командир — 2, 3 або 4.
capture-the-commander-study-court-cards-in-front = фігури спереду
    .about = Валети, дами й королі в передньому ряду.
capture-the-commander-study-court-cards-behind = фігури в глибині
    .about = Валети, дами й королі між переднім рядом і командиром.

capture-the-commander-study-move-attacks-on-half-covered-cards = атаки на напівприкриті карти
    .about = Атака на карту, перед якою ще лежить одна з двох.
capture-the-commander-study-move-covered-picks = вибір прикритих карт
    .about = Вибір повністю прикритої карти за нічиєї.

capture-the-commander-study-fell-attacking = командир програв власну атаку
capture-the-commander-study-fell-in-tie = командира втрачено за нічиєї
capture-the-commander-study-fell-defending = командира атаковано й захоплено
