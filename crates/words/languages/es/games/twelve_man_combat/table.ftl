twelve-table-falls = Soldados que acaban de caer

## Captions of the piles

twelve-table-attack-pile = Mazo
twelve-table-attack = Mazo
twelve-table-yours = Tuyas
twelve-table-theirs = Rival

## Ribbons

twelve-table-to-answer = Responder
twelve-table-wild = Libre
twelve-table-kills = Mata
