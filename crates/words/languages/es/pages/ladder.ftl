ladder-bot = bot
ladder-named = { $name } (bot)
ladder-choice = { $name } (bot, { $rating })
ladder-up-next = Próximo rival
ladder-next = Siguiente: { $name }
ladder-next-mark = Próximo
ladder-play-next = Jugar
ladder-beaten =
    { $count ->
        [one] { $count } de { $levels } superado
       *[other] { $count } de { $levels } superados
    }
ladder-top = ¡Has llegado a la cima!
ladder-your-rating = Tu puntuación
ladder-their-rating = Puntuación
ladder-no-rating = Termina una partida para tener puntuación.
ladder-record =
    { $drawn ->
        [0] Victorias: { $won } · derrotas: { $lost }
       *[other] Victorias: { $won } · empates: { $drawn } · derrotas: { $lost }
    }
ladder-about = Elige a quien quieras. Con una victoria sin ayuda subes, y con tres derrotas bajas.
ladder-unrated =
    { $why ->
        [help] Ni tu puntuación en la escalera ni tu próximo rival cambian, porque tuviste ayuda o conocías el reparto.
        [rules] Tu puntuación en la escalera no cambia, porque las reglas no eran las habituales.
        [daily] El duelo del día no cambia tu puntuación en la escalera.
        [record] Tu puntuación en la escalera no cambia, porque el reparto no era nuevo.
       *[seats] Solo las partidas contra una única figura cambian tu puntuación en la escalera.
    }
