server-foreign-name = цей сервер не відповідає на таке ім’я; якщо має, задайте йому --public-url
server-foreign-page = запити зі сторінок інших сайтів відхиляються
server-needs-code = цьому серверу потрібен код доступу; надішліть його як X-Join-Code або оновіть сторінку
server-wrong-code = хибний код доступу
server-slow-body = тіло запиту надходило надто повільно
server-not-a-socket = цей маршрут для WebSocket
server-bad-message = повідомлення має бути текстом до { $most } Б
server-outcome-unknown = зв’язок урвався, і невідомо, чи дію виконано; перевірте й спробуйте ще раз
server-bad-age = Idempotency-Age задають у цілих секундах
server-bad-idempotency-key = Idempotency-Key — це від 32 до 256 випадкових символів ASCII
server-database-silent = база даних не відповідає; спробуйте ще раз
server-try-again = не вдалося; спробуйте ще раз

server-too-often =
    забагато { $what ->
        [requests] запитів
        [tables] нових столів
        [names] нових імен
        [messages] повідомлень
        [hints] підказок
        [steps] кроків у лабораторії
        [codes] хибних кодів доступу
       *[jobs] завдань для ботів
    } за хвилину; зачекайте { $seconds } с
server-many-sockets = найбільша кількість відкритих сокетів на клієнта — { $most }
server-many-jobs = найбільша кількість завдань у черзі до ботів на клієнта — { $most }

server-metrics-private = це можуть читати лише машина сервера й названі в --metrics-from, і не через проксі
server-own-machine = це можна змінити лише з машини сервера
server-real-time = цей сервер працює за справжнім часом

server-bad-key = ключ — це key- і від 32 до 256 символів ASCII без пробілів
server-key-not-replaced = не вдалося замінити ключ на цей
server-name-taken = це або схоже ім’я вже зайнято; виберіть інше
server-full = на сервері немає місць: гравців уже { $most }
server-no-player = такого гравця немає

server-no-lobby = на цьому сервері немає лобі
server-engaged = ви вже граєте іншу партію з лобі чи турніру; спершу закінчіть її
server-lobby-full = лобі заповнене: заявок уже { $most }; прийміть одну з них
server-offer-gone = цю заявку щойно прийняли або відкликали
server-own-offer = це ваша власна заявка
server-offer-rating = ця заявка для гравця з ближчим рейтингом
server-no-rematch = реванш зараз неможливий, бо хтось уже грає іншу партію

server-no-tournament = такого турніру немає
server-tournament-unreadable = не вдається прочитати збережені ходи цього турніру
server-many-tournaments = незавершених турнірів у вас уже { $most }; спершу завершіть один
server-not-organiser = це може лише організатор
server-many-records = записів більше ніж { $most }; запитуйте по одному туру, через ?round=1
