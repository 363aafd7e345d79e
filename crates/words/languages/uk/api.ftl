api-internal = у Cardfray сталася внутрішня помилка
api-too-busy = забагато всього водночас; спробуйте ще раз
api-needs-server = для цього потрібен сервер Cardfray
api-no-route = такого маршруту немає; сервер перелічує свої в /api/openapi.json
api-wrong-method = цей маршрут приймає інший метод
api-too-large = тіло запиту перевищує ліміт { $most } Б
api-bad-json = непридатний JSON: { $fault }
api-bad-query = непридатні параметри запиту: { $fault }
api-long-qr = QR-код тут уміщує щонайбільше 400 байтів
api-not-utf-8 = JSON не в кодуванні UTF-8

api-bad-authorization = надішліть токен як Authorization: Bearer TOKEN
api-needs-key = потрібен ключ гравця, як Authorization: Bearer KEY
api-unknown-key = цей ключ нікому не належить; можливо, його замінено
api-key-replaced = цей ключ замінено
api-rated-needs-key = для рейтингового столу потрібен ключ гравця

api-no-table = такого столу немає
api-table-unreadable = не вдається прочитати збережені ходи цього столу
api-taken-back = хід повернуто
api-table-replaced = замість нього щойно відкрито інший стіл

api-many-topics = найбільша кількість тем на один сокет — { $most }
api-bad-command = тип повідомлення — follow або unfollow
api-topic-takes-none = ця тема не приймає повідомлень
