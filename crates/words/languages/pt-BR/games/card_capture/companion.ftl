capture-companion-round = Rodada { $round } · { $left }
capture-companion-wanted = uma fase
capture-companion-enemy =
    { $stays ->
        [yes] Se o monte inimigo tiver cartas, avance a fileira para a posição 1 e complete até quatro. Se não, deixe como está.
       *[no] Avance a fileira para a posição 1 e complete até quatro com o monte inimigo.
    }
capture-companion-discard = Descarte quantas cartas quiser, ou nenhuma.
capture-companion-draw = Compre até ter { $size }. Se seu monte acabar, embaralhe o descarte para formar outro.
capture-companion-capture = Capture um inimigo com cartas do naipe dele. Ou ceda uma carta junto com o inimigo da posição 1. Ou sacrifique duas para enterrar um inimigo. Se um valete, dama, rei ou ás sair do jogo, você perde.
capture-companion-next = Próxima fase
capture-companion-lost = Perdi
capture-companion-did = Para fechar a rodada, toque no que fez
    .capture = Capturei
    .yield = Cedi
    .sacrifice = Sacrifiquei

capture-companion-try = Posso capturar?
capture-companion-suit =
    { $suit ->
        [clubs] Paus
        [diamonds] Ouros
        [hearts] Copas
       *[spades] Espadas
    }
capture-companion-which = Toque no naipe do inimigo, nele e nas suas cartas.
    .enemy = O inimigo
    .own = Suas cartas desse naipe e curingas
capture-companion-yes = Sim. Gaste { $spent }, no valor de { $worth }, para capturar { $target }.
capture-companion-no = Não: { $reason }.
capture-companion-full = a mão tem no máximo { $size } cartas
capture-companion-back = Voltar à rodada

capture-companion-deal = Distribuição { $number }
capture-companion-pile =
    { $personal ->
        [yes] Seu monte
       *[no] Monte inimigo
    }: cartas { $first } a { $last }
capture-companion-lay = Empilhe estas cartas abertas, nesta ordem, uma sobre a outra. Peça a outra pessoa, para manter a surpresa.
    .personal = Vire a pilha e não embaralhe.
    .enemy = Vire a pilha e abra quatro na fileira. Se sair valete, dama, rei ou ás, ponha embaixo do monte, a partir da posição 1.
capture-companion-laid = Pronto
