-- A removed name is empty, and a removed player's key_hash is their id, which no key hashes to.
CREATE TABLE players (
    id TEXT NOT NULL PRIMARY KEY,
    key_hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    program INTEGER NOT NULL,
    created INTEGER NOT NULL
) STRICT;

-- What each name looks like. One that the host has barred has an empty player.
CREATE TABLE names (
    likeness TEXT NOT NULL PRIMARY KEY,
    player TEXT NOT NULL
) STRICT;
CREATE INDEX names_by_player ON names (player);

-- stale counts the changes of name that the table has not been told of.
CREATE TABLE player_seats (
    player TEXT NOT NULL,
    table_id TEXT NOT NULL,
    at INTEGER NOT NULL,
    stale INTEGER NOT NULL,
    PRIMARY KEY (player, table_id)
) STRICT;
CREATE INDEX player_seats_by_table ON player_seats (table_id);
CREATE INDEX stale_seats ON player_seats (stale) WHERE stale > 0;

-- stage: 0 being played, 1 finished, 2 settled, which is to say that its outcome and ratings are stored.
CREATE TABLE games (
    table_id TEXT NOT NULL PRIMARY KEY,
    game TEXT NOT NULL,
    at INTEGER NOT NULL,
    stage INTEGER NOT NULL,
    listed INTEGER NOT NULL,
    arranged INTEGER NOT NULL,
    tournament TEXT NOT NULL,
    round INTEGER NOT NULL,
    seats TEXT NOT NULL,
    outcome TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_stage ON games (stage, arranged, at);
CREATE INDEX games_by_round ON games (tournament, round);

CREATE TABLE ratings (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) STRICT;
CREATE INDEX ratings_by_game ON ratings (game);

CREATE TABLE rating_changes (
    player TEXT NOT NULL,
    table_id TEXT NOT NULL,
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    at INTEGER NOT NULL,
    old_rating REAL NOT NULL,
    new_rating REAL NOT NULL,
    PRIMARY KEY (player, table_id)
) STRICT;

-- A row for each player who waits at an offer. Its maker has place 0.
CREATE TABLE offers (
    player TEXT NOT NULL PRIMARY KEY,
    offer TEXT NOT NULL,
    place INTEGER NOT NULL,
    terms TEXT NOT NULL,
    seen INTEGER NOT NULL,
    table_id TEXT NOT NULL,
    UNIQUE (offer, place)
) STRICT;

-- stage: 0 not started, 1 under way, 2 over. All else about a tournament is in its log.
CREATE TABLE tournaments (
    id TEXT NOT NULL PRIMARY KEY,
    organiser TEXT NOT NULL,
    title TEXT NOT NULL,
    game TEXT NOT NULL,
    listed INTEGER NOT NULL,
    at INTEGER NOT NULL,
    stage INTEGER NOT NULL
) STRICT;
CREATE INDEX tournaments_by_stage ON tournaments (stage, at);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

CREATE TABLE tournament_log (
    tournament TEXT NOT NULL,
    rev INTEGER NOT NULL,
    at INTEGER NOT NULL,
    changes TEXT NOT NULL,
    PRIMARY KEY (tournament, rev)
) STRICT;

-- stale is 1 while the player has been removed from the server, and not yet from the tournament.
CREATE TABLE entries (
    tournament TEXT NOT NULL,
    player TEXT NOT NULL,
    stale INTEGER NOT NULL,
    PRIMARY KEY (tournament, player)
) STRICT;
CREATE INDEX entries_by_player ON entries (player);
CREATE INDEX stale_entries ON entries (stale) WHERE stale > 0;

-- In the commit of the last move, so that no crash can lose a result.
CREATE TRIGGER finish_game AFTER INSERT ON journal WHEN NEW.finished = 1
BEGIN
    UPDATE games SET stage = 1, at = NEW.at WHERE table_id = NEW.table_id AND stage = 0;
END;
