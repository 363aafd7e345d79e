# A page may give even a bot's name as plain text, so the rival stays in the nominative.
commander-table-attacks =
    { $seat-is ->
        [you] Ви атакуєте. Захищається { $rival }.
       *[other]
            { $rival-is ->
                [you] { $seat } атакує вас.
               *[other] { $seat } атакує. Захищається { $rival }.
            }
    }
commander-table-beats =
    { $higher } б’є { $lower }. { $seat-is ->
        [you] Ви виграєте
       *[other] { $seat } виграє
    } бій.
commander-table-ties = { $first } проти { $second }: нічия!
commander-table-loses =
    { $seat-is ->
        [you] Ви втрачаєте
       *[other] { $seat } втрачає
    } { card-count.accusative }.
commander-table-ask-attacker = Тепер виберіть свою карту для бою.
commander-table-ask-pick = Нічия! Потай виберіть одну з підсвічених карт.
commander-table-captured = Командира захоплено!
commander-table-secret = Потай
commander-table-wins = Б’є
commander-table-tie = Нічия
commander-table-out = Поза грою: решту піраміди прибрано, не відкриваючи.
