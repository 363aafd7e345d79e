commander-arrange-pyramid = Піраміда
    .note = Очистьте втрачені позиції та вкажіть карти, які вже відкривали.
commander-arrange-secret = Відома лише власникові
commander-arrange-captured = Захоплені карти
    .note = Скільки пам’ятаєте. Вони впливають на шанси.
commander-arrange-leaderless = Гравець { $number } має карти, але не має командира, а піраміда виходить із гри разом із ним
commander-arrange-few-gaps = кожна захоплена карта лишає порожню позицію, а в пірамідах таких { $gaps }
