record-line = рядок { $line }: { $reason }
record-too-large = запис перевищує ліміт 4 МіБ
record-long-line = рядок перевищує ліміт 4 КіБ
record-not-text = цей рядок не є текстом UTF-8; збережіть файл в UTF-8
record-control = запис — це звичайний текст, а в цьому рядку є керівний символ U+{ $code }
record-needs-chance = далі має йти рядок «{ $heading }:», або запису потрібен заголовок «deal:»

kind-header = заголовок цієї гри
record-no-game = запис починається із заголовка «game:», що називає гру
record-format = ця версія читає формат { $own }, а не «{ $given }»
record-header-twice = заголовок { $key } указано двічі
record-header-late = заголовок { $key } має стояти перед першим тасуванням чи ходом
record-nearly-header = «{ $text }» — не заголовок; можливо, «{ $meant }»?
record-foreign-setting = «{ $text }» схоже на налаштування, якого ця гра не має; якщо це назва, поставте перед нею #
record-no-colon = у «{ $text }» немає двокрапки, тож це не заголовок і не хід{ did-you-mean }
record-name-control = в імені не може бути керівних символів
record-name-unclosed = після імені бракує кінцевих лапок
