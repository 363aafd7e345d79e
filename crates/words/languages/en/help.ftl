### `--help`, and wrong usage. Each command has an entry, with an attribute for each of its arguments.
### Commands, flags and their values are never translated.

## Headings and notes

help-heading-usage = Usage:
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-limits = Limits for each client
help-heading-club = The club
help-exit-status = Exit status: 0 done, 1 input refused, 2 wrong usage.
help-note-env = [env: { $name }]
help-note-alias = [alias: { $name }]
help-note-default = [default: { $value }]
help-note-values = [possible values: { $values-commas }]
# The words that stand for what is typed.
help-placeholder =
    .ADDR = ADDR
    .CODE = CODE
    .COMMAND = COMMAND
    .DAYS = DAYS
    .DIR = DIR
    .FILE = FILE
    .GAME = GAME
    .ID = ID
    .INDEX = INDEX
    .KEY = KEY
    .LEVEL = LEVEL
    .NAME = NAME
    .NET = NET
    .OPTIONS = OPTIONS
    .PATH_OR_URL = PATH_OR_URL
    .PLAYER = PLAYER
    .SHELL = SHELL
    .TAG = TAG
    .URL = URL
    .VALUE = VALUE
    .WHEN = WHEN

## Wrong usage

help-try = For more information, try "--help".
help-unknown-argument = unexpected argument "{ $argument }"{ did-you-mean }
help-unknown-command = "{ $command }" is not a command{ did-you-mean }
help-unknown-value = "{ $value }" is not a value of { $argument } (choose from { $known-commas }){ did-you-mean }
help-missing-command = a command is missing (choose from { $known-commas })
help-missing-arguments =
    { $arguments-count ->
        [one] { $arguments } is required
       *[other] { $arguments } are required
    }
help-missing-value = { $argument } needs a value
help-bad-value = invalid value "{ $value }" for { $argument }: { $reason }
help-bad-number = "{ $value }" is not a whole number that { $argument } takes
help-extra-value = unexpected value "{ $value }" for { $argument }
help-needs-equals = { $argument } needs an equals sign before its value
help-repeated = { $argument } cannot be given twice
help-conflict = { $argument } cannot be used with { $others-or }
help-not-text = an argument is not UTF-8 text

## Arguments that several commands have

