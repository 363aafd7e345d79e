history-picked = você já escolheu, e o outro jogador ainda não
history-not-your-move = não é sua vez
history-keeps-time = a mesa é que marca o tempo, então tire o "at"
history-other-game = essa jogada é de outro jogo
history-bad-action = a ação { $step } não é válida ali
history-lacks-chance = falta uma linha de sorteio
history-move = { $seat-capital }: { $made }
history-resign = desistir

history-lesson-seat = o assento da lição não está na mesa dela
history-lesson-step = o capítulo não tem esse passo
history-lesson-wrong = Isso vale, mas tente a jogada descrita.

forfeit-fate =
    { $seat-is ->
        [you] você
       *[other] { $seat-the }
    } { $why ->
        [time] ficou sem tempo
        [left] saiu da partida
        [removed] saiu por decisão da organização
        [absent] não se sentou a tempo
        [resigned] desistiu
       *[rules] perdeu
    }
forfeit-alone = { name-you.subject } { forfeit-move }.
forfeit-verdict =
    { $winner-is ->
        [you] Você
       *[other] { $winner }
    } vence: { $fates }.
forfeit-move =
    { $why ->
        [time] ficou sem tempo
        [left] saiu da partida
        [removed] saiu por decisão da organização
       *[absent] não se sentou a tempo
    }
