host-no-data-folder = у цього користувача немає теки даних; укажіть файл через --database
host-bad-address = укажіть адресу й порт, як-от 0.0.0.0:2273
host-bad-url = укажіть адресу http або https без шляху, як-от https://cards.example
host-bad-network = укажіть адресу або мережу, як-от 127.0.0.1 чи 10.0.0.0/8
host-bad-code = укажіть щонайменше { $least } символів ASCII
host-bad-tunnel = укажіть адресу, яку виводить тунель, як-от https://cards.example
host-no-network = цю машину не під’єднано до мережі
host-cannot-listen = не вдається приймати з’єднання на { $address }

host-no-player = немає гравця з таким ідентифікатором чи іменем
host-changed = це щойно змінив хтось інший; спробуйте ще раз
host-not-told = готово, але не вдалося сповістити сервер; перезапустіть його
host-no-answer = готово, але сервер не відповів; перезапустіть його

## The database. The clauses of $cause speak of «база», which is feminine.

host-database-in-use = базу { $path } використовує інший Cardfray
host-no-database = за шляхом { $path } немає бази
host-database-unusable = не вдається скористатися базою { $location }
host-database-refused = не вдається скористатися базою { $location }: { $cause }. Її лишено без змін.
host-database-unreadable = не вдається прочитати базу { $path }: { $cause }
host-folder-unwritable = не вдається скористатися базою { $path }: її тека недоступна для запису
host-cannot-lock = не вдається заблокувати базу
host-newer = її записала новіша версія Cardfray; оновіть програму, щоб відкрити
host-not-a-file = це не файл
host-unwritable = вона недоступна для запису
host-cannot-make = її не вдається створити
host-cannot-open = її не вдається відкрити
host-damaged = вона пошкоджена, або це не база даних
host-foreign = вона належить іншій програмі
host-silent = вона не відповідає
host-connection-refused =
    { $with_tls-is ->
        [none] { $first }
       *[other] { $first }; а з TLS — { $with_tls }
    }
host-bad-database-url = не вдається розібрати URL бази
host-settings-not-url = це схоже на налаштування PostgreSQL; подайте їх як URL, як-от postgres://USER@HOST/DATABASE, або почніть шлях до файлу з ./
host-bad-location = база — це шлях до файлу або URL postgres://
host-bad-setting = параметр { $place } після ? в URL не підтримується{ did-you-mean }
host-bad-ssl-mode = PGSSLMODE називає режим, якого немає в PostgreSQL

## Backing up and copying

host-use-pg-dump = резервну копію PostgreSQL робіть через pg_dump
host-exists = { $path } уже існує; укажіть новий файл
host-bad-path = шлях до копії має бути коректним текстом Unicode
host-cannot-write = не вдається записати { $path }: { $cause }
host-copy-sqlite = копіювати можна лише з файлу SQLite
host-copy-in-use = цю базу використовує сервер; зупиніть його, щоб не загубити жодного ходу
host-copy-diverged = за столом { $table } грали в обох базах
host-import-key = це не EXPORT_KEY тієї адреси, або вона його не має
host-import-failed = не вдалося отримати столи: { $cause }
host-import-unreadable = не вдається прочитати збережені ходи столу { $table }; можливо, він із новішої версії Cardfray
host-copy-disagrees = дві бази розходяться в даних «{ $table }»
