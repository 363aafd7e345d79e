days-only = só partidas por dias têm ordens automáticas e avisos
days-kind-order = uma ordem automática válida aqui
days-not-a-push-service = esse endereço não é do serviço de push de um navegador
days-bad-push-keys = a inscrição precisa das chaves p256dh e auth, como o navegador as forneceu

days-notice-start = Sua partida com { $others } já pode começar.
days-notice-move = É sua vez contra { $others }.
days-notice-reminder =
    Você tem { $hours ->
        [1] { $hours } hora
       *[other] { $hours } horas
    } para jogar contra { $others }.
days-notice-take-back = Um pedido para voltar a jogada aguarda sua resposta na partida com { $others }.
days-notice-rematch = Uma revanche com { $others } aguarda sua resposta.
days-notice-won = Você venceu a partida com { $others }.
days-notice-over = Sua partida com { $others } terminou.
