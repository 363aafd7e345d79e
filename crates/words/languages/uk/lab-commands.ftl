simulate-heading =
    { $game }: { $games } { $games ->
        [one] партія
        [few] партії
       *[other] партій
    }; боти: { $bots }{ $rules-count ->
        [0] {""}
       *[other] ; правила: { $rules }
    }; зерно { $seed }
simulate-stopped = Зупинено достроково. Щоб дограти решту, продовжте з --from { $index }.
simulate-wins = Перемоги
simulate-wins-by-seat = Перемоги за місцями
simulate-seat = місце { $number }
simulate-drawn = нічиї
simulate-starter = Той, хто починає, здобуває { $share } перемог.
simulate-ladder = Драбина
simulate-compared = За правилом «{ $rule }»: { $figure }
simulate-grid =
    Сітка: { $solitaire ->
        [yes] виграні партії
       *[no] частка перемог того, хто починає,
    } і ходи за партію
simulate-length = Ходів за партію: { $moves }.
simulate-intervals = У дужках — інтервали 95%.
simulate-time = Зіграно ходів: { $moves } за { $seconds } с.
simulate-no-ctrl-c = не вдається перехопити Ctrl-C

balance-stage =
    { $stage }, { $deals } { $deals ->
        [one] роздача
        [few] роздачі
       *[other] роздач
    }
balance-heading = { $game }. Варіантів: { $candidates }, партій: { $games }
balance-start =
    Початкові правила: { $rules-count ->
        [0] стандартні
       *[other] { $rules }
    }; { $players }; бот: { $bot }.
balance-stopped = Зупинено достроково.
balance-in-search = У пошуку
balance-fresh = На нових роздачах
balance-no-better = Користі не доведено
balance-column-changes = зміни
balance-column-bot = бот
balance-column-games = партії
balance-column-wins =
    { $players ->
        [1] виграно
        [2] виграє перший
       *[other] перемоги, від першого
    }
balance-changes =
    { $changes-count ->
        [0] немає
       *[other] { $changes-commas }
    }
balance-shares = { $shares-commas }
balance-report = Звіт про перший варіант:
