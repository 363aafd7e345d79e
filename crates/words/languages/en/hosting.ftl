### What a host is told when a server cannot start, or a command on its database fails. None has a capital or a full stop.

host-no-data-folder = there is no data directory for this user; name a file with --database
host-bad-address = give an address and a port, such as 0.0.0.0:2273
host-bad-url = give an http or https address with no path, such as https://cards.example
host-bad-network = give an address or a network, such as 127.0.0.1 or 10.0.0.0/8
host-bad-code = give { $least } or more ASCII characters
host-bad-tunnel = give the address that the tunnel prints, such as https://cards.example
host-no-network = this machine is on no network
host-cannot-listen = cannot listen on { $address }

## Looking after players and tournaments

host-no-player = no player has that id or name
host-changed = it has just been changed by someone else; try again
host-not-told = it is done, but the server could not be told; restart it
host-no-answer = it is done, but the server has not answered; restart it

## The database

host-database-in-use = another Cardfray is using the database { $path }
host-no-database = there is no database at { $path }
host-database-unusable = cannot use the database { $location }
# $cause is one of the clauses below, or the database's own words.
host-database-refused = cannot use the database { $location }: { $cause }. It has been left as it was.
host-database-unreadable = cannot read the database { $path }: { $cause }
host-folder-unwritable = cannot use the database { $path }: its folder cannot be written
host-cannot-lock = cannot lock the database
host-newer = it was written by a newer release of Cardfray; upgrade to open it
host-not-a-file = it is not a file
host-unwritable = it cannot be written
host-cannot-make = it cannot be made
host-cannot-open = it cannot be opened
host-damaged = it is damaged, or is not a database
host-foreign = it belongs to another program
host-silent = it does not answer
host-connection-refused =
    { $with_tls-is ->
        [none] { $first }
       *[other] { $first }; and with TLS, { $with_tls }
    }
host-bad-database-url = the database's URL cannot be read
host-settings-not-url = that looks like PostgreSQL's settings; give them as a URL, such as postgres://USER@HOST/DATABASE, or start a file's path with ./
host-bad-location = the database must be a file's path or a postgres:// URL
host-bad-setting = setting { $place } after the URL's ? is not supported{ did-you-mean }
host-bad-ssl-mode = PGSSLMODE names no mode that PostgreSQL has

## Backing up and copying

host-use-pg-dump = back up PostgreSQL with pg_dump
host-exists = { $path } already exists; name a new file
host-bad-path = the backup's path must be valid Unicode
host-cannot-write = cannot write { $path }: { $cause }
host-copy-sqlite = the database to copy must be a SQLite file
host-copy-in-use = a server is using that database; stop it, so that no move is left behind
host-copy-diverged = { $table } has been played on in both databases
host-import-key = that is not the EXPORT_KEY of that address, or it has none
host-import-failed = the tables could not be fetched: { $cause }
host-import-unreadable = the stored moves of { $table } cannot be read; it may come from a newer Cardfray
host-copy-disagrees = the two databases disagree about their { $table }
