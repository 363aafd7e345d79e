target-companion-target = Ряд { $row }, мішень { $column }
target-companion-wanted = мішень
target-companion-start = Перший кидок ваш. Промах передає хід.
    .speed = Кидайте одночасно.
target-companion-how = Карта лягла на мішень — торкніться цієї мішені.
target-companion-again = Є влучання! Кидайте ще.
target-companion-pick-up = Підберіть кинуту карту й мішень.

target-companion-count = Збито: { $count }
target-companion-call = Вигукніть «{ $count }!» і не чіпайте карт.

target-companion-handicap =
    За { $games } { $games ->
        [one] останню партію
        [few] останні партії
       *[other] останніх партій
    } { $seat } веде { $more }:{ $fewer }. Для рівної гри { $seat } викладає лише { $targets }.
    .none = Останні партії були рівні, тож фора не потрібна.
