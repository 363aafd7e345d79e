capture-the-commander-level-1 = Прибирає ваші ряди по черзі й швидко забуває карти.
capture-the-commander-level-2 = Любить бійку, але не знає, як дістатися вашого командира.
capture-the-commander-level-3 = Рветься до вашого командира, а про свого забуває.
capture-the-commander-level-4 = Пам’ятає кожну карту й точно знає шанси.
