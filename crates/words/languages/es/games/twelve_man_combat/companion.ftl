twelve-companion-fall = Pierdo un soldado
twelve-companion-open = Empiezas tú: roba una sexta carta y juega cualquiera.
twelve-companion-when = Cae un soldado si no puedes jugar, o si te juegan la gemela de tu última carta.

## After a man falls

twelve-companion-under = Pon bajo tu mazo de ataque la mano, en el orden en que la robaste, y luego el montón de combate, desde la carta más antigua.
    .shuffled = Baraja juntos tu mano y tu montón de combate, y ponlos bajo tu mazo de ataque.
twelve-companion-draw = Roba { $count }.
twelve-companion-next = Te toca: roba una más y responde a la última carta de tu rival.
    .lead = Te toca: roba una más y juega cualquiera.
