page-description = Вивчайте маловідомі карткові ігри та грайте без реєстрації.
page-all-games = Cardfray: усі ігри
page-tools = Інструменти
page-needs-scripts = Щоб роздати карти, потрібен JavaScript.
page-translated = Цей переклад з англійської зробила модель ШІ, тож у ньому можуть бути помилки.
game-facts = { $players } · { $minutes } хв

## Titles

title-home = Карткові ігри, варті уваги
title-table = Стіл
title-join = Сісти за стіл
title-replay = Повтор
title-stats = Статистика
title-lab = Лабораторія
title-open = Партія за посиланням
title-club = Клуб
title-player = Гравець
title-leaderboard = Лідери
title-tournament = Турнір
title-slips = Бланки
title-standings = Таблиця
title-gate = Код доступу
title-rules = Правила
title-learn = Урок
title-analysis = Аналіз
title-train = Ще раз
title-guide = Стратегія
title-puzzles = Задачі
title-setup = Редактор позиції
title-companion = Гра справжніми картами
title-missing = Сторінки немає

## The first page

first-page-welcome = Одна звичайна колода — й ігри, у які ви ще не грали. Навчіться за п’ять хвилин, без реєстрації.
first-page-today = Щодня
first-page-daily =
    { $solitaire ->
        [yes] Роздача
       *[no] Дуель
    } дня: { $title }.
first-page-play-people = Гра з людьми
first-page-your-games = Ваші партії
first-page-games = Ігри
first-page-open-record = Відкрити запис .fray
first-page-lab = Лабораторія: баланс гри
first-page-link = { $label }: { $title }
first-page-opponents = Суперники у грі «{ $title }».
first-page-play = Грати
    .label = Грати: { $title }
first-page-options = Опції
    .label = Опції: { $title }
first-page-invite = З другом
    .label = З другом: запросити у гру «{ $title }»
missing-page = За цією адресою сторінки немає. Можливо, посилання з помилкою або обрізане.
    .heading = Такої карти в колоді немає
    .leave = Вибрати гру

## Rules pages

rules-ruling = Уточнення:
rules-designer = Автор:
rules-learn = Урок
rules-contents = Зміст
rules-table = Таблиця

guide-heading = Як перемагати у грі «{ $game }»
guide-rules = Правила
