desk-who-plays = Quem vai jogar?
desk-names = Nomes
desk-names-prompt = Digite os nomes, um por linha, ou cole-os de uma lista ou planilha.
desk-open-file = Abrir arquivo
desk-read-as = Ler a lista como
desk-name-count =
    { $count ->
        [1] { $count } nome
       *[other] { $count } nomes
    }
desk-enter-names =
    { $count ->
        [0] Inscrever os nomes
        [1] Inscrever { $count } nome
       *[other] Inscrever { $count } nomes
    }
desk-latecomers = Inscrição tardia
desk-latecomers-about = A pessoa joga a partir da próxima rodada.
desk-edit = Alterar a inscrição de { $name }
desk-has-left = Foi embora
desk-is-back = Voltou
desk-remove-about = A pessoa não é mais emparceirada e fica sem colocação.

desk-table = Mesa { $board }
desk-place =
    { $place ->
        [1] 1º
        [2] 2º
        [3] 3º
       *[other] { $place }º
    }
desk-help =
    { $seats ->
        [1] Toque no nome de cada pessoa que venceu.
        [2] Toque em quem venceu em cada mesa.
       *[other] Toque nos nomes em ordem de colocação, a começar por quem venceu.
    }
desk-help-done = Estas mesas já terminaram.
desk-tie = Empate
desk-change = Alterar
desk-save = Salvar
desk-places-about = Quem empatou divide a colocação.
desk-undo = Desfazer
desk-undo-ask = Desfazer o último resultado?
desk-undo-about = A rodada { $round } é reaberta, e depois a rodada { $next } é emparceirada de novo. Para manter a rodada { $next } como está, escolha a rodada { $round } e altere o resultado lá.
desk-undo-yes = Desfazer
desk-undone = O último resultado da mesa { $board } na rodada { $round } foi desfeito.

desk-slips = Imprimir súmulas
desk-print = Imprimir
desk-no-slips = Nenhuma rodada foi emparceirada ainda.
desk-seat = Assento
desk-place-heading = Colocação
desk-slip-about =
    { $games ->
        [1] Anote a colocação de cada um, com 1 para quem venceu, e entregue esta súmula.
       *[other] Joguem { $games } partidas, revezando quem começa a partir do assento 1. Anote a colocação de cada um no confronto, com 1 para quem venceu, e entregue esta súmula.
    }
