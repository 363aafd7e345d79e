arrange-turn = Чий хід
arrange-hand = Рука
# Each sentence puts a form of «поле» before it.
arrange-field =
    { $seat-is ->
        [none] «{ $label }»
       *[other] «{ $label }» Гравця { $seat }
    }

arrange-unavailable = за цих правил у цій грі не можна розставити позицію
arrange-kind-field = частина позиції в цій грі
arrange-kind-value = значення поля { $field }
arrange-kind-mark = карта чи позначка
arrange-given-twice = «place { $key }» указано двічі
arrange-too-many = поле { $field } уміщує лише { $most }
arrange-not-here = { $card } не може бути в полі { $field }
arrange-wrong-mark = { $card } не може мати позначки «{ $mark }»
arrange-card-twice =
    { $copies ->
        [1] карту { $card } розміщено двічі, а в колоді вона одна
       *[other] карту { $card } розміщено забагато разів: у колоді таких лише { $copies }
    }
arrange-needs-shuffle = після позиції має йти рядок «shuffle { $pile }:», або запису потрібен заголовок «deal:»
arrange-spare-shuffle = у цій позиції нічого тасувати для «shuffle { $pile }:»

arrange-over = у грі менше ніж двоє гравців, тож партію вже закінчено
arrange-turn-out = Гравець { $number } поза грою, тож ходити не може