help-any =
    .help = Print help
    .lang = The language to speak [default: the locale's]
    .json = Print JSON
    .game = A game from `cardfray games`
    .file = A .fray record, or - for standard input
    .preset = standard, or printed for the game as its rulebook prints it
    .rule = A house rule, which wins over the preset's; may be repeated
    .overwrite = Let --save replace a file that holds something else
    .seed = Fixes every game
    .threads = How many threads play [default: one a core]
    .report = Write a report for the game's designer, as one HTML page
    .totals = Write the raw totals, for `cardfray merge`
    .database = A SQLite file or a postgres:// URL [default: cardfray.db in your data directory]
    .player = The player's id or name
    .id = The tournament's id

## Playing and studying

help-cardfray = Learn, play and study little-known card games
    .version = Print version
help-help = Print this message or the help of the given subcommand(s)
help-completions = Print a completion script for your shell
    .shell = The shell to write it for
help-games = List the games and their house rules
help-rules = Show a game's rules
help-play = Play in the terminal, or go on with a saved game
    .subject = A game from `cardfray games`, or a saved .fray record to go on with
    .bots = Your opponents: random, easy, medium, hard, hard:ITERATIONS, level:N, medium@1 or hard@1; the last fills any other seats [default: medium]
    .players = How many seats there are [default: as few as will do]
    .people = How many people share this keyboard [default: 1, or one for each name]
    .name = A person's name; may be repeated
    .seat = The first person's seat
    .deal = Play this numbered deal
    .winnable = In a solitaire, play a deal that the hard bot wins without peeking
    .stops = When to be asked, in a game with passes: at the moments that usually matter, also at the end of each opponent's turn, or at every chance to act
    .save = Where to keep the game, which is saved after every move [default: in your data folder]
help-replay = Check records by the rules and say how each game stands
    .files = .fray records, or - for standard input
    .json = Print a line of JSON for each record
    .show = Draw the table after every move, with all the cards face up
help-hint = Suggest the next move in a record, and say why
    .bot = The bot to ask: random, easy, medium, hard, hard:ITERATIONS, level:N, medium@1 or hard@1
    .seed = Fixes the bot's answer
    .seat = The seat to advise, where several may move [default: the one whose line comes next]
help-analyse = Rank the best moves at the end of a record, with their winning chances
    .seat = The seat whose knowledge to go by [default: the one whose line comes next]
    .seed = Fixes the answer
    .effort = From 0 to 3; each step is about four times the work
help-review = Graph a player's winning chances and find every mistake
    .seat = The seat to review [default: the first that no bot played]
help-solve = Find out whether a solitaire's deal can be won
    .subject = A solitaire, with --deal, or a .fray record that names its deal
    .deal = The deal's number
    .rule = A house rule; may be repeated
    .save = Write the winning game as a record

## The lab

help-simulate = Play bots against each other, and report on the games
    .games = How many games to play
    .bots = One bot a seat: random, easy, medium, hard, hard:ITERATIONS, level:N, medium@1 or hard@1 [default: medium in each of the fewest seats]
    .from = The index of the first game, to split a run into ranges
    .compare = Also play each value of a house rule, or of `players`, on the same deals; may be repeated
    .grid = Also play every combination of these values, on the same deals; repeat it for each rule. 1..5 is a range
    .forbid-games = For a report, each kind of move is forbidden in the games with an index below this
    .ladder = Also play every level against each lower one, or these bots, weakest first
    .ladder-games = The ladder plays only the games with an index below this
    .records = Write a .fray record of each game in this folder
    .csv = Write a row for each game
help-balance = Search the house rules for the fairest game
    .players = How many play [default: the fewest]
    .vary = A house rule that may change, with all its values or with these; may be repeated. 1..5 is a range [default: those that bear on fairness, unless given with --rule]
    .max-changes = How many rules may change at once
    .min-moves = The fewest moves that a game may take on average
    .max-moves = The most moves that a game may take on average
    .bot = The bot that plays every seat
    .games = How many games the search plays in all; the best then play an eighth as many each, on fresh deals
    .strong-bot = The stronger bot that confirms the best
    .strong-games = How many games it plays
help-merge = Join simulations that were split into ranges
    .files = Files written by `cardfray simulate --totals`, for ranges that follow each other

## Hosting

help-serve = Run the browser table; so does a bare `cardfray`
    .no-open = Do not open the browser
    .log = How much to log to standard error; debug adds a line for each request [default: info with --listen, else warn]
    .log-json = Log a JSON object a line
    .listen = The address to listen on [default: 127.0.0.1:2273, or another port if that one is taken]
    .public-url = The address that people use, when a proxy or tunnel stands in front
    .trusted-proxy = A proxy's address or network, whose X-Forwarded-For is believed; may be repeated
    .metrics-from = An address or network that may read /metrics, as this machine may; may be repeated
    .expire-days = Delete unfinished tables after this many days without a change; 0 never does
    .max-body = Bytes in a request's body or a socket's message; a record may have 4 MiB
    .max-name = Characters in a name
    .max-chat = Characters in a line of chat
    .max-sockets = Open sockets
    .requests-per-minute = API requests and socket messages
    .tables-per-minute = New tables
    .actions-per-minute = Lines of chat and other actions that are not moves
    .thinking-per-minute = Bot work: a hint or a step in the lab counts 1; a review, a solution, a winnable deal or a table of bots alone counts 10
    .players-per-minute = New players, and changes of name
    .wrong-codes-per-minute = Wrong join codes, on any page or route
    .limit-loopback = Limit direct loopback clients too
    .no-lobby = Have no lobby: no offers, and no list of games or tournaments
    .join-code = Let in only those who know this code, of 8 characters or more
    .max-players = Players on the server
    .max-offers = Offers in the lobby; a player has one at a time
    .max-entrants = Entrants in a tournament
    .max-tournaments = Unfinished tournaments of one organiser
help-backup = Copy the SQLite database to a new file, safely while serving
    .file = The new file to write
help-copy-database = Copy a SQLite database to PostgreSQL
    .from = The SQLite file to copy
    .to = The postgres:// URL to copy it to
help-import-tables = Copy the tables of a Cardfray on Cloudflare into a database
    .from = Its address
    .key = Its secret EXPORT_KEY
help-players = List a server's players, give one a new key, or remove a name or a player
help-players-list = List each player's id and name
help-players-new-key = Give a player who has lost their key a new one, and print the link that makes a browser that player
    .public-url = The address that people use [default: the one that the server last had]
help-players-remove-name = Remove a name everywhere and bar it; the player can choose another
help-players-remove = Remove a player: their name is barred, their key stops working, and they leave every tournament
help-tournaments = List a server's tournaments, or end or remove one
help-tournaments-list = List each tournament's id, state, game, organiser and title
help-tournaments-end = End a tournament: its games are called off, and its standings are final
help-tournaments-remove = End a tournament, and take its title, page and standings out of sight
