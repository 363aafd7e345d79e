## Opening a table

kind-seat = вид місця
room-seat-count = місць у цій партії: { $players }
room-too-many-names = імен більше, ніж місць
room-clock-kind = на годиннику або секунди, або дні, від 1 до { $most }
room-real-time-clock = у грі в реальному часі годинників немає
room-bad-clock = час на годиннику чи час очікування — від 1 до { $most } с
room-budget = на сервері найбільша кількість ітерацій для hard у цій грі — { $most }
room-invited-deal = за столом із запрошеним гравцем роздачу не вибирають
room-no-daily = за цих правил у цій грі немає роздачі дня
room-no-stage = такого етапу немає
room-stage-is-set = етап сам задає місце, роздачу й домашні правила
room-no-par = норма є лише в пасьянсі
room-no-puzzle = такої задачі немає
room-no-chapter = такого розділу немає
room-winnable-solitaire = виграшні роздачі є лише в пасьянсі
room-no-winnable = за цих правил не знайдено виграшної роздачі

## Seats

room-needs-token = потрібен токен місця, як Authorization: Bearer TOKEN
room-unknown-token = цей токен не належить жодному місцю за столом
room-bad-token = токен — це від 32 до 256 символів ASCII без пробілів
room-token-taken = цей токен належить іншому місцю
room-wrong-invitation = це запрошення не за цей стіл; попросіть посилання ще раз
room-invitation-cancelled = це запрошення скасовано
room-full = усі місця зайнято, але можна дивитися
room-cannot-reopen = звільнити запрошене місце може лише господар, і лише до початку гри
room-two-seats = ви вже маєте інше місце за цим столом
room-seat-taken = це місце іншого гравця
room-many-devices = найбільша кількість інших пристроїв для місця — { $most }; спершу від’єднайте їх
room-link-spent = посилання вже використане або прострочене; створіть нове на іншому пристрої
room-arranged = за столом із лобі чи турніру це неможливо
room-arranged-link = за столом із лобі чи турніру місце тримає ваш ключ гравця, а не посилання
room-still-here = на цього гравця чекають іще не так довго
room-presence-unknown = сервер зараз не знає, хто на зв’язку; спробуйте за мить

## Names and chat

room-name-control = в імені не може бути керівних символів
room-name-long = найбільша кількість символів в імені — { $most }
room-chat-control = у повідомленні не може бути керівних символів
room-chat-long = найбільша кількість символів у повідомленні — { $most }
room-chat-off = чат вимкнено рішенням організатора
room-chat-empty = повідомлення порожнє

## Play

room-over = партію закінчено
room-not-over = партія ще триває
room-not-begun = партія почнеться, коли всі місця буде зайнято й усі прийдуть
room-stale = відтоді партія пішла далі
room-stood-in = на цьому місці грає бот; спершу поверніть його собі
room-held = турнір призупинено рішенням організатора
room-paused = гра на паузі або ще триває відлік
room-not-a-program = спостереження має лише місце, яке зайняла програма
room-not-your-decision = зараз це вирішує інше місце

## Take-backs and rematches

room-tournament-consent = у турнірі ходів не повертають і реваншів немає
room-rated-undo = у рейтинговій партії ходів не повертають
room-real-time-undo = у реальному часі ходів не повертають
room-nothing-to-undo = немає ходу, який можна повернути
room-fresh-deal = в онлайн-партії роздача завжди нова
room-seat-never-taken = одне місце так і не зайняли, тож почніть нову партію

## Help

room-review-early = розбір буде доступний після партії
room-help-sealed = цю роздачу грають і за іншими столами, тож зачекайте до кінця туру
room-help-rated = у рейтинговій грі це доступно лише після партії
room-help-people = у грі між людьми це доступно лише після партії
room-gone-on = партія пішла далі; запитайте ще раз
room-cannot-solve = розв’язати можна лише роздачу пасьянсу з номером

## Results that the game did not come to

room-called-off = Партію скасовано, тож ніхто не виграв і не програв.
room-called-off-early = Партію скасовано до початку.
room-deserted = Усі покинули гру, тож переможця немає.
room-nobody-came = Ніхто не сів за стіл вчасно, тож переможця немає.
room-ruled-win =
    { $winner-is ->
        [you] Ви перемагаєте
       *[other] { $winner } перемагає
    } за рішенням організатора.
room-ruled-draw = Нічия за рішенням організатора.
room-ruled-void = За рішенням організатора переможця немає.
