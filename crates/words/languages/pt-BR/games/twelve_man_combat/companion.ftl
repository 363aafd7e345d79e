twelve-companion-fall = Perdi um soldado
twelve-companion-open = Você começa: compre a sexta e jogue qualquer uma.
twelve-companion-when = Cai um soldado se você não tem o que jogar ou se jogam a gêmea da sua última carta.
twelve-companion-under = Ponha sob o monte de ataque a mão, na ordem da compra, e depois a pilha de combate, da mais antiga em diante.
    .shuffled = Embaralhe a mão com a pilha de combate e ponha tudo sob o monte de ataque.
twelve-companion-draw = Compre { $count }.
twelve-companion-next = Sua vez: compre mais uma e responda à última carta do oponente.
    .lead = Sua vez: compre mais uma e jogue qualquer carta.
