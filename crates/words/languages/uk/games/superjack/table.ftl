superjack-step-main = Головна
superjack-step-blocks = Блоки
superjack-step-damage = Шкода
superjack-step-second-main = Головна 2
superjack-step-end = Кінець

superjack-label-gem = Самоцвіт
superjack-label-superjack = Супервалет
superjack-label-doomed = Гине
superjack-label-tapped = Боком
superjack-label-untrained = Новачок
superjack-label-charged = Ривок
superjack-label-stolen = Трофей
superjack-label-next = Далі

superjack-feat-your-turn = Ваш хід
superjack-feat-countered = Відбито!
superjack-feat-stolen = Викрадено!
superjack-feat-knocked-out = Нокаут!

superjack-empty-creatures = Немає істот
superjack-empty-gems = Без самоцвітів
superjack-empty-hand = Рука порожня

superjack-folded-creatures = { $zone }: { $count }
superjack-folded-gems = { $zone }: { $facts-semicolons }
superjack-folded-colour =
    готових { $colour ->
        [red] червоних
       *[black] чорних
    }: { $ready } з { $all }{ $mined ->
        [0] {""}
       *[other] , видобуто { $mined }
    }
superjack-folded-hand = у руці { $count }
