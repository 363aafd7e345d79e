keeping-will-erase = Este navegador apaga suas partidas após uma semana sem uso.
keeping-may-erase = Este navegador pode apagar suas partidas para liberar espaço.
keeping-keep = Guardar
keeping-not-now = Agora não
keeping-no-storage = O armazenamento deste navegador está cheio ou bloqueado: as partidas somem quando você fechar a aba.

keeping-title = Guarde suas partidas
keeping-app-keeps = Instalado como app, o Cardfray não as perde.
keeping-install = Instalar
keeping-file-instead = Prefiro um arquivo
keeping-file = Salvar em arquivo
keeping-import = Importar, em Estatísticas, lê o arquivo em qualquer navegador.
keeping-copy = Copiar partidas
keeping-copy-failed = não foi possível copiá-las; salve-as em um arquivo
keeping-step-add = No menu Compartilhar, escolha { $command }.
keeping-add-home = Adicionar à Tela de Início
keeping-add-dock = Adicionar ao Dock
keeping-step-paste = Abra o app e toque em { $button }.

keeping-move-in = Já jogou no navegador? Traga suas partidas para cá.
keeping-paste = Colar partidas
keeping-open-file = Abrir arquivo
keeping-start-afresh = Começar do zero
keeping-nothing-pasted = nenhuma partida foi colada. No navegador, abra Estatísticas, toque em Guardar e depois em Copiar partidas
