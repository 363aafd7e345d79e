share-link = Поширити
    .local = Ці посилання відкриваються лише на цьому комп’ютері. Друзям надішліть збережений запис.
share-game = Партія
    .about = Для перегляду, хід за ходом.
share-position = Позиція після ходу { $number }
    .first = Початкова позиція
    .about = Щоб дограти її проти ботів.
share-challenge = Виклик
    .about = Щоб зіграти ту саму роздачу з вашого місця й спробувати вас перевершити.
share-game-too-long = ця партія задовга для посилання; надішліть її запис

share-broken = Посилання не працює
    .damaged = його обрізано або змінено; попросіть його ще раз
    .too-long = воно задовге, щоб містити партію
    .unfinished = партію в ньому не закінчено
    .no-deal = у ньому не вказано роздачі й місця

share-dare-deal = Виклик на роздачі { $deal }
share-dare =
    Результат друга в цій роздачі — { $result ->
        [won] перемога
        [drawn] нічия
       *[lost] поразка
    } за { progress-move-count }{ $helped ->
        [yes] , з допомогою.
        [no] , без допомоги.
       *[unknown] {"."} Чи була допомога, невідомо.
    } Зможете краще?
share-terms = Умови
    .against = Проти вас: { $bots-commas }
    .bot = { general-opponent } (ітерацій: { $count })
    .standard = Стандартні правила
share-accept = Прийняти виклик
share-learn = Спершу урок
share-watch = Дивитися партію
    .warning = Якщо спершу подивитеся, ваша партія вважатиметься зіграною з допомогою.
    .seen = Ви бачили цю роздачу, тож ваша партія вважатиметься зіграною з допомогою.

share-verdict =
    { $better ->
        [you] Ваш результат кращий.
        [friend] Результат друга кращий.
       *[neither] Результати рівні.
    }
share-own-attempt =
    У вас { $result ->
        [won] перемога
        [drawn] нічия
       *[lost] поразка
    } за { progress-move-count }{ $helped ->
        [yes] , з допомогою
        [no] , без допомоги
       *[unknown] {""}
    }.
share-friends-attempt =
    У друга { $result ->
        [won] перемога
        [drawn] нічия
       *[lost] поразка
    } за { progress-move-count }{ $helped ->
        [yes] , з допомогою
        [no] , без допомоги
       *[unknown] {""}
    }.
