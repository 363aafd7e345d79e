general-cancel = Cancelar
general-close = Fechar
general-retry = Tentar de novo
general-dismiss = Dispensar
general-reload = Atualizar
general-go-back = Voltar
general-copied = Copiado
general-rules = Regras
general-choose-game = Escolher um jogo
general-all-games = Todos os jogos

general-you = Você
general-opponent =
    { $kind ->
        [nobody] Solo
        [random] Bot aleatório
        [easy] Bot fácil
        [medium] Bot médio
        [hard] Bot difícil
       *[people] Pessoas
    }
general-result =
    { $result ->
        [won] Vitória
        [lost] Derrota
        [drawn] Empate
       *[shared] Mesmo aparelho
    }
general-daily =
    { $solitaire ->
        [yes] Jogo do dia
       *[no] Duelo do dia
    }
general-house-rules = Regras da casa
general-rules-standard = Padrão
general-rules-printed = Pelo manual
general-title = { $page } · Cardfray

general-reason = { $reason-capital }.
general-reconnecting = Reconectando…
general-unreachable = sem conexão com o servidor; tente de novo em instantes
general-bad-status = o servidor respondeu com o status { $status }
general-no-such-game = esse jogo não existe
general-real-time-shared = em tempo real todos jogam juntos, então não dá para dividir o aparelho
general-not-loaded = Esta página não carregou
    .advice = Confira a conexão e atualize a página. Todas as jogadas estão salvas.

general-settings = Ajustes
general-language = Idioma
general-sound = Som
general-haptics = Vibração
general-four-colour = Baralho de 4 cores
    .about = Paus em verde e ouros em azul.
general-animation = Animação
general-speed =
    { $speed ->
        [slow] Lenta
        [normal] Normal
        [fast] Rápida
       *[off] Sem
    }
general-memory-aid = Colinha
    .about = Lista as cartas ocultas que você já viu, em jogo solo ou contra bots.
