host-no-data-folder = este usuário não tem pasta de dados; indique um arquivo com --database
host-bad-address = informe um endereço e uma porta, como 0.0.0.0:2273
host-bad-url = informe um endereço http ou https sem caminho, como https://cards.example
host-bad-network = informe um endereço ou uma rede, como 127.0.0.1 ou 10.0.0.0/8
host-bad-code = informe { $least } ou mais caracteres ASCII
host-bad-tunnel = informe o endereço que o túnel mostra, como https://cards.example
host-no-network = esta máquina não está em nenhuma rede
host-cannot-listen = não é possível escutar em { $address }

host-no-player = nenhum jogador tem esse id ou nome
host-changed = outra pessoa acabou de alterar isso; tente de novo
host-not-told = está feito, mas não foi possível avisar o servidor; reinicie-o
host-no-answer = está feito, mas o servidor não respondeu; reinicie-o

host-database-in-use = outro Cardfray está usando o banco de dados { $path }
host-no-database = não há banco de dados em { $path }
host-database-unusable = não é possível usar o banco de dados { $location }
host-database-refused = não é possível usar o banco de dados { $location }: { $cause }. Ele ficou como estava.
host-database-unreadable = não é possível ler o banco de dados { $path }: { $cause }
host-folder-unwritable = não é possível usar o banco de dados { $path }: a pasta dele não permite gravação
host-cannot-lock = não é possível travar o banco de dados
host-newer = ele foi gravado por uma versão mais nova do Cardfray; atualize para abri-lo
host-not-a-file = não é um arquivo
host-unwritable = ele não permite gravação
host-cannot-make = ele não pode ser criado
host-cannot-open = ele não pode ser aberto
host-damaged = ele está corrompido ou não é um banco de dados
host-foreign = ele pertence a outro programa
host-silent = ele não responde
host-connection-refused =
    { $with_tls-is ->
        [none] { $first }
       *[other] { $first }; e com TLS, { $with_tls }
    }
host-bad-database-url = não é possível ler a URL do banco de dados
host-settings-not-url = isso parece uma configuração do PostgreSQL; informe-a como URL, por exemplo postgres://USUARIO@HOST/BANCO, ou comece o caminho de um arquivo com ./
host-bad-location = o banco de dados deve ser o caminho de um arquivo ou uma URL postgres://
host-bad-setting = o parâmetro { $place } depois do ? da URL não é aceito{ did-you-mean }
host-bad-ssl-mode = PGSSLMODE não indica nenhum modo do PostgreSQL

host-use-pg-dump = faça o backup do PostgreSQL com pg_dump
host-exists = { $path } já existe; indique um arquivo novo
host-bad-path = o caminho do backup deve ser Unicode válido
host-cannot-write = não é possível gravar { $path }: { $cause }
host-copy-sqlite = o banco de dados a copiar deve ser um arquivo SQLite
host-copy-in-use = um servidor está usando esse banco de dados; pare-o, para que nenhuma jogada fique para trás
host-copy-diverged = a mesa { $table } teve novas jogadas nos dois bancos de dados
host-import-key = essa não é a EXPORT_KEY desse endereço, ou ele não tem uma
host-import-failed = não foi possível buscar as mesas: { $cause }
host-import-unreadable = não é possível ler as jogadas salvas da mesa { $table }; ela pode vir de um Cardfray mais novo
host-copy-disagrees = os dois bancos de dados divergem em { $table }
