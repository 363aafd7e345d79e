club-removed-player = Jogador removido
club-versus = { $one } × { $other }
club-previous = Anterior
club-next = Próxima
club-page = Página { $page } de { $pages }
club-title = O clube
club-join = Entrar
club-game = Jogo
club-rated = Vale rating
club-not-rated = Amistosa
club-name = Nome
club-rank = Nº
club-result =
    { $result ->
        [won] Vitória
        [lost] Derrota
        [drawn] Empate
        [placed] { $place }º lugar
       *[off] Cancelada
    }

## The first page

club-leaderboards = Rankings
club-welcome = Digite um nome para achar oponentes, entrar em torneios e ter um rating. Sem e-mail e sem senha.
club-name-removed = O anfitrião removeu seu nome. Escolha outro.
club-you-are = Você é { $name }.
club-name-and-key = Nome e chave
club-tournaments = Torneios
club-no-tournaments = Mostre um link, e todos entram pelo celular.
club-tournament-stage =
    { $stage ->
        [over] Encerrado
        [started] Em andamento
       *[open] Inscrições abertas
    }
club-open-tournament = Abrir
club-failed = Não foi possível mostrar o clube

## A player's name and data

club-account = Seu nome e sua chave
club-rename = Mudar
club-adopt =
    Incluir { $count ->
        [1] { $count } partida anterior
       *[other] { $count } partidas anteriores
    } deste navegador
club-adopted = Agora elas acompanham sua chave.
club-carry-key = Salvar minha chave ou levá-la a outro aparelho
club-replace-key = Trocar minha chave
club-replace-key-ask = Trocar sua chave?
club-replace-key-about = Seus outros aparelhos serão desconectados, e o link antigo deixará de funcionar.
club-replace-key-yes = Trocar
club-replace-key-done = Sua chave foi trocada.
club-export = Exportar meus dados
club-sign-out = Sair
club-sign-out-ask = Sair?
club-loses-key = Se você não salvou o link da chave, só o anfitrião poderá devolver seu acesso a esse jogador.
club-remove-name = Remover meu nome
club-remove-name-ask = Remover seu nome?
club-remove-name-about = Ele some de todas as mesas, torneios e rankings, e sua chave deixa de funcionar. Não dá para desfazer.
club-remove-name-yes = Remover

## Muting and blocking

club-mutes = Silenciados e bloqueados
club-mute = Silenciar ou bloquear
club-mute-one = Silenciar ou bloquear { $name }
club-mutes-about = Você não vê o chat de quem silenciou ou bloqueou. Com o bloqueio, um também não acessa as ofertas do outro no lobby. A pessoa não é avisada.
club-mutes-empty = Você não silenciou ninguém. Dá para fazer isso em uma oferta, no chat da mesa ou na página do jogador.
club-mute-none = Normal
club-mute-muted = Silenciar
club-mute-blocked = Bloquear

## The key

club-change-player-ask = Entrar aqui como { $name }?
club-change-player-about = Este navegador tem a chave de outro jogador. { club-loses-key }
club-change-player = Trocar de jogador
club-link-replaced = A chave desse link foi trocada.
club-key-file = Sua chave do Cardfray. Abra este link ou cole-o em “{ club-come-back }”:
club-key = Sua chave
club-key-about = Guarde este link em lugar seguro ou abra-o no seu outro aparelho. Quem o tiver pode jogar como você, até você trocar a chave.
club-key-save-file = Salvar em arquivo
club-key-reminder = Não há senha, então guarde o link que é sua chave.
club-key-save = Salvar chave
club-come-back = Já joguei aqui
club-come-back-title = Use sua chave
club-come-back-about = Cole o link que você salvou, mesmo que o endereço seja antigo. Se não tiver, o anfitrião pode criar outro.
club-key-link = Link da sua chave
club-key-use = Usar
club-not-a-key = isso não é o link de uma chave
club-key-unknown = essa chave foi trocada ou é de outro servidor

## The join code

club-gate = Só para membros
club-gate-about = Peça o código de acesso ao anfitrião deste servidor. Você só vai precisar dele uma vez.
club-gate-code = Código de acesso
club-gate-enter = Entrar

## Leaderboards

club-leaderboard = Ranking
club-rating = Rating
club-games = Partidas
club-rating-fixed = fixo
club-leaderboard-about = O rating com ? é provisório e entra no ranking após dez partidas. Só aparece quem jogou nos últimos 90 dias.
club-leaderboard-empty = Ninguém tem rating ainda.
club-leaderboard-failed = Não foi possível mostrar este ranking

## A player's page

club-graph =
    De { $first } a { $last }, em { $count ->
        [1] { $count } partida
       *[other] { $count } partidas
    }
club-rated-games =
    { $count ->
        [1] { $count } partida
       *[other] { $count } partidas
    } valendo rating
club-rated-games-few = { club-rated-games }; ainda é provisório
club-result-against = { club-result } contra { $others }
club-corrected = Corrigido pela organização
club-replay = Replay
club-no-games = Nenhuma ainda. Contra bots também conta, se a partida começar com “Vale rating” ativado.
club-a-program = Um programa
club-player-failed = Não foi possível mostrar este jogador

club-your-rating =
    { $corrected ->
        [yes] Seu rating: { $rating } ({ $change }). Correções não mudam o rating.
       *[no] Seu rating: { $rating } ({ $change })
    }
club-back = Voltar ao clube
