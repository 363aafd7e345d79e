arrange-turn = De quem é a vez
arrange-hand = Mão
arrange-field =
    { $seat-is ->
        [none] “{ $label }”
       *[other] “{ $label }” do Jogador { $seat }
    }

arrange-unavailable = não é possível montar posições neste jogo com estas regras
arrange-kind-field = uma parte de uma posição deste jogo
arrange-kind-value = um valor de { $field }
arrange-kind-mark = uma carta nem uma marca
arrange-given-twice = "place { $key }" aparece duas vezes
arrange-too-many = só há lugar para { $most } em { $field }
arrange-not-here = { $card } nunca pode estar em { $field }
arrange-wrong-mark = { $card } não pode ter a marca "{ $mark }"
arrange-card-twice =
    { $copies ->
        [1] a carta { $card } aparece duas vezes, e o baralho só tem uma
       *[other] a carta { $card } aparece vezes demais: o baralho só tem { $copies }
    }
arrange-needs-shuffle = depois da posição deve vir uma linha "shuffle { $pile }:", ou o registro precisa de um cabeçalho "deal:"
arrange-spare-shuffle = esta posição não deixa nada para embaralhar em "shuffle { $pile }:"

arrange-over = restam menos de dois jogadores, então a partida já acabou
arrange-turn-out = o Jogador { $number } está fora do jogo, então a vez não pode ser dele
