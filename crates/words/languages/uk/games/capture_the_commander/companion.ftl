commander-companion-attack = Торкніться своєї золотої карти й червоної цілі.
commander-companion-compare =
    Відкрийте обидві. Тузи { $low ->
        [yes] молодші
       *[no] старші
    }.
commander-companion-pick = Нічия! Потай виберіть золоту карту й торкніться разом.
commander-companion-higher = Моя старша
commander-companion-tie = Нічия
commander-companion-slot =
    { $commander ->
        [yes] Командир
       *[no] Позиція { $slot }
    }: { $state ->
        [lit] може атакувати
        [target] можна атакувати
        [pick] можна вибрати
        [picked] у бою
        [gone] захоплено
       *[dim] вибрати не можна
    }
