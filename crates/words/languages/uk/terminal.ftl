## The table

terminal-you = Ви
terminal-seat =
    { $own ->
        [yes] (місце { $number }, ви)
       *[no] (місце { $number })
    }
terminal-out = поза грою
terminal-zone =
    { $role ->
        [hand] Рука
        [deck] Колода
        [discard] Скид
        [pyramid] Піраміда
        [creatures] Істоти
        [gems] Самоцвіти
        [graveyard] Цвинтар
        [floor] Мішені
        [men] Бійці
        [attack] Стос атаки
        [combat] Стос бою
       *[other] { $label }
    }
terminal-no-cards = порожньо
terminal-more-cards = і ще { $count }
terminal-notes = { $notes-commas }
terminal-marked-run =
    { $count ->
        [1] ← { $marks-commas }
       *[other] ← { $marks-commas } ×{ $count }
    }
terminal-marked-cards = { $mark }: { $names-spaced }
terminal-glossary = { $names-commas }: { $about }
terminal-a-card = карта
terminal-gone-card = карта, якої вже немає
terminal-owned-card = { $card } ({ $owner })
terminal-start = Початок
terminal-moment = Хід { $number } з { $total }
terminal-progress =
    { $unit ->
        [games] партій
        [deals] роздач
       *[moves] ходів
    }: { $done } з { $total }, лишилося { $left }

## Starting

terminal-title = { $game }, авторство: { $designer }
terminal-deal = роздача { $number }
terminal-welcome = Граєте вперше? Введіть «rules», щоб прочитати стислі правила, або «help», щоб побачити інші команди.
terminal-finding-deal = Пошук виграшної роздачі
terminal-record-has-setup = запис має своїх гравців, правила й роздачу, тож приберіть --players, --preset, --rule, --deal і --winnable
terminal-too-few-seats = місць для вказаних людей і ботів треба { $wanted }, а в цій партії їх { $players }
terminal-real-time-alone = у реальному часі всі грають одночасно, тож за цією клавіатурою може бути лише одна людина
terminal-no-entropy = система не дає випадкових чисел: { $cause }
terminal-no-ctrl-c = не вдається перехопити Ctrl-C

## A turn

terminal-goal = Мета: { $goal }
terminal-choice = { $label }.
terminal-how-to-answer =
    { $begun ->
        [yes] Введіть номер чи хід або: back, hint, undo, help, quit.
       *[no] Введіть номер чи хід або: hint, undo, help, quit.
    }
terminal-hand-over = Передайте клавіатуру: далі { $name }.
terminal-hand-over-ready = Коли ніхто інший не дивитиметься, натисніть Enter.
terminal-remember = Запам’ятайте це й натисніть Enter.
terminal-resign-warning = Якщо здастеся, ви вибудете з гри.
terminal-confirm = Усе одно зробити? (так/ні)
# «т» alone is not a yes, since it is on the N key of a Ukrainian keyboard.
terminal-answers =
    .yes = {"так"}
    .no = {"н ні"}
terminal-not-played = Хід не зроблено.
terminal-race = Черговості немає, тож ходіть якомога частіше. Просто Enter вибирає варіант 1.
terminal-race-start = Натисніть Enter, щоб запустити годинник.

## Refusing what is typed

terminal-refusal =
    { $closed ->
        [yes] { $reason-capital }
       *[no] { $reason-capital }.
    }
terminal-slip = { $reason }{ did-you-mean }
terminal-no-such-choice = є варіанти від 1 до { $count }
terminal-card-unused = у жодному варіанті немає { $card }
terminal-card-ambiguous = { $card } є в кількох варіантах, тож введіть номер одного
terminal-race-whole = введіть увесь хід
terminal-stops-unknown = режими зупинок: usual, end-step і always
terminal-not-text = Введений рядок не в UTF-8, його пропущено.

## What each command does

terminal-help-moves = Введіть номер варіанта, хід, як у списку, або просто карту. Tab доповнює хід, а варіант із … в кінці має продовження. «resign» — здатися.
terminal-help-hint = порадити хід і пояснити його
terminal-help-undo = повернути свій останній хід
terminal-help-back = скасувати останній крок розпочатого ходу
terminal-help-look = показати стіл знову
terminal-help-cards = пояснити кожну карту на столі
terminal-help-log = перелічити все, що сталося
terminal-help-memory = перелічити побачене, що тепер приховано
terminal-help-rules = стислі правила; «rules all» — повні
terminal-help-stops = коли питати про пас: «stops usual», «stops end-step» або «stops always»
terminal-help-save = зберегти зараз; «save ФАЙЛ» — відтепер зберігати туди
terminal-help-overwrite = «overwrite ФАЙЛ» зберігає туди, навіть якщо там щось інше
terminal-help-quit = зберегти й вийти, як і Ctrl-C
terminal-help-help = показати цей список

## The answers to commands

terminal-hint =
    { $choice-is ->
        [none] Підказка: { $text }
       *[other] Підказка: { $text } (варіант { $choice })
    }
terminal-undone = Ваш останній хід повернуто.
terminal-stops-set = Відтепер зупинки: { $stops }.
terminal-memory-zone = { $zone }: { $cards-semicolons }.
terminal-memory-card = { $name } — { $card }
terminal-memory-empty = Нічого з побаченого зараз не приховано.

## Saving

terminal-saved-as = Збережено як { $file }
terminal-saved = Партію збережено. Щоб продовжити:
terminal-saved-over = Партію збережено. Щоб розібрати її:
terminal-unsaved = Партію не вдалося зберегти. Ось її запис, скопіюйте його у файл .fray:
terminal-save-failed = { $reason }. Гра триває
terminal-autosave-failed = { $reason }. Введіть «save ФАЙЛ», щоб зберігати партію деінде
terminal-save-exists = { $file } уже існує; продовжте його, укажіть інший файл або додайте --overwrite
terminal-save-taken = { $file } уже існує; виберіть іншу назву або введіть «overwrite { $file }»
terminal-save-foreign = файл { $file } змінила інша програма

## After the game

terminal-end-rounds =
    Зіграно раундів: { $rounds }. { $par-is ->
        [none] Ця роздача не має норми, бо бот не знайшов перемоги.
       *[other] Норма — { $par }.
    }
terminal-end-stars =
    { $helped ->
        [yes] Перемога з допомогою дає одну зірку з трьох.
       *[no] Здобуто зірок: { $stars } з 3.
    }
terminal-end-review = ваші шанси хід за ходом і найдорожчі помилки
terminal-end-solve = чи можна було виграти?
terminal-end-undo = повернути свій останній хід і грати далі
terminal-end-quit = вийти; те саме робить Enter
terminal-end-unknown = партію закінчено, тож введіть одне зі слів вище
terminal-step = Натискайте Enter, щоб пройти перемогу хід за ходом, або введіть «stop».
