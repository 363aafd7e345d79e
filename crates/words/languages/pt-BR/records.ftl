record-line = linha { $line }: { $reason }
record-too-large = o registro passa do limite de 4 MiB
record-long-line = a linha passa do limite de 4 KiB
record-not-text = esta linha não é texto UTF-8; salve o arquivo como UTF-8
record-control = um registro é texto simples, mas esta linha tem o caractere de controle U+{ $code }
record-needs-chance = depois desta linha deve vir uma linha "{ $heading }:", ou o registro precisa de um cabeçalho "deal:"

kind-header = um cabeçalho deste jogo
record-no-game = um registro começa com um cabeçalho "game:", que indica o jogo
record-format = esta versão lê o formato { $own }, e não "{ $given }"
record-header-twice = o cabeçalho { $key } aparece duas vezes
record-header-late = o cabeçalho { $key } deve vir antes da primeira embaralhada ou jogada
record-nearly-header = "{ $text }" não é um cabeçalho; você quis dizer "{ $meant }"?
record-foreign-setting = "{ $text }" parece uma opção que este jogo não tem; se for um título, ponha # na frente
record-no-colon = "{ $text }" não tem dois-pontos, então não é cabeçalho nem jogada{ did-you-mean }
record-name-control = um nome não pode ter caracteres de controle
record-name-unclosed = falta fechar as aspas do nome
