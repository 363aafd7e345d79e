target-table-throw = Lançar
target-table-rotate = Girar
target-table-suggest = Sugerir mira
target-table-hand = Lançar a carta
target-table-grip = Lançamento
target-table-collect = Recolher
target-table-keys = As setas miram, Q e E giram a carta, S sugere uma mira e Enter lança.
target-table-gestures = Deslize a carta para cima; mais rápido vai mais longe. Ou pressione um ponto e solte.
target-table-stop-first = Pare em um ponto antes de soltar
target-table-flick-up = Deslize rumo aos alvos e solte em movimento

target-table-good-length = Força certa
target-table-little-hard = Um pouco forte
target-table-little-soft = Um pouco fraco
target-table-too-hard = Muito forte
target-table-too-soft = Muito fraco

target-table-floor = { $label }, { $count } em jogo
target-table-captured = { $name }, capturado
target-table-suggestion = { $label }. { $preview }
target-table-aim-close = Mira { $x }, { $y }, giro de { $angle } graus. Alvos por perto: { $count }.
target-table-aim-wide =
    Mira { $x }, { $y }, giro de { $angle } graus. O alvo mais próximo está { $across } à { $side ->
        [left] esquerda
       *[right] direita
    }, { $along } mais { $depth ->
        [nearer] perto
       *[further] longe
    }.

target-table-cards = cartas
target-table-get-ready =
    { $away-count ->
        [0] Prepare-se
       *[other] Prepare-se: aguardando { $away }
    }
target-table-paused =
    { $away-count ->
        [0] Pausa
       *[other] Pausa: aguardando { $away }
    }
target-table-go = Já!
target-table-collecting = Recolhendo…
target-table-hit =
    { $count ->
        [1] Acertou!
        [2] Acerto duplo!
       *[other] { $count } de uma vez!
    }
target-table-cleared = Acertou todos!

target-table-practice = Treino
target-table-practice-mat = tapete de treino
target-table-nothing-counts = Aqui não vale nada.
target-table-hits = Acertos: { $hits } de { $throws }
