twelve-table-falls = Soldados que acaban de caer
twelve-table-unanswered = No pudo responder a { $card }
twelve-table-killed = Muerte por la gemela { $card }
twelve-table-twins = ¡Gemelas! Muere un soldado
twelve-table-last-man = Cae el último soldado

## Captions of the piles

twelve-table-attack = Mazo
twelve-table-yours = Tuyas
twelve-table-theirs = Rival

## Ribbons

twelve-table-to-answer = Responder
twelve-table-wild = Libre
twelve-table-kills = Mata
