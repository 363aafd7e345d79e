twelve-arrange-hand-note = Шість карт тому, хто ходить, і п’ять суперникові. Пропущені буде роздано.
twelve-arrange-combat = Стос бою
    .note = Від найдавнішої. Остання — виклик.
twelve-arrange-men = Живі бійці
twelve-arrange-under = Низ стосу атаки
    .note = Карти, що пішли під стос на очах в обох, у тому самому порядку.
twelve-arrange-play = Той, хто ходить
    .answer = Відповідає
    .lead = Грає будь-що

twelve-arrange-ace = остання карта Гравця { $number } — туз, тож хід іще не перейшов
twelve-arrange-twins = { $card } лежить зверху обох стосів бою, але тоді загинув би боєць, і стос Гравця { $number } спорожнів би
twelve-arrange-sixth = Гравець { $number } тримає шість карт, але шосту має лише той, хто ходить
twelve-arrange-no-hand = Гравцеві { $number } бракує карт на руку з { $held }
twelve-arrange-no-answer = Гравець { $number } не має відповіді на { $card }, тож боєць загинув би ще до ходу
