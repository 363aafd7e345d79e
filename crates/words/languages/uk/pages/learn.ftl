learn-offer = Уперше тут?
    .accept = Урок
    .decline = Без уроку
learn-coach = Тренер
    .welcome = Я ваш тренер і пояснюватиму все нове під час гри. Не знаєте, як ходити, — попросіть підказку.
    .next = Ще порада
    .dismiss = Відпустити тренера

learn-follow = Стежте за суцільною рамкою.
learn-next = Далі
learn-well-done = Чудово.
learn-new-position = Нова позиція. { $step }
learn-chapters = Розділи
learn-chapter = { $number }. { $title }
learn-step = Крок { $number } з { $count }
learn-finished = Пройдено
learn-show-me = Показати
learn-next-chapter = Наступний розділ
learn-first-game = Зіграти першу партію
    .now = Зіграти партію зараз
    .skip = Одразу до партії
learn-not-opened = Не вдається відкрити урок
learn-no-lesson = для цієї гри немає уроку, але її пояснює сторінка правил

learn-play = Грати
learn-print = Друк
