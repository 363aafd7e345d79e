-- Those whose chat a player does not see. If blocked is 1, the lobby also keeps the two from each other.
CREATE TABLE mutes (
    player TEXT NOT NULL,
    other TEXT NOT NULL,
    blocked BIGINT NOT NULL,
    PRIMARY KEY (player, other)
);
CREATE INDEX mutes_by_other ON mutes (other);
