card-capture-study-captures = захоплення
    .about = Захоплені ворожі карти.
card-capture-study-high-captures = захоплення старших
    .about = Захоплені валети, дами, королі й тузи; для перемоги потрібні всі шістнадцять.
card-capture-study-jokers-spent = витрачені джокери
    .about = Джокери, витрачені на захоплення.
card-capture-study-yields = розміни
    .about = Раунди, у яких карта з руки вийшла з гри разом із ворогом на позиції 1.
card-capture-study-sacrifices = жертви
    .about = Раунди, у яких віддано дві карти, щоб відігнати ворога.
card-capture-study-cards-discarded = скинуті карти
    .about = Карти, відкладені у фазах скидання.
card-capture-study-reshuffles = перетасування
    .about = Скільки разів скид ставав колодою.

card-capture-study-high-enemies = старші вороги
    .about = Валети, дами, королі й тузи в першому ряду.
card-capture-study-matching-cards = карти в масть
    .about = Карти першої руки в масть якогось ворога з першого ряду.

card-capture-study-move-discards = скидання
    .about = Скидання будь-якої карти у фазі скидання.
card-capture-study-move-captures-with-a-joker = захоплення з джокером
    .about = Витрата джокера на захоплення.
card-capture-study-move-yields = розміни
    .about = Втрата карти разом із ворогом на позиції 1.
card-capture-study-move-sacrifices = жертви
    .about = Втрата двох карт, щоб відігнати ворога.

card-capture-study-cleared = ворогів прибрано
card-capture-study-lost-high = втрачено старшу карту
card-capture-study-out-of-cards = немає карт
card-capture-study-stuck = немає ходу
