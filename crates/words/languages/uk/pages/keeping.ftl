keeping-will-erase = Цей браузер стирає партії після тижня перерви.
keeping-may-erase = Цей браузер може стерти партії, щоб звільнити місце.
keeping-keep = Зберегти
keeping-not-now = Не зараз
keeping-no-storage = Сховище браузера заповнене або заблоковане, тож партії зникнуть, коли ви закриєте вкладку.

keeping-title = Збережіть свої партії
keeping-app-keeps = Як установлений застосунок Cardfray їх зберігає.
keeping-install = Установити
keeping-file-instead = Краще у файл
keeping-file = Зберегти у файл
keeping-import = «Імпорт» у «Статистиці» прочитає файл у будь-якому браузері.
keeping-copy = Копіювати партії
keeping-copy-failed = не вдалося скопіювати; збережіть їх у файл
keeping-step-add = У меню «Поширити» виберіть { $command }.
keeping-add-home = На Початковий екран
keeping-add-dock = Додати на Dock
keeping-step-paste = Відкрийте застосунок і натисніть { $button }.

keeping-move-in = Грали у браузері? Перенесіть партії сюди.
keeping-paste = Вставити партії
keeping-open-file = Відкрити файл
keeping-start-afresh = Почати з нуля
keeping-nothing-pasted = партій не вставлено. У браузері відкрийте «Статистику», натисніть «Зберегти», а тоді «Копіювати партії»
