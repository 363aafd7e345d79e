history-picked = ви вже вибрали, а суперник іще ні
history-not-your-move = зараз не ваш хід
history-keeps-time = час веде стіл, тож приберіть «at»
history-other-game = цей хід з іншої гри
history-bad-action = дія { $step } там неможлива
history-lacks-chance = бракує рядка з випадковою подією
history-move = { $seat-capital }: { $made }
history-resign = здатися

history-lesson-seat = за столом уроку немає його місця
history-lesson-step = у розділі немає такого кроку
history-lesson-wrong = Так можна, але спробуйте описаний хід.

forfeit-fate =
    { $seat-is ->
        [you]
            { $why ->
                [time] ваш час вийшов
                [left] ви покинули гру
                [removed] вас вилучено рішенням організатора
                [absent] ви не сіли за стіл вчасно
                [resigned] ви здалися
               *[rules] ви програли
            }
       *[other]
            { $seat } { $why ->
                [time] вичерпує час
                [left] покидає гру
                [removed] вибуває за рішенням організатора
                [absent] не сідає за стіл вчасно
                [resigned] здається
               *[rules] програє
            }
    }
forfeit-alone =
    { $seat-is ->
        [you]
            { $why ->
                [time] Ваш час вийшов.
                [left] Ви покинули гру.
                [removed] Вас вилучено рішенням організатора.
               *[absent] Ви не сіли за стіл вчасно.
            }
       *[other]
            { $seat } { $why ->
                [time] вичерпує час.
                [left] покидає гру.
                [removed] вибуває за рішенням організатора.
               *[absent] не сідає за стіл вчасно.
            }
    }
forfeit-verdict =
    { $winner-is ->
        [you] Ви перемагаєте
       *[other] { $winner } перемагає
    }: { $fates }.
forfeit-move =
    { $why ->
        [time] час вийшов
        [left] вихід із гри
        [removed] вилучено рішенням організатора
       *[absent] неявка
    }
