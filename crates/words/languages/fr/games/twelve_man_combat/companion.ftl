twelve-companion-fall = Soldat perdu
twelve-companion-open = Vous commencez : piochez une sixième carte et jouez-en une.
twelve-companion-when = Un soldat tombe si vous ne pouvez pas jouer, ou si on joue la jumelle de votre dernière carte.
twelve-companion-under = Glissez sous votre pile d’attaque votre main, dans l’ordre de pioche, puis votre pile de combat, la plus ancienne d’abord.
    .shuffled = Mélangez votre main et votre pile de combat, et glissez-les sous votre pile d’attaque.
twelve-companion-draw = Piochez { $count } cartes.
twelve-companion-next = À vous : piochez-en une de plus, et parez la dernière carte adverse.
    .lead = À vous : piochez-en une de plus, et jouez celle que vous voulez.
