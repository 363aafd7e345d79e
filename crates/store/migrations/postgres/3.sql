-- A removed name is empty, and a removed player's key_hash is their id, which no key hashes to.
CREATE TABLE players (
    id TEXT NOT NULL PRIMARY KEY,
    key_hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    program BIGINT NOT NULL,
    created BIGINT NOT NULL
);

-- What each name looks like. One that the host has barred has an empty player.
CREATE TABLE names (
    likeness TEXT NOT NULL PRIMARY KEY,
    player TEXT NOT NULL
);
CREATE INDEX names_by_player ON names (player);

-- stale counts the changes of name that the table has not been told of.
CREATE TABLE player_seats (
    player TEXT NOT NULL,
    table_id TEXT NOT NULL,
    at BIGINT NOT NULL,
    stale BIGINT NOT NULL,
    PRIMARY KEY (player, table_id)
);
CREATE INDEX player_seats_by_table ON player_seats (table_id);
CREATE INDEX stale_seats ON player_seats (stale) WHERE stale > 0;

-- stage: 0 being played, 1 finished, 2 settled, which is to say that its outcome and ratings are stored.
CREATE TABLE games (
    table_id TEXT NOT NULL PRIMARY KEY,
    game TEXT NOT NULL,
    at BIGINT NOT NULL,
    stage BIGINT NOT NULL,
    listed BIGINT NOT NULL,
    arranged BIGINT NOT NULL,
    tournament TEXT NOT NULL,
    round BIGINT NOT NULL,
    seats TEXT NOT NULL,
    outcome TEXT NOT NULL
);
CREATE INDEX games_by_stage ON games (stage, arranged, at);
CREATE INDEX games_by_round ON games (tournament, round);

CREATE TABLE ratings (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (player, game)
);
CREATE INDEX ratings_by_game ON ratings (game);

CREATE TABLE rating_changes (
    player TEXT NOT NULL,
    table_id TEXT NOT NULL,
    game TEXT NOT NULL,
    number BIGINT NOT NULL,
    at BIGINT NOT NULL,
    old_rating DOUBLE PRECISION NOT NULL,
    new_rating DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (player, table_id)
);

-- A row for each player who waits at an offer. Its maker has place 0.
CREATE TABLE offers (
    player TEXT NOT NULL PRIMARY KEY,
    offer TEXT NOT NULL,
    place BIGINT NOT NULL,
    terms TEXT NOT NULL,
    seen BIGINT NOT NULL,
    table_id TEXT NOT NULL,
    UNIQUE (offer, place)
);

-- stage: 0 not started, 1 under way, 2 over. All else about a tournament is in its log.
CREATE TABLE tournaments (
    id TEXT NOT NULL PRIMARY KEY,
    organiser TEXT NOT NULL,
    title TEXT NOT NULL,
    game TEXT NOT NULL,
    listed BIGINT NOT NULL,
    at BIGINT NOT NULL,
    stage BIGINT NOT NULL
);
CREATE INDEX tournaments_by_stage ON tournaments (stage, at);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

CREATE TABLE tournament_log (
    tournament TEXT NOT NULL,
    rev BIGINT NOT NULL,
    at BIGINT NOT NULL,
    changes TEXT NOT NULL,
    PRIMARY KEY (tournament, rev)
);

-- stale is 1 while the player has been removed from the server, and not yet from the tournament.
CREATE TABLE entries (
    tournament TEXT NOT NULL,
    player TEXT NOT NULL,
    stale BIGINT NOT NULL,
    PRIMARY KEY (tournament, player)
);
CREATE INDEX entries_by_player ON entries (player);
CREATE INDEX stale_entries ON entries (stale) WHERE stale > 0;

-- In the commit of the last move, so that no crash can lose a result.
CREATE FUNCTION finish_game() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE games SET stage = 1, at = NEW.at WHERE table_id = NEW.table_id AND stage = 0;
    RETURN NULL;
END
$$;

CREATE TRIGGER finish_game AFTER INSERT ON journal FOR EACH ROW WHEN (NEW.finished = 1) EXECUTE FUNCTION finish_game();
