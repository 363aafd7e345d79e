setup-title = Montar posição
setup-not-opened = Não foi possível abrir esta posição
setup-terms = Jogadores e regras
setup-own-seat = Seu assento
    .about = É daqui que você vê a mesa e joga.
setup-clear = Limpar
setup-back = Voltar à partida
setup-look = Ver mesa
setup-no-picture = A mesa aparece aqui quando a posição for possível.

setup-seat =
    { $own ->
        [yes] Jogador { $number } (você)
       *[other] Jogador { $number }
    }
setup-shared = A partida
setup-rare = Mais
setup-field = Jogador { $number }: { $label }
    .named = { $name }: { $label }
setup-add = Adicionar cartas. { $field }
setup-less = Menos um. { $field }
setup-more = Mais um. { $field }
setup-card = { $facts-commas }
setup-slot = Posto { $number }: { $name }
setup-empty = Vazio
setup-unknown = Fechada

setup-picker = Cartas para escolher
setup-used = { $name }, já em uso. { $field }
setup-remove = Remover
setup-next = Seguir
setup-done = Pronto

setup-analyse = Analisar
setup-play = Jogar
    .title = Jogar esta posição
    .about = A partida conta como jogada com ajuda e nunca vale rating.
setup-share = Enviar
setup-link-analysis = Para analisar
    .about = Abre esta posição na mesa de análise.
setup-link-play = Para jogar
    .about = Começa uma partida desta posição, no seu assento.
setup-save = Salvar
    .title = Salvar esta posição
setup-name = Nome
    .about = Substitui uma posição de mesmo nome.
    .usual = Posição { $number }
setup-download = Baixar .fray
setup-kept = A posição foi salva neste aparelho.
    .briefly = Este navegador só guarda a posição até a aba ser fechada.
setup-saved = Salvas
    .title = Posições salvas
    .none = Nenhuma posição deste jogo está salva neste aparelho.
setup-delete = Excluir { $name }
